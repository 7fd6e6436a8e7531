"""Plays each kind of case through the real extractors and funnel."""

from collections import Counter
from collections.abc import Callable
from datetime import datetime
from functools import cache
from pathlib import Path

from benchmarks.language.cases import Conversation, Entity, Recognition, Utterance, load
from benchmarks.language.scoring import (
    Check,
    Score,
    checks_of,
    score_of_contexts,
    score_of_fields,
    share_right,
)
from elo import configuration
from elo.cli.rehearsal import Rehearsal
from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.entities import Outcome
from elo.domain.facts.paths import value_at
from elo.domain.values import Json
from elo.settings import SHIPPED_CONFIG, ExtractionMode

_START, _END, _BUDGET = "trip.start_date", "trip.end_date", "trip.budget"


@cache
def shipped_tenant(name: str) -> Tenant:
    return Tenant.of(configuration.read(SHIPPED_CONFIG), name)


class _Watched(Rehearsal):
    """A crashed rule or an unreachable model must not pass for a message that said nothing."""

    def __init__(self, tenant: str, reader: "Reader") -> None:
        super().__init__(shipped_tenant(tenant), reader.mode)
        self.reader = reader

    def _extract(self, text: str, sent_at: datetime, **seen: object) -> list[Outcome]:
        outcomes = super()._extract(text, sent_at, **seen)
        self.reader.count(outcomes)
        return outcomes


class Reader:
    """Gives every case a dialog of its own, and counts what they cost."""

    def __init__(self, mode: ExtractionMode) -> None:
        self.mode = mode
        self.messages = self.model_calls = 0
        self.failures: Counter[str] = Counter()

    def read(self, text: str, asked: tuple[str, ...], sent_at: datetime | None) -> Json:
        return _Watched("travel", self).read(text, asked, sent_at)

    def converse(self, case: Conversation) -> Json:
        rehearsal = _Watched(case.tenant, self)
        for text in case.messages:
            rehearsal.say(text, case.sent_at)
        return rehearsal.state.context

    def count(self, outcomes: list[Outcome]) -> None:
        self.messages += 1
        self.model_calls += sum(outcome.usage.calls for outcome in outcomes)
        self.failures.update(f"{each.code}: {each.error}" for each in outcomes if each.error)


Evaluation = Callable[[Path, Reader], Score]


def conversations(file: Path, reader: Reader) -> Score:
    checks = []
    for case in load(file, Conversation):
        title = f"{case.id}: {' | '.join(case.messages)}"
        checks += checks_of(title, case.expect, reader.converse(case))
    return score_of_contexts(checks)


def utterances(file: Path, reader: Reader) -> Score:
    cases = load(file, Utterance)
    scored = sorted({path for case in cases for path in case.expect})
    checks = []
    for case in cases:
        context = reader.read(case.text, case.asked, case.sent_at)
        title = f"{case.text} (asked: {', '.join(case.asked) or 'nothing'})"
        checks += checks_of(title, case.expect, context, also=scored)
    return score_of_fields(checks)


def recognitions(file: Path, reader: Reader) -> Score:
    """Durations and named periods, such as "next week", are left out: they fix no trip's dates."""
    dates: list[Check] = []
    amounts: list[Check] = []
    blanks: list[Check] = []
    for case in load(file, Recognition):
        expected = case.expected or Entity()
        if case.kind == "currency":
            context = reader.read(case.text, (_BUDGET,), case.reference_time)
            amounts.append(amount_check(case.text, expected, context))
        elif case.kind in ("date", "none") or expected.explicit:
            context = reader.read(case.text, (_START,), case.reference_time)
            check = date_check(f"{case.text} (sent: {case.reference_time})", expected, context)
            (blanks if case.kind == "none" else dates).append(check)
    figures = [
        share_right("single dates and explicit ranges", dates, at_least=0.85),
        share_right("amounts", amounts),
        share_right("texts with no date", blanks),
    ]
    return Score(figures, [*dates, *amounts, *blanks])


def date_check(case: str, expected: Entity, context: Json) -> Check:
    """A single date has no labelled role, so it may be either end of the trip."""
    start, end = value_at(context, _START), value_at(context, _END)
    if expected.explicit:
        return Check(case, "range", (expected.start, expected.end), (start, end))
    found = " and ".join(dict.fromkeys(filter(None, (start, end))))
    return Check(case, "date", expected.date, found or None)


def amount_check(case: str, expected: Entity, context: Json) -> Check:
    """The currency counts only where the label has a code: "dollar" alone has none."""
    amount, currency = (value_at(context, f"{_BUDGET}.{part}") for part in ("amount", "currency"))
    if expected.iso is None:
        return Check(case, "amount", expected.amount, amount)
    return Check(case, "amount", (expected.amount, expected.iso), (amount, currency))
