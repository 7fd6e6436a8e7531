"""Measures elo on real processes, and fails on a regression. Use an idle machine."""

import argparse

from benchmarks.speed import (
    compare,
    conversations,
    diary,
    growth,
    knowledge,
    replay,
    scale,
    stack,
    tenants,
    verdicts,
)
from benchmarks.speed.rig import ROUNDS, Options, Rig

PARTS = {
    part.__name__: part
    for part in (
        compare.compare,
        conversations.conversations,
        stack.stack,
        tenants.tenants,
        growth.data,
        diary.diary,
        knowledge.knowledge,
        replay.replay,
        scale.workers,
        scale.agents,
        scale.memory,
    )
}


def main() -> int:
    parts, options = _arguments()
    found = []
    for name in parts:
        print(f"\n{name}\n", flush=True)
        with Rig() as rig:
            its_own = PARTS[name](rig, options)
        verdicts.show(its_own)
        if options.record:
            verdicts.record(its_own)
        found += its_own
    failures = [each for each in found if each.has_failed]
    for failure in failures:
        print(f"FAILED: {failure.name}")
    return 1 if failures and not options.record else 0


def _arguments() -> tuple[list[str], Options]:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--size", type=float, default=1, help="under 1 for a quick, rough run")
    parser.add_argument("--rounds", type=int, default=ROUNDS, choices=range(1, ROUNDS + 1))
    parser.add_argument("--alone", action="store_true", help="measure elo without the others")
    parser.add_argument("--record", action="store_true", help="keep the ratios")
    given = vars(parser.parse_args())
    parts, options = given.pop("parts"), Options(**given)
    if unknown := [name for name in parts if name not in PARTS]:
        parser.error(f"no part is called {', '.join(unknown)}; choose from {', '.join(PARTS)}")
    if not 0.01 <= options.size <= 10:
        parser.error("--size must be between 0.01 and 10")
    if options.record and options != Options(record=True):
        parser.error("--record takes a whole run, with no other option")
    return parts or list(PARTS), options


if __name__ == "__main__":
    raise SystemExit(main())
