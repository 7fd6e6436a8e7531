"""Requests as a member of the chord: by their words, and by a model where those fail."""

from typing import Any

from elo.domain.catalog.requests import ANSWERS, DESTRUCTIVE, REQUESTS
from elo.domain.catalog.tenant import RequestType, Tenant, is_requests
from elo.domain.dialog.requests import requests_in
from elo.domain.facts.entities import Found, Message, Unsure
from elo.domain.text.words import mentions, split
from elo.extraction.rules import rule_of
from elo.extraction.rules.base import Findings, Reading

_LONGEST_SMALL_TALK = 3  # words


def read(kind: RequestType, message: Message) -> Findings:
    return {
        each.code: (Found if each.stance == "sure" else Unsure)(value=True, words=each.words)
        for each in requests_in(kind.tenant, message.stage, message.text)
        if each.stance != "denied"
    }


def needs_model(kind: RequestType, message: Message, findings: Findings) -> bool:
    """When the rules are unsure of a request, or nothing at all understood the message."""
    if any(isinstance(each, Found) for each in findings.values()):
        return False
    return bool(findings) or not _is_understood(kind.tenant, message)


def vet(kind: RequestType, message: Message, value: Any, quote: str | None) -> Findings:
    """A model's pick, if it quotes the message and the words do not say the opposite."""
    if not quote or not isinstance(value, str) or value not in REQUESTS:
        return {}
    by_words = {e.code: e.stance for e in requests_in(kind.tenant, message.stage, message.text)}
    is_idle_answer = value in ANSWERS and message.stage is None
    if by_words.get(value) == "denied" or is_idle_answer:
        return {}
    return {value: (Unsure if value in DESTRUCTIVE else Found)(value=True, words=quote, by="model")}


def _is_understood(tenant: Tenant, message: Message) -> bool:
    """Members cannot see each other's results, so this one runs their rules until one reads."""
    words = split(message.text)
    if not any(character.isalpha() for character in message.text):
        return all(word.text.isdigit() for word in words) and bool(words)  # an option's number
    is_short = len(words) <= _LONGEST_SMALL_TALK
    if is_short and mentions(tenant.marks.approvals, message.text):
        return True
    if tenant.knowledge.by_phrase(message.text):
        return True
    kinds = [
        kind
        for kind in tenant.context_types.values()
        if not is_requests(kind) and (kind.lasts == "dialog" or _is_small_talk(kind.code, is_short))
    ]
    kinds.sort(key=lambda kind: not any(kind.path_of(f) in message.asked for f in kind.properties))
    return any((rule := rule_of(kind)) and Reading(kind, message).by(rule) for kind in kinds)


def _is_small_talk(code: str, is_short: bool) -> bool:
    return is_short and code in ("greeting", "goodbye")
