import pytest

from benchmarks import travel
from elo.travel import tables

pytestmark = pytest.mark.skipif(
    not travel.REFERENCE.is_dir(), reason="the travel reference data is not beside the repository"
)


def test_the_bundled_tables_are_within_their_limits():
    assert travel.main() == 0


def test_a_slip_in_a_table_is_listed(monkeypatch):
    monkeypatch.setitem(tables.entries("advisories"), "SY", 1)
    monkeypatch.setitem(tables.entries("visas"), "IN", {"90": ["US"]})
    assert travel.advisory_slips(travel.REFERENCE) == ["SY: level 1, but the reference says 4"]
    assert travel.visa_slips(travel.REFERENCE) == [
        "IN to US: 90, but the reference says visa required"
    ]
