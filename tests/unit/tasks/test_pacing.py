import pytest

from elo.services import pacing
from elo.settings import settings


class Clock:
    """A process that computes only when it is told to."""

    def __init__(self):
        self.now = self.computed = 0.0

    def monotonic(self):
        return self.now

    def process_time(self):
        return self.computed

    def sleep(self, seconds):
        self.now += seconds + 1e-9


@pytest.mark.parametrize(
    ("share", "computing", "waiting", "rest"),
    [
        (0.25, 0.04, 0, 0.12),
        (0.25, 0.04, 0.1, 0.02),
        (0.25, 0.04, 2, 0),
        (0.25, 5, 0, pacing.LONGEST_WAIT),
        (1, 0.04, 0, 0),
    ],
)
def test_a_flood_rests_for_what_it_computed(share, computing, waiting, rest, monkeypatch):
    clock = Clock()
    monkeypatch.setattr(pacing, "time", clock)
    monkeypatch.setattr(settings(), "flood_share", share)
    pace = pacing.Pace()
    clock.computed, clock.now = computing, computing + waiting
    pace.wait()
    assert clock.now - computing - waiting == pytest.approx(rest, abs=1e-6)
