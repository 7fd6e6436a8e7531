"""Times the reading of a whole message: every context type of a tenant, one after another.

Rules wait for nothing, so this counts processor time, which a busy machine disturbs least.
Fails when the 95th percentile is 25 ms or more, or when time outgrows the message's length.
"""

import random
import string
import time
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from statistics import median, quantiles

from benchmarks.language.cases import OWN, Conversation, load
from benchmarks.language.evaluations import shipped_tenant
from elo.domain.incoming import MAX_TEXT
from elo.domain.understanding import message_for
from elo.extraction import extract
from elo.services.rehearsal import Rehearsal

P95_LIMIT_MS = 25
LENGTHS = [MAX_TEXT // share for share in (16, 8, 4, 2, 1)]
GROWTH_LIMIT = 2  # in time per character, from the shortest to the longest; quadratic would be 16
REPEATS = 5


def main() -> int:
    cases = load(OWN / "tuning.jsonl", Conversation)
    verdicts = []
    for tenant in ("repair", "travel"):
        own = [case for case in cases if case.tenant == tenant]
        print(f"\n{tenant}")
        verdicts += [_report_messages(own), _report_lengths(own)]
    return 0 if all(verdicts) else 1


def _report_messages(cases: list[Conversation]) -> bool:
    """Each message is timed once, at first sight, so loading a table counts against it."""
    times = [ms for case in cases for ms in _times_in(case)]
    p95 = quantiles(times, n=20)[-1]
    is_met = p95 < P95_LIMIT_MS
    print(
        f"  {len(times)} messages: p50 {median(times):.1f} ms, p95 {p95:.1f} ms,"
        f" slowest {max(times):.0f} ms  {_verdict(is_met)}: p95 under {P95_LIMIT_MS} ms"
    )
    return is_met


def _times_in(case: Conversation) -> Iterator[float]:
    rehearsal = Rehearsal(shipped_tenant(case.tenant))
    for text in case.messages:
        yield _milliseconds(rehearsal, text, case.sent_at)
        rehearsal.say(text, case.sent_at)


def _report_lengths(cases: list[Conversation]) -> bool:
    rehearsal, sent_at = Rehearsal(shipped_tenant(cases[0].tenant)), cases[0].sent_at
    print(f"  {'median ms at characters':<24}{''.join(f'{length:>8}' for length in LENGTHS)}")
    verdicts = []
    for kind, piece in _pieces(cases).items():
        times = [
            median(_milliseconds(rehearsal, _text(piece, length), sent_at) for _ in range(REPEATS))
            for length in LENGTHS
        ]
        growth = (times[-1] / LENGTHS[-1]) / (times[0] / LENGTHS[0])
        verdicts.append(growth <= GROWTH_LIMIT)
        print(
            f"  {kind:<24}{''.join(f'{ms:8.1f}' for ms in times)}"
            f"  x{growth:.1f} a character  {_verdict(verdicts[-1])}: at most x{GROWTH_LIMIT}"
        )
    return all(verdicts)


def _pieces(cases: list[Conversation]) -> dict[str, Callable[[], str]]:
    """What long texts are made of. Unknown words get no help from any cache."""
    chance = random.Random(0)
    return {
        "customers' words": partial(
            chance.choice, [text for case in cases for text in case.messages]
        ),
        "unknown words": lambda: "".join(chance.choices(string.ascii_lowercase, k=7)),
        "numbers": lambda: str(chance.randrange(10 ** chance.randint(1, 4))),
    }


def _text(piece: Callable[[], str], length: int) -> str:
    text = piece()
    while len(text) < length:
        text += f" {piece()}"
    return text[:length]


def _milliseconds(rehearsal: Rehearsal, text: str, sent_at: datetime) -> float:
    tenant = rehearsal.tenant
    started = time.process_time()
    message = message_for(tenant, rehearsal.state, text, sent_at)
    outcomes = [extract(each, message, "rules") for each in tenant.context_types.values()]
    elapsed = time.process_time() - started
    if failures := [f"{outcome.code}: {outcome.error}" for outcome in outcomes if outcome.error]:
        raise SystemExit(f"A rule failed, so its time means nothing. {'; '.join(failures)}")
    return elapsed * 1000


def _verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"


if __name__ == "__main__":
    raise SystemExit(main())
