"""Scores the shipped tenants on labelled cases, and fails when a threshold is missed.

Rules alone are used unless ELO_EXTRACTION or ELO_LLM_BASE_URL calls for a model.
"""

import argparse
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from pydantic import ValidationError

from benchmarks.language import bookings, evaluations
from benchmarks.language.cases import OWN, SHARED
from benchmarks.language.evaluations import Evaluation, Reader
from benchmarks.language.scoring import Figure, Score, mistakes
from elo.settings import settings


def main(arguments: Sequence[str] | None = None) -> int:
    sets = _sets()
    parser = argparse.ArgumentParser(prog="python -m benchmarks.language", description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"of {', '.join(sets)}; default all")
    parser.add_argument("--misses", action="store_true", help="list what was read wrongly")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.sets if name not in sets]:
        parser.error(f"no set is called {', '.join(unknown)}; choose from {', '.join(sets)}")
    try:
        mode = settings().extraction_mode
    except ValidationError as error:
        parser.error(str(error))

    print(f"Extraction: {mode}")
    missed = failed = 0
    for name in options.sets or sets:
        file, evaluate = sets[name]
        if not file.exists():
            print(f"\n{name}: skipped, since it is not part of the repository and {file} is absent")
            continue
        reader = Reader(mode)
        score = evaluate(file, reader)
        if evaluate is not evaluations.faults:  # whose checks are not of values
            score.figures.extend(mistakes([*score.checks, *score.unlisted], reader.messages))
        _print_figures(name, score, reader)
        if options.misses:
            _print_misses(score)
        missed += sum(figure.is_missed for figure in score.figures)
        failed += reader.failures.total()
    if missed or failed:
        print(f"\nThresholds missed: {missed}. Extractions failed: {failed}.")
    return 1 if missed or failed else 0


def _sets() -> dict[str, tuple[Path, Evaluation]]:
    files: dict[Path, Evaluation] = {
        SHARED / "restaurants.jsonl": bookings.restaurants,
        SHARED / "nlupp.jsonl": bookings.nlupp,
        SHARED / "faults.jsonl": evaluations.faults,
        SHARED / "sgd_flights.jsonl": evaluations.utterances,
        SHARED / "recognizers.jsonl": evaluations.recognitions,
        SHARED / "conversations.jsonl": evaluations.conversations,
        **dict.fromkeys(sorted(OWN.glob("*.jsonl")), evaluations.conversations),
    }
    return {file.stem: (file, evaluate) for file, evaluate in files.items()}


def _print_figures(name: str, score: Score, reader: Reader) -> None:
    print(f"\n{name}")
    cost = Figure("model calls a message", reader.model_calls, reader.messages)
    for figure in [*score.figures, cost]:
        count = f"{figure.part}/{figure.whole}"
        print(f"  {figure.name:<34}{figure.share:6.3f}{count:>12}  {_verdict(figure)}".rstrip())
    for cause, times in reader.failures.most_common():
        print(f"  FAILED x{times}  {cause}")


def _verdict(figure: Figure) -> str:
    limits = {"at least": figure.at_least, "at most": figure.at_most}
    wanted = ", ".join(f"{word} {limit}" for word, limit in limits.items() if limit is not None)
    return wanted and f"{'MISSED' if figure.is_missed else 'met'}: {wanted}"


def _print_misses(score: Score) -> None:
    wrong = (check for check in score.checks if not check.is_right)
    for case, checks in groupby(wrong, key=lambda check: check.case):
        print(f"  - {case}")
        for check in checks:
            read = check.guesses[-1] if check.verdict == "unsure" else check.found
            print(f"      {check.verdict} {check.path}: expected {check.expected!r}, read {read!r}")


if __name__ == "__main__":
    raise SystemExit(main())
