"""The arithmetic of the scores. It knows nothing of how a message is read."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from benchmarks.language.cases import Labels
from elo.domain.facts.paths import is_filled, value_at
from elo.domain.values import Json

_CITY_SUFFIX = re.compile(r",? (city|d\.?c\.?)$")


@dataclass(frozen=True)
class Check:
    """One value that was expected, or read, or must be absent. None stands for absent."""

    case: str
    path: str
    expected: Any
    found: Any

    @property
    def is_right(self) -> bool:
        return bool(self._comparable(self.expected) == self._comparable(self.found))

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


def checks_of(case: str, labels: Labels, context: Json, also: Collection[str] = ()) -> list[Check]:
    """The paths in `also` must be absent unless they have a label."""
    checks = []
    for path, expected in (dict.fromkeys(also) | labels).items():
        found = value_at(context, path)
        checks.append(Check(case, path, expected, found if is_filled(found) else None))
    return checks


def share_right(name: str, checks: Iterable[Check], at_least: float | None = None) -> Figure:
    verdicts = [check.is_right for check in checks]
    return Figure(name, sum(verdicts), len(verdicts), at_least)


def score_of_fields(checks: list[Check]) -> Score:
    """Micro averages: a wrong value counts against both precision and recall."""
    found = [check for check in checks if check.found is not None]
    precision = share_right("precision", found, at_least=0.96)
    recall = share_right("recall", (check for check in checks if check.expected is not None))
    f1 = Figure("F1", 2 * precision.part, precision.whole + recall.whole, at_least=0.94)
    return Score([precision, recall, f1], checks)


def score_of_contexts(checks: list[Check]) -> Score:
    expected = [check for check in checks if check.expected is not None]
    filled = [check.found is not None for check in checks if check.expected is None]
    figures = [
        share_right("expected values right", expected, at_least=0.95),
        Figure("must-be-absent fields filled", sum(filled), len(filled), at_most=0.02),
    ]
    return Score(figures, checks)
