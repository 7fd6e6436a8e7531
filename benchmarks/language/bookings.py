"""Days, times and names in messages that people wrote to book something."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks.language.cases import Utterance, load
from benchmarks.language.evaluations import Reader
from benchmarks.language.scoring import Check, Figure, Score, checks_of, f1_of, share_right
from elo.domain.text.words import split

_DATE, _TIME, _NAME = "booking.date", "booking.time", "owner.label"
_SOME = "some value"


def restaurants(file: Path, reader: Reader) -> Score:
    """The labels are words, so a day or a time is right when one is found where one is labelled."""

    def checks(case: Utterance) -> Iterator[Check]:
        name = " ".join(case.expect.get(part, "") for part in ("first_name", "last_name"))
        labels = {_DATE: case.expect.get("date"), _TIME: case.expect.get("time"), _NAME: name}
        for check in _read(case, labels, reader):
            level = _words if check.path == _NAME else _presence
            expected, found, *guesses = map(level, (check.expected, check.found, *check.guesses))
            yield Check(check.case, check.path, expected, found, tuple(guesses))

    def figures(checks: list[Check]) -> list[Figure]:
        return [
            f1_of(f"F1 of {name}", [check for check in checks if check.path == path], target)
            for name, path, target in (
                ("dates", _DATE, 0.94),
                ("times", _TIME, 0.94),
                ("names", _NAME, 0.9),
            )
        ]

    return _in_two_parts(file, checks, figures)


def nlupp(file: Path, reader: Reader) -> Score:
    """A label lists every right value: a bare "at 7" has two."""

    def checks(case: Utterance) -> Iterator[Check]:
        for check in _read(case, case.expect, reader):
            read = (value for value in (check.found, *check.guesses) if value in check.expected)
            yield replace(check, expected=next(read, check.expected[0]))

    def figures(checks: list[Check]) -> list[Figure]:
        wrong = sum(check.verdict == "wrong" for check in checks)
        return [
            share_right("values right", checks, at_least=0.93),
            Figure("values wrong", wrong, len(checks), at_most=0.015),
        ]

    return _in_two_parts(file, checks, figures)


def _read(case: Utterance, labels: dict[str, object], reader: Reader) -> list[Check]:
    context = reader.read(case.text, case.asked, case.sent_at, "repair")
    title = f"{case.text} (asked: {', '.join(case.asked) or 'nothing'})"
    return checks_of(title, labels, context, unsure=reader.unsure)


def _words(name: str | None) -> str | None:
    return " ".join(word.text for word in split(name or "")) or None


def _presence(value: str | None) -> str | None:
    return _SOME if value else None


def _in_two_parts(
    file: Path,
    checks_in: Callable[[Utterance], Iterator[Check]],
    figures_of: Callable[[list[Check]], list[Figure]],
) -> Score:
    seen: list[Check] = []
    unseen: list[Check] = []
    for case in load(file, Utterance):
        (unseen if case.is_held_out else seen).extend(checks_in(case))
    figures = [
        replace(figure, name=f"{figure.name}, {part}")
        for part, checks in (("tuned on", seen), ("held out", unseen))
        for figure in figures_of(checks)
    ]
    return Score(figures, seen, unlisted=unseen)
