"""Scores `elo ask`. Tune on each set's odd lines, and check on the even ones."""

import csv
import json
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from benchmarks.questions.tenants import knowing
from elo import encoder, knowledge
from elo.knowledge.trial import Trial

HERE = Path(__file__).parent
DATA = HERE.resolve().parents[2] / "shared/data"
SALON = {language: DATA / f"salon/policies.{language}.md" for language in ("en", "ru")}


class Business(NamedTuple):
    files: Sequence[Path]
    messages: Path


class Set(NamedTuple):
    name: str
    businesses: Sequence[Business]
    wanted: Mapping[str, float] = {}  # with the encoder


class Result(NamedTuple):
    is_even: bool
    expected: str | None
    given: str | None
    suggested: list[str]


def _public(name: str) -> Business:
    return Business([DATA / f"questions/{name}.csv"], DATA / f"questions/{name}.jsonl")


SETS = (
    Set(
        "Three shops of HINT3",
        [_public(shop) for shop in ("curekart", "powerplay11", "sofmattress")],
        {"precision": 0.80, "coverage": 0.43, "given or suggested": 0.75},
    ),
    Set(
        "30 topics of CLINC150",
        [_public("clinc")],
        {"precision": 0.90, "coverage": 0.55, "given or suggested": 0.90},
    ),
    Set(
        "Four policy pages, model-labelled",
        [
            Business([SALON["en"]], HERE / "pages/salon_en.csv"),
            Business([SALON["ru"]], HERE / "pages/salon_ru.csv"),
            Business([DATA / "businesses/knowledge/vet.md"], HERE / "pages/vet.csv"),
            Business([DATA / "businesses/knowledge/salon.md"], HERE / "pages/nails.csv"),
        ],
    ),
    Set(
        "A Russian clinic, model-labelled",
        [
            Business(
                [HERE / "russian/faq.csv", HERE / "russian/rules.md"],
                HERE / "russian/messages.jsonl",
            )
        ],
    ),
)


def main() -> int:
    has_missed = False
    for name, businesses, wanted in SETS:
        if not all(file.exists() for business in businesses for file in business.files):
            print(f"\n{name}: skipped, since it needs {DATA}, which is not in the repository")
            continue
        figures = _report(name, [result for each in businesses for result in _tried(each)])
        for figure, least in wanted.items() if encoder.chosen() else ():
            print(f"  {'met' if figures[figure] >= least else 'MISSED'}: {figure} at least {least}")
            has_missed |= figures[figure] < least
    return int(has_missed)


def _tried(business: Business) -> Iterator[Result]:
    """A message is labelled with its answer, or with that answer's title."""
    tenant = knowing(business.files)
    knowledge.prepare(tenant)
    by_title = {p.title: p.text for file in tenant.settings.knowledge for p in file.passages}
    for number, case in enumerate(_cases(business.messages), 1):
        expected = by_title[case["title"]] if case.get("title") else case.get("answer")
        trial = Trial(tenant, case["text"], datetime.now(UTC))
        yield Result(number % 2 == 0, expected, trial.answer, [s.answer for s in trial.suggestions])


def _cases(file: Path) -> list[dict[str, str]]:
    lines = file.read_text("utf-8").splitlines()
    return list(csv.DictReader(lines) if file.suffix == ".csv" else map(json.loads, lines))


def _report(name: str, results: Sequence[Result]) -> dict[str, float]:
    parts = {
        "odd lines": _counts([each for each in results if not each.is_even]),
        "even lines": _counts([each for each in results if each.is_even]),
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
        "answered in vain": (sum(bool(each.given) for each in others), len(others)),
        "titles offered in vain": (sum(bool(each.suggested) for each in others), len(others)),
    }


if __name__ == "__main__":
    raise SystemExit(main())
