"""Whether ten times the dialogs take ten times as long to replay, and no more memory."""

import os
import subprocess
import sys
from time import monotonic

from benchmarks.speed.rig import REPAIR, Options, Rig
from benchmarks.speed.verdicts import Verdict
from tests.support.stack import Stack

DIALOGS = 1_000  # in the larger replay
SCRIPT = ("cracked the screen on my iphone 13", "Olga, (415) 555-0134", "tomorrow at 3pm", "yes")

# Copies of the one dialog that was really played.
_COPY = """
    WITH copy AS (
        INSERT INTO elo_t_dialogs (tenant_id, dialog_id, last_seq)
        SELECT tenant_id, gen_random_uuid(), last_seq
        FROM elo_t_dialogs, generate_series(1, :count) WHERE dialog_id = 'played' RETURNING id
    ), played AS (
        SELECT id FROM elo_t_dialogs WHERE dialog_id = 'played'
    ), turn AS (
        INSERT INTO elo_turns (tenant_id, dialog, seq, trace_id, status, message, reply, output)
        SELECT tenant_id, copy.id, seq, gen_random_uuid(), status, message, reply, output
        FROM copy, elo_turns WHERE dialog = (TABLE played)
    )
    INSERT INTO elo_journal (dialog, seq, decider, decided_for, arguments, readers, diary, result)
    SELECT copy.id, seq, decider, decided_for, arguments, readers, diary, result
    FROM copy, elo_journal WHERE dialog = (TABLE played) ORDER BY copy.id, elo_journal.id
"""


def replay(rig: Rig, options: Options) -> list[Verdict]:
    few = max(round(DIALOGS * options.size / 10), 1)
    with Stack(rig.servers) as stack:
        for text in SCRIPT:
            message = {"tenant_id": REPAIR, "dialog_id": "played", "text": text}
            stack.http.post("/elo-core-ingest?wait=60", json=message).raise_for_status()
        small = _measure(stack, few - 1, few)
        large = _measure(stack, 9 * few, 10 * few)
    return [
        Verdict("replay's time, growth", large[0] / small[0], at_most=12),
        Verdict("replay's memory, growth", large[1] / small[1], at_most=1.1),
    ]


def _measure(stack: Stack, more: int, total: int) -> tuple[float, float]:
    """Seconds and peak memory of the whole command."""
    stack.sql(_COPY, count=more)
    stack.sql("ANALYZE")
    command, began = [sys.executable, "-m", "elo", "replay", "repair"], monotonic()
    with subprocess.Popen(command, env=stack.environment, stdout=subprocess.PIPE, text=True) as run:
        said = run.stdout.read() if run.stdout else ""
        _, _, used = os.wait4(run.pid, 0)
    seconds = monotonic() - began
    assert said.startswith(f"{total:,} dialog"), said[-2000:]
    assert said.endswith("replayed, 0 different\n"), said[-2000:]
    megabytes = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    cpu = used.ru_utime + used.ru_stime
    print(f"{total:,} dialogs: {seconds:.1f} s, {cpu:.1f} s of CPU, {megabytes:.0f} MB")
    return seconds, megabytes
