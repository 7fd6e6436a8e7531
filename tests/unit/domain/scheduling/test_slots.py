"""Which times are free, and why the others are not."""

from datetime import UTC, datetime
from itertools import islice
from random import Random

import pytest

from elo.domain.scheduling.appointments import Book, Cancel
from elo.domain.scheduling.memory import MemoryDiary
from elo.domain.scheduling.schedule import Schedule
from tests.support.schedules import Oracle, offers_after_random_bookings


@pytest.mark.parametrize("seed", range(40))
def test_each_offered_slot_can_be_booked_and_no_free_one_is_withheld(seed):
    oracle = Oracle(dice := Random(seed))
    diary = MemoryDiary(oracle.schedule(), oracle.zone.key, oracle.now)
    for slot in offers_after_random_bookings(dice, oracle, diary, diary.apply):
        diary.apply([booking := Book(slot=slot), Cancel(id=booking.id)])


def test_holidays_skills_notice_and_horizon_each_have_their_reason():
    schedule = Schedule(
        hours="9-18",
        holidays="US",
        notice="2h",
        horizon="30d",
        services=["cut", "colour"],
        staff={"Anna": None, "Boris": {"does": "cut"}},
    )
    diary = MemoryDiary(schedule, "UTC", datetime(2030, 7, 3, 16, tzinfo=UTC))
    colour = schedule.service("colour")
    reasons = {
        "07-03T15": "past",
        "07-03T17": "too_soon",
        "07-04T10": "closed",
        "08-05T10": "too_far",
    }
    for at, reason in reasons.items():
        assert diary.slot_at(colour, datetime.fromisoformat(f"2030-{at}:00")) == reason
    (first,) = islice(diary.free_slots(colour), 1)
    assert first.start.isoformat() == "2030-07-05T09:00:00+00:00"
    assert diary.slot_at(colour, first.start, staff="boris") == "nobody"
