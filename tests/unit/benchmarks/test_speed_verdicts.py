import pytest

from benchmarks.speed import verdicts
from benchmarks.speed.verdicts import Verdict, against_record


@pytest.fixture(autouse=True)
def recorded(monkeypatch, tmp_path):
    monkeypatch.setattr(verdicts, "RECORDED", tmp_path / "recorded.json")
    verdicts.RECORDED.write_text("{}")
    verdicts.record([Verdict("ratio", 1, rounds=[0.95, 0.98, 1, 1.03, 1.05])])


@pytest.mark.parametrize(
    ("rounds", "has_failed"),
    [
        ([0.9, 0.93, 0.95, 0.97, 1], False),
        ([0.4, 0.97, 0.98, 1, 1.02], False),
        ([0.88], False),
        ([1.9, 2, 2.1], False),
        ([0.76, 0.78, 0.8, 0.82, 0.84], True),
        ([0.7], True),
    ],
)
def test_a_regression_fails_and_noise_does_not(rounds, has_failed):
    assert against_record("ratio", rounds).has_failed == has_failed
    inverse = [1 / each for each in rounds]
    assert against_record("ratio", inverse, more_is_better=False).has_failed == has_failed
