"""`make chaos` in small: every kind of fault once and every way in, on servers of its own."""

from benchmarks.chaos import tenants
from benchmarks.chaos.run import run
from benchmarks.chaos.script import SHORT


def test_nothing_is_lost_doubled_reordered_or_stuck(tmp_path):
    report = run(1, SHORT, logs=tmp_path)

    assert not report.findings, f"the processes' logs are in {tmp_path}"
    counts = report.counts
    assert all(counts[f"  by {way}"] for way in tenants.LEDGER_BY_WAY if way != tenants.TASK)
    assert all(counts[f"appointments {what}"] for what in ("booked", "moved", "cancelled"))
    kinds = ("list jobs done", "runs done", "runs expired", "nudges", "reminders of a visit")
    assert all(counts[kind] for kind in kinds)
