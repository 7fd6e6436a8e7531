"""The arithmetic of the scores. It knows nothing of how a message is read."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from benchmarks.language.cases import Labels
from elo.domain.facts.paths import is_filled, value_at
from elo.domain.values import Json

Verdict = Literal["right", "wrong", "unsure", "missed"]

_ASTRAY: tuple[Verdict, ...] = ("wrong", "missed", "unsure")
_CITY_SUFFIX = re.compile(r",? (city|d\.?c\.?)$")


@dataclass(frozen=True)
class Check:
    """One value that was expected, or read, or must be absent. None stands for absent."""

    case: str
    path: str
    expected: Any
    found: Any
    guesses: tuple[Any, ...] = ()  # unsure readings, which count as neither found nor wrong

    @property
    def is_right(self) -> bool:
        return self.fits(self.found)

    @property
    def verdict(self) -> Verdict:
        if self.is_right:
            return "right"
        return "wrong" if self.found is not None else "unsure" if self.guesses else "missed"

    def fits(self, value: Any) -> bool:
        return bool(self._comparable(self.expected) == self._comparable(value))

    def _comparable(self, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        text = value.casefold()
        return _CITY_SUFFIX.sub("", text) if self.path.endswith(".city") else text


@dataclass(frozen=True)
class Figure:
    name: str
    part: int
    whole: int
    at_least: float | None = None
    at_most: float | None = None

    @property
    def share(self) -> float:
        return self.part / self.whole if self.whole else 0.0

    @property
    def is_missed(self) -> bool:
        too_low = self.at_least is not None and self.share < self.at_least
        return too_low or (self.at_most is not None and self.share > self.at_most)


@dataclass(frozen=True)
class Score:
    figures: list[Figure]
    checks: list[Check]
    unlisted: Sequence[Check] = ()  # counted, and never shown


def checks_of(
    case: str,
    labels: Labels,
    context: Json,
    also: Collection[str] = (),
    unsure: Sequence[Json] = (),
) -> list[Check]:
    """The paths in `also` must be absent unless they have a label."""
    checks = []
    for path, expected in (dict.fromkeys(also) | labels).items():
        found = value_at(context, path)
        guesses = tuple(filter(is_filled, (value_at(turn, path) for turn in unsure)))
        checks.append(Check(case, path, expected, found if is_filled(found) else None, guesses))
    return checks


def share_right(name: str, checks: Iterable[Check], at_least: float | None = None) -> Figure:
    verdicts = [check.is_right for check in checks]
    return Figure(name, sum(verdicts), len(verdicts), at_least)


def f1_of(name: str, checks: Sequence[Check], at_least: float) -> Figure:
    found = [check for check in checks if check.found is not None]
    labelled = sum(check.expected is not None for check in checks)
    return Figure(name, 2 * sum(check.is_right for check in found), len(found) + labelled, at_least)


def mistakes(checks: Sequence[Check], turns: int) -> list[Figure]:
    """Of the values that were expected or read, those that went astray, by how."""
    verdicts = [c.verdict for c in checks if c.expected is not None or c.found is not None]
    needless = sum(check.fits(guess) for check in checks for guess in check.guesses)
    return [
        *(Figure(kind, verdicts.count(kind), len(verdicts)) for kind in _ASTRAY),
        Figure("asked needlessly, a turn", needless, turns, at_most=0.03),
    ]


def score_of_fields(checks: list[Check]) -> Score:
    """Micro averages: a wrong value counts against both precision and recall."""
    found = [check for check in checks if check.found is not None]
    precision = share_right("precision", found, at_least=0.96)
    recall = share_right("recall", (check for check in checks if check.expected is not None))
    return Score([precision, recall, f1_of("F1", checks, at_least=0.94)], checks)


def score_of_contexts(checks: list[Check]) -> Score:
    expected = [check for check in checks if check.expected is not None]
    filled = [check.found is not None for check in checks if check.expected is None]
    figures = [
        share_right("expected values right", expected, at_least=0.95),
        Figure("must-be-absent fields filled", sum(filled), len(filled), at_most=0.02),
    ]
    return Score(figures, checks)
