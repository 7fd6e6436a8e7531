"""Figures that can fail the run: by passing a limit, or by falling behind the recorded ones."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import exp, inf, log, sqrt
from pathlib import Path
from statistics import median, variance

RECORDED = Path(__file__).with_name("recorded.json")
LEAST_TOLERANCE = 0.05
STANDARD_ERRORS = 3
_OF_A_MEDIAN = 1.25  # its standard error, to a mean's


@dataclass(frozen=True)
class Verdict:
    name: str
    figure: float
    at_least: float = -inf
    at_most: float = inf
    rounds: Sequence[float] = ()

    @property
    def has_failed(self) -> bool:
        return not self.at_least <= self.figure <= self.at_most


def against_record(name: str, rounds: Sequence[float], *, more_is_better: bool = True) -> Verdict:
    """`rounds` has one ratio a round. With nothing on record, it cannot fail."""
    if not (recorded := _recorded().get(name)):
        return Verdict(name, median(rounds), rounds=rounds)
    factor = tolerance(recorded, rounds)
    if more_is_better:
        return Verdict(name, median(rounds), at_least=median(recorded) / factor, rounds=rounds)
    return Verdict(name, median(rounds), at_most=median(recorded) * factor, rounds=rounds)


def tolerance(recorded: Sequence[float], rounds: Sequence[float]) -> float:
    """The factor by which the two medians may differ by chance, going by their rounds' spread."""
    before = variance(map(log, recorded))
    now = variance(map(log, rounds)) if len(rounds) > 2 else before
    error = _OF_A_MEDIAN * sqrt(before / len(recorded) + now / len(rounds))
    return max(exp(STANDARD_ERRORS * error), 1 + LEAST_TOLERANCE)


def record(verdicts: Iterable[Verdict]) -> None:
    new = {each.name: [round(n, 3) for n in each.rounds] for each in verdicts if each.rounds}
    lines = (f"  {json.dumps(name)}: {rounds}" for name, rounds in (_recorded() | new).items())
    RECORDED.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def _recorded() -> dict[str, list[float]]:
    return json.loads(RECORDED.read_text())


def show(verdicts: Sequence[Verdict]) -> None:
    if ratios := [each for each in verdicts if each.rounds]:
        rows = (
            (each.name, f"{each.figure:.2f}", f"{min(each.rounds):.2f}–{max(each.rounds):.2f}")
            for each in ratios
        )
        print_table(("Ratio", "Median", "Range of the rounds"), rows)
    for each in verdicts:
        limit = f"fails over {each.at_most:.2f}" if each.at_most < inf else "nothing on record"
        limit = f"fails under {each.at_least:.2f}" if each.at_least > -inf else limit
        print(f"{each.name}: {each.figure:.2f} ({limit})", flush=True)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """In Markdown, as docs/performance.md has it."""
    for cells in (headings, ["---"] * len(headings), *rows):
        print(f"| {' | '.join(cells)} |")
    print(flush=True)
