"""Measures elo on real processes, and fails when a target is missed. Use an idle machine."""

import argparse

from benchmarks.speed import compare, growth, scale
from benchmarks.speed.rig import Rig

PARTS = {
    part.__name__: part
    for part in (compare.compare, growth.data, scale.workers, scale.agents, scale.memory)
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--size", type=float, default=1, help="under 1 for a quick, rough run")
    options = parser.parse_args()
    if unknown := [name for name in options.parts if name not in PARTS]:
        parser.error(f"no part is called {', '.join(unknown)}; choose from {', '.join(PARTS)}")
    if not 0.01 <= options.size <= 10:
        parser.error("--size must be between 0.01 and 10")

    verdicts = []
    for name in options.parts or PARTS:
        print(f"\n{name}", flush=True)
        with Rig() as rig:
            found = PARTS[name](rig, options.size)
        print(*found, sep="\n", flush=True)
        verdicts += found
    return 0 if all(verdict.is_met for verdict in verdicts) else 1


if __name__ == "__main__":
    raise SystemExit(main())
