"""Plays whole conversations, and fails when a threshold is missed.

No model is used unless ELO_EXTRACTION or ELO_LLM_BASE_URL calls for one.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.conversations import bookings, given, salon
from benchmarks.conversations.customer import Played
from benchmarks.language.cases import SHARED
from elo import encoder
from elo.settings import ExtractionMode, settings

DATA = SHARED.parent
FRESH = Path(__file__).with_name("fresh.jsonl")  # written after the last mend: do not tune to it


class Cases(NamedTuple):
    file: Path
    folder: Path
    play_all: Callable[[Path, Path, ExtractionMode], Iterator[Played]]
    right_at_least: float
    wrong_at_most: float


SETS = {
    "salon": Cases(DATA / "salon/cases.jsonl", DATA / "salon", salon.play_all, 0.9, 3 / 160),
    "fresh": Cases(FRESH, DATA / "salon", salon.play_all, 0.85, 0.1),
    "sgd": Cases(
        DATA / "bookings/sgd.jsonl", DATA / "bookings/practice", bookings.play_all, 0.97, 0.003
    ),
    "star": Cases(
        DATA / "bookings/star.jsonl", DATA / "bookings/practice", bookings.play_all, 0.94, 0.06
    ),
}
GIVEN = SETS["salon"]._replace(
    play_all=partial(salon.play_all, send=given.send), right_at_least=1, wrong_at_most=0
)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.conversations", description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"of {', '.join(SETS)}; default all")
    parser.add_argument("--misses", action="store_true", help="show what went astray")
    parser.add_argument("--cases", type=Path, help="another file of the one set's format")
    parser.add_argument("--given", action="store_true", help="salon, from the right commands")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.sets if name not in SETS]:
        parser.error(f"no set is called {', '.join(unknown)}; choose from {', '.join(SETS)}")
    mode = settings().extraction_mode
    print(f"Extraction: {mode}. Encoder: {encoder.chosen() or 'off'}")
    are_met = []
    chosen = {name: SETS[name] for name in options.sets or SETS}
    for name, usual in ({"salon": GIVEN} if options.given else chosen).items():
        cases = usual._replace(file=options.cases or usual.file)
        if cases.file.exists() and cases.folder.exists():
            played = cases.play_all(cases.file, cases.folder, mode)
            are_met.append(_report(name, cases, played, show_misses=options.misses))
        else:
            print(f"\n{name}: skipped, since {cases.folder} is not part of the repository")
    return 0 if all(are_met) else 1


def _report(name: str, cases: Cases, played: Iterator[Played], *, show_misses: bool) -> bool:
    print(f"\n{name}")
    groups: dict[str, Counter[str]] = {"all": Counter()}
    messages = calls = 0
    for each in played:
        for group in ("all", each.group):
            groups.setdefault(group, Counter())[each.verdict] += 1
        messages, calls = messages + each.customer.messages, calls + each.customer.chat.usage.calls
        if show_misses and each.verdict != "right":
            lines = each.customer.transcript
            print(
                f"  - {each.case}: {each.verdict}",
                *lines[lines.index("-") + 1 if "-" in lines else 0 :],
                sep="\n      ",
            )
    for group, counts in groups.items():
        others = ", ".join(
            f"{counts[verdict]} {verdict}" for verdict in ("missed", "wrong", "unasked")
        )
        print(
            f"  {group:<8} {counts['right'] / counts.total():6.1%} of {counts.total():<5} {others}"
        )
    print(f"  {calls / messages:.2f} model calls a message")
    every = groups["all"]
    is_met = (
        every["right"] >= cases.right_at_least * every.total()
        and every["wrong"] <= cases.wrong_at_most * every.total()
        and not every["unasked"]
    )
    target = f"{cases.right_at_least:.0%} right, {cases.wrong_at_most:.1%} wrong, none unasked"
    print(f"  {'met' if is_met else 'MISSED'}: {target}")
    return is_met


if __name__ == "__main__":
    raise SystemExit(main())
