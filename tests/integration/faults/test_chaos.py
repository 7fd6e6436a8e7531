"""`make chaos` in small: every kind of fault once, on servers of its own."""

from benchmarks.chaos import ledger
from benchmarks.chaos.run import run
from benchmarks.chaos.script import SHORT


def test_nothing_is_lost_doubled_reordered_or_stuck(tmp_path):
    report = run(1, SHORT, logs=tmp_path)

    assert not report.findings, f"the processes' logs are in {tmp_path}"
    assert report.counts["messages acknowledged"] > SHORT.dialogs * ledger.ENTRIES
    assert report.counts["runs done"] == SHORT.trips
    assert all(report.counts[f"appointments {what}"] for what in ("booked", "moved", "cancelled"))
