"""Scores `elo ask`. Tune on each set's odd lines; the even ones are held out."""

import json
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from benchmarks.questions.tenants import knowing
from elo.domain.catalog.tenant import Tenant
from elo.knowledge.trial import Trial

SHOPS = Path(__file__).resolve().parents[3] / "shared/data/questions"
RUSSIAN = Path(__file__).parent / "russian"
WANTED = {"precision": 0.80, "coverage": 0.35, "given or suggested": 0.75}


class Result(NamedTuple):
    is_held_out: bool
    expected: str | None
    given: str | None
    suggested: list[str]


def main() -> int:
    has_missed = False
    if SHOPS.exists():
        results = [
            result
            for table in sorted(SHOPS.glob("*.csv"))
            for result in _tried(knowing([table]), table.with_suffix(".jsonl"))
        ]
        figures = _report("Three shops of HINT3", results)
        for name, least in WANTED.items():
            print(f"  {'met' if figures[name] >= least else 'MISSED'}: {name} at least {least}")
            has_missed |= figures[name] < least
    else:
        print(f"HINT3: skipped, since it is not part of the repository and {SHOPS} is absent")
    clinic = knowing([RUSSIAN / "faq.csv", RUSSIAN / "rules.md"])
    _report("A Russian clinic, model-labelled", list(_tried(clinic, RUSSIAN / "messages.jsonl")))
    return int(has_missed)


def _tried(tenant: Tenant, messages: Path) -> Iterator[Result]:
    """A message is labelled with its answer, or with that answer's title."""
    by_title = {p.title: p.text for file in tenant.settings.knowledge for p in file.passages}
    for number, line in enumerate(messages.read_text("utf-8").splitlines(), 1):
        case = json.loads(line)
        expected = by_title[case["title"]] if case.get("title") else case.get("answer")
        trial = Trial(tenant, case["text"], datetime.now(UTC))
        yield Result(number % 2 == 0, expected, trial.answer, [s.answer for s in trial.suggestions])


def _report(name: str, results: Sequence[Result]) -> dict[str, float]:
    parts = {
        "tuning": _counts([each for each in results if not each.is_held_out]),
        "held out": _counts([each for each in results if each.is_held_out]),
        "all": _counts(results),
    }
    print(f"\n{name:<34}" + "".join(f"{part:>16}" for part in parts))
    for figure in parts["all"]:
        counts = (part[figure] for part in parts.values())
        cells = (f"{some / max(of, 1):.3f} {f'{some}/{of}':>7}" for some, of in counts)
        print(f"  {figure:<32}" + "".join(f"{cell:>16}" for cell in cells))
    return {figure: some / max(of, 1) for figure, (some, of) in parts["all"].items()}


def _counts(results: Sequence[Result]) -> dict[str, tuple[int, int]]:
    answerable = [each for each in results if each.expected]
    others = [each for each in results if not each.expected]
    right = sum(each.given == each.expected for each in answerable)
    reached = sum(each.expected in (each.given, *each.suggested) for each in answerable)
    return {
        "precision": (right, sum(bool(each.given) for each in results)),
        "coverage": (right, len(answerable)),
        "given or suggested": (reached, len(answerable)),
        "titles offered in vain": (sum(bool(each.suggested) for each in others), len(others)),
    }


if __name__ == "__main__":
    raise SystemExit(main())
