"""`python -m benchmarks.chaos --seed 1 2 3`. Exits with 1 if any seed has a finding."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.chaos import script
from benchmarks.chaos.findings import Harm
from benchmarks.chaos.run import Report, run

RECOVERY_TARGET = 20  # seconds after a kill
FINDINGS_SHOWN = 10  # of each kind


def lines_of(report: Report) -> Iterator[str]:
    for name, count in report.counts.items():
        yield f"{name:<30}{count:>6}"
    causes = ", ".join(f"{cause}: {count}" for cause, count in report.repeated.most_common())
    yield f"{'requests repeated':<30}{report.repeated.total():>6}  {causes}"
    for each in report.recoveries:
        is_late = each.fault.action == "kill" and each.seconds > RECOVERY_TARGET
        yield (
            f"{each.fault!s:<16} with {each.in_hand} in hand: all moved again in "
            f"{each.seconds:.1f} s{f', OVER THE TARGET OF {RECOVERY_TARGET} s' if is_late else ''}"
        )
    for harm in Harm:
        of_this_kind = [f"{harm}: {each.what}" for each in report.findings if each.harm == harm]
        yield from of_this_kind[:FINDINGS_SHOWN]
    totals = Counter(finding.harm for finding in report.findings)
    yield ", ".join(f"{totals[harm]} {harm}" for harm in Harm) + f" ({report.seconds:.0f} s)"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chaos")
    parser.add_argument("--seed", type=int, nargs="+", default=[1])
    length = parser.add_mutually_exclusive_group()
    length.add_argument(
        "--messages",
        type=int,
        default=script.FULL.messages,
        help="at least so many in each seed; the faults grow with them (default: %(default)s)",
    )
    length.add_argument("--short", action="store_true", help="the size that the tests run")
    parser.add_argument(
        "--without-attempt-check",
        action="store_true",
        help="run a copy of elo that lets a stale attempt commit; this should fail",
    )
    parser.add_argument("--logs", type=Path, help="keep the processes' logs in this folder")
    options = parser.parse_args()
    size = script.SHORT if options.short else script.Size.of(options.messages)
    has_failed = False
    for seed in options.seed:
        print(f"Seed {seed}", flush=True)
        logs = options.logs and options.logs.resolve() / f"seed-{seed}"
        report = run(seed, size, sabotage=options.without_attempt_check, logs=logs)
        print(*(f"  {line}" for line in lines_of(report)), sep="\n", flush=True)
        has_failed |= bool(report.findings)
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())
