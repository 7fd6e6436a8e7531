"""Whether ten times the data slows a turn, a sweep or a page."""

import itertools
import statistics
import subprocess
import sys
from datetime import timedelta

from benchmarks.speed import history, pages
from benchmarks.speed.load import Messages, Sample, first_messages, measure
from benchmarks.speed.rig import Options, Rig, System
from benchmarks.speed.verdicts import Verdict
from tests.support.stack import Stack

DIALOGS = 100_000  # in the larger database; each has ten turns, and one has a thousand
DAYS = 1000  # over which they began
INSTANT_MS = 50  # a page may grow up to this: PostgreSQL rightly reads a small table whole

_TIME_SWEEPS = """
import statistics, timeit
from elo.tasks.upkeep import sweep
print(statistics.median(timeit.repeat(sweep.run, number=1, repeat=50)))
"""


def data(rig: Rig, options: Options) -> list[Verdict]:
    rig.stub("delay/0")
    with rig.elo() as small, rig.elo() as large:
        stacks = {"a tenth": small, "all": large}
        dialogs = round(DIALOGS * options.size)
        for stack, count in ((large, dialogs), (small, dialogs // 10)):
            _fill(rig, stack, count, timedelta(days=DAYS) / dialogs)
        shown = pages.median_ms([small, large], options.rounds)  # before they differ in new turns
        for stack in stacks.values():
            measure(rig, System.of(stack), first_messages(), callers=8, seconds=4)
        kinds = {"a new dialog": first_messages, "the longest dialog": _in_the_longest_dialog}
        samples = {key: Sample() for key in itertools.product(kinds, stacks)}
        sweeps: dict[str, list[float]] = {name: [] for name in stacks}
        for _, (name, stack) in itertools.product(range(options.rounds), stacks.items()):
            for kind, messages in kinds.items():
                sample = samples[kind, name]
                measure(rig, System.of(stack), messages(), callers=1, seconds=2, into=sample)
            sweeps[name].append(_sweep_ms(stack))
    figures = {
        f"p50 of {kind}": [samples[kind, name].percentile_ms(50) for name in stacks]
        for kind in kinds
    } | {"A sweep": [statistics.median(each) for each in sweeps.values()]}
    for name, (before, after) in (figures | shown).items():
        print(f"{name}: {before:.1f} ms, and {after:.1f} ms with ten times the data")
    slowest = Verdict("The slowest page, ms", max(ms for _, ms in shown.values()), at_most=1000)
    figures |= {name: [max(ms, INSTANT_MS) for ms in shown[name]] for name in pages.FLAT}
    return [slowest] + [
        Verdict(f"{name}, growth", after / before, at_most=1.2)
        for name, (before, after) in figures.items()
    ]


def _fill(rig: Rig, stack: Stack, dialogs: int, gap: timedelta) -> None:
    measure(rig, System.of(stack), itertools.islice(first_messages(), 1), callers=1, seconds=60)
    stack.http.get("/metrics").raise_for_status()  # as beat would have, it counts up to here
    history.fill(stack, dialogs, gap)


def _in_the_longest_dialog() -> Messages:
    return (message | {"dialog_id": "old-1"} for message in first_messages())


def _sweep_ms(stack: Stack) -> float:
    command = [sys.executable, "-c", _TIME_SWEEPS]
    return float(subprocess.check_output(command, env=stack.environment)) * 1000
