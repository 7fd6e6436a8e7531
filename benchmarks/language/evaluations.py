"""Plays each kind of case through the real extractors and funnel."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import cache
from pathlib import Path

from benchmarks.language.cases import Conversation, Entity, Fault, Recognition, Utterance, load
from benchmarks.language.scoring import (
    Check,
    Score,
    checks_of,
    score_of_contexts,
    score_of_fields,
    share_right,
)
from elo import configuration
from elo.cli.offline.scripts import Exchange, differences
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.decision import Decision
from elo.domain.facts.entities import Message, Outcome
from elo.domain.facts.paths import value_at
from elo.domain.values import Json
from elo.services.rehearsal import Rehearsal
from elo.settings import SHIPPED_CONFIG, ExtractionMode

_START, _END, _BUDGET = "trip.start_date", "trip.end_date", "trip.budget"
_AFTER_BOOKING = "talk after a booking"


@cache
def shipped_tenant(name: str) -> Tenant:
    return Tenant.of(configuration.read(SHIPPED_CONFIG), name)


class _Watched(Rehearsal):
    """A crashed rule or an unreachable model must not pass for a message that said nothing."""

    def __init__(self, tenant: str, reader: "Reader") -> None:
        super().__init__(shipped_tenant(tenant), reader.mode)
        self.reader = reader
        reader.unsure = []

    def _extract(self, message: Message, *, is_for_a_turn: bool = False) -> list[Outcome]:
        outcomes = super()._extract(message, is_for_a_turn=is_for_a_turn)
        self.reader.count(outcomes)
        self.reader.unsure.append(self.unsure)
        return outcomes


class Reader:
    """Gives every case a dialog of its own, and counts what they cost."""

    def __init__(self, mode: ExtractionMode) -> None:
        self.mode = mode
        self.messages = self.model_calls = 0
        self.failures: Counter[str] = Counter()
        self.unsure: list[Json] = []  # for each turn of the last case

    def read(
        self, text: str, asked: tuple[str, ...], sent_at: datetime | None, tenant: str = "travel"
    ) -> Json:
        return _Watched(tenant, self).read(text, asked, sent_at)

    def converse(self, case: Conversation | Fault) -> Decision:
        """The decision on the last message."""
        rehearsal = _Watched(case.tenant, self)
        return [rehearsal.say(text, case.sent_at) for text in case.messages][-1]

    def count(self, outcomes: list[Outcome]) -> None:
        self.messages += 1
        self.model_calls += sum(outcome.usage.calls for outcome in outcomes)
        self.failures.update(f"{each.code}: {each.error}" for each in outcomes if each.error)


Evaluation = Callable[[Path, Reader], Score]


def conversations(file: Path, reader: Reader) -> Score:
    checks = []
    for case in load(file, Conversation):
        title = f"{case.id}: {' | '.join(case.messages)}"
        context = reader.converse(case).state.context
        checks += checks_of(title, case.expect, context, unsure=reader.unsure)
    return score_of_contexts(checks)


def faults(file: Path, reader: Reader) -> Score:
    """A case that goes on after a booking is counted apart: it needs an appointment."""
    checks: dict[bool, list[Check]] = {False: [], True: []}
    for case in load(file, Fault):
        decision = reader.converse(case)
        ways = (Exchange(say=case.messages[-1], **way) for way in case.any)
        nearest = min(("; ".join(differences(way, decision)) for way in ways), key=len)
        check = Check(
            " | ".join(case.messages), case.kind, "no difference", nearest or "no difference"
        )
        checks[case.kind == _AFTER_BOOKING].append(check)
    figures = [
        share_right("cases that hold", checks[False], at_least=1),
        share_right("cases after a booking that hold", checks[True]),
    ]
    return Score(figures, [*checks[False], *checks[True]])


def utterances(file: Path, reader: Reader) -> Score:
    cases = load(file, Utterance)
    scored = sorted({path for case in cases for path in case.expect})
    checks = []
    for case in cases:
        context = reader.read(case.text, case.asked, case.sent_at)
        title = f"{case.text} (asked: {', '.join(case.asked) or 'nothing'})"
        checks += checks_of(title, case.expect, context, also=scored, unsure=reader.unsure)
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
            guess = amount_check(case.text, expected, reader.unsure[0])
            amounts.append(_with_guess(amount_check(case.text, expected, context), guess))
        elif case.kind in ("date", "none") or expected.explicit:
            context = reader.read(case.text, (_START,), case.reference_time)
            check = date_check(f"{case.text} (sent: {case.reference_time})", expected, context)
            guess = date_check(case.text, expected, reader.unsure[0])
            (blanks if case.kind == "none" else dates).append(_with_guess(check, guess))
    figures = [
        share_right("single dates and explicit ranges", dates, at_least=0.85),
        share_right("amounts", amounts),
        share_right("texts with no date", blanks),
    ]
    return Score(figures, [*dates, *amounts, *blanks])


def _with_guess(check: Check, guess: Check) -> Check:
    return check if guess.found is None else replace(check, guesses=(guess.found,))


def date_check(case: str, expected: Entity, context: Json) -> Check:
    """A single date has no labelled role, so it may be either end of the trip."""
    start, end = value_at(context, _START), value_at(context, _END)
    if expected.explicit:
        return Check(case, "range", (expected.start, expected.end), (start or end) and (start, end))
    found = " and ".join(dict.fromkeys(filter(None, (start, end))))
    return Check(case, "date", expected.date, found or None)


def amount_check(case: str, expected: Entity, context: Json) -> Check:
    """The currency counts only where the label has a code: "dollar" alone has none."""
    amount, currency = (value_at(context, f"{_BUDGET}.{part}") for part in ("amount", "currency"))
    if expected.iso is None:
        return Check(case, "amount", expected.amount, amount)
    return Check(case, "amount", (expected.amount, expected.iso), amount and (amount, currency))
