"""Whether ten times the data slows a turn or a sweep."""

import itertools
import statistics
import subprocess
import sys

from benchmarks.speed.load import Messages, Sample, first_messages, measure
from benchmarks.speed.rig import Options, Rig, System
from benchmarks.speed.verdicts import Verdict
from tests.support.stack import Stack

DIALOGS = 100_000  # in the larger database; each has ten turns, and one has a thousand

# Copies of the one dialog and turn that elo itself has written.
_COPY_DIALOGS = """
    INSERT INTO elo_t_dialogs
        (tenant_id, dialog_id, current_stage, context, memory, last_seq, timer_at)
    SELECT tenant_id, 'old-' || n, current_stage, context, memory,
           CASE n WHEN 1 THEN :longest ELSE 10 END, now() + interval '1 day'
    FROM elo_t_dialogs, generate_series(1, :dialogs) AS n
"""
_COPY_TURNS = """
    INSERT INTO elo_turns (tenant_id, dialog, seq, trace_id, status, attempt, message, reply,
                           output, extraction, usage, accepted_at, finished_at)
    SELECT turn.tenant_id, dialog.id, n, gen_random_uuid(), 'done', 1, message, reply,
           output, extraction, usage, accepted_at, finished_at
    FROM (SELECT * FROM elo_turns LIMIT 1) AS turn, elo_t_dialogs AS dialog,
         generate_series(1, dialog.last_seq) AS n
    WHERE dialog.dialog_id LIKE 'old-%'
"""
_TIME_SWEEPS = """
import statistics, timeit
from elo.tasks.upkeep import sweep
print(statistics.median(timeit.repeat(sweep.run, number=1, repeat=50)))
"""


def data(rig: Rig, options: Options) -> list[Verdict]:
    rig.stub("delay/0")
    with rig.elo() as small, rig.elo() as large:
        stacks = {"a tenth": small, "all": large}
        _fill(rig, small, round(DIALOGS * options.size / 10))
        _fill(rig, large, round(DIALOGS * options.size))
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
    for name, (before, after) in figures.items():
        print(f"{name}: {before:.1f} ms, and {after:.1f} ms with ten times the data")
    return [
        Verdict(f"{name}, growth", after / before, at_most=1.2)
        for name, (before, after) in figures.items()
    ]


def _fill(rig: Rig, stack: Stack, dialogs: int) -> None:
    measure(rig, System.of(stack), itertools.islice(first_messages(), 1), callers=1, seconds=60)
    stack.sql(_COPY_DIALOGS, dialogs=dialogs, longest=max(dialogs // 100, 10))
    stack.sql(_COPY_TURNS)
    with stack.connection() as connection:  # what the server would have done over the months
        connection.exec_driver_sql("COMMIT")
        connection.exec_driver_sql("VACUUM ANALYZE")
        connection.exec_driver_sql("CHECKPOINT")
    print(f"{stack.sql('SELECT count(*) FROM elo_turns')[0][0]:,} turns in {dialogs:,} dialogs")
    measure(rig, System.of(stack), first_messages(), callers=8, seconds=4)


def _in_the_longest_dialog() -> Messages:
    return (message | {"dialog_id": "old-1"} for message in first_messages())


def _sweep_ms(stack: Stack) -> float:
    command = [sys.executable, "-c", _TIME_SWEEPS]
    return float(subprocess.check_output(command, env=stack.environment)) * 1000
