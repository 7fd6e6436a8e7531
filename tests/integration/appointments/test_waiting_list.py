"""A freed time goes down the waiting list."""

from datetime import date, time, timedelta

import pytest

from elo.domain.scheduling.appointments import Cancel
from elo.domain.scheduling.customers import DeclineOffer, StopWaiting, Wait
from elo.services.appointments import waiting_list

DAY = date(2130, 3, 4)


def ask(shop, name, order):
    with shop.turn(name) as (_, apply):
        apply(order)


def offered_after(shop, minutes):
    waiting_list.offer_due(shop.now + timedelta(minutes=minutes))
    return shop.told("appointment_offered")


@pytest.fixture
def freed(salon):
    """Five wait, of whom the second and third want another time, and then 10:00 is cancelled."""
    shop = salon(staff=["Anna"])
    visit = shop.book(f"{DAY}T10:00")
    wishes = {
        "a": {},
        "b": {"earliest": time(12)},
        "c": {"day": DAY + timedelta(1)},
        "d": {},
        "e": {},
    }
    for name, wish in wishes.items():
        ask(shop, name, Wait(**{"service": "appointment", "day": DAY, "name": name} | wish))
    assert offered_after(shop, 0) == []
    shop.apply(Cancel(id=visit.id))
    return shop


def test_it_is_proposed_to_one_at_a_time_and_to_the_next_when_there_is_no_answer(freed):
    assert [offered_after(freed, minutes) for minutes in (0, 29, 30, 60, 90, 120)] == [
        ["a"],
        ["a"],
        ["a", "d"],
        *[["a", "d", "e"]] * 3,
    ]
    assert freed.events()[-1]["data"]["start"].startswith(f"{DAY}T10:00")


def test_a_no_passes_it_on_at_once_and_one_who_left_the_list_is_passed_over(freed):
    offered_after(freed, 0)
    ask(freed, "a", DeclineOffer())
    ask(freed, "d", StopWaiting())
    assert offered_after(freed, 1) == ["a", "e"]
    assert len(freed.seen_by("a")[1].waits) == 1


def test_a_booking_ends_the_wait_and_the_time_goes_to_nobody_else(freed):
    offered_after(freed, 0)
    freed.book(f"{DAY}T10:00", dialog_id="a")
    assert offered_after(freed, 60) == ["a"]
    assert freed.seen_by("a")[1].waits == ()
