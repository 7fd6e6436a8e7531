"""Compares what a customer saw in their chat with what elo had to say to them."""

import re
from collections.abc import Iterator, Sequence

from benchmarks.chaos.evidence import Said, Spell
from benchmarks.chaos.findings import Finding, compare
from benchmarks.chaos.tenants import WEB_CHAT

NEVER_TWICE = (WEB_CHAT, "vk webhook", "vk polling")
REPEATERS = ("courier.1", "postgres", "messengers")  # whose faults part a send from its record
IN_FLIGHT = 5.0  # seconds for which a send may still arrive after such a fault

_OPTION = re.compile(r"\n\d+\. .*")  # added where a channel has no room for it on a button


def check(
    way: str, replies: Sequence[str], chat: Sequence[Said], spells: Sequence[Spell]
) -> Iterator[Finding]:
    expected = [_OPTION.sub("", reply) for reply in replies]
    seen: list[str] = []
    first_at: dict[str, float] = {}
    for said in chat:
        text = _OPTION.sub("", said.text)
        is_copy = text in first_at and expected[len(seen) : len(seen) + 1] != [text]
        if is_copy and way not in NEVER_TWICE and _has_cause(first_at[text], said.at, spells):
            continue
        first_at.setdefault(text, said.at)
        seen.append(text)
    yield from compare("chat message", expected, seen)


def _has_cause(first: float, again: float, spells: Sequence[Spell]) -> bool:
    causes = (spell for spell in spells if spell.target in REPEATERS)
    return any(spell.began <= again and first <= spell.ended + IN_FLIGHT for spell in causes)
