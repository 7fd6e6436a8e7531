"""Booking, moving and cancelling on real PostgreSQL."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from random import Random

import pytest

from elo.domain.incoming import Conflict
from elo.domain.scheduling.appointments import Book, Cancel, Mark, Move, Note, Slot, Taken
from tests.support.schedules import Oracle, offers_after_random_bookings


def test_an_appointment_keeps_its_id_and_each_change_is_announced_once(shop):
    shop = shop(hours="9-12", step="1h")
    first = shop.book("2030-03-04T09:00", name="Olga")
    assert shop.free("2030-03-04") == ["10:00", "11:00"]
    shop.move(first, "2030-03-04T09:30")
    assert shop.free("2030-03-04") == ["11:00"]
    for change in (Note(id=first.id, text="late"), Cancel(id=first.id)):
        assert shop.apply(change) == shop.apply(change)
    assert shop.free("2030-03-04") == ["09:00", "10:00", "11:00"]
    assert [(each["event"], each["data"]["id"]) for each in shop.events()] == [
        (f"appointment_{what}", str(first.id)) for what in ("booked", "moved", "noted", "cancelled")
    ]
    with pytest.raises(Conflict, match="it is cancelled"):
        shop.move(first, "2030-03-04T11:00")


def test_a_taken_time_undoes_every_change_and_leaves_the_transaction_good(shop):
    shop = shop()
    mine, wanted = shop.book("2030-03-04T09:00"), shop.at("2030-03-04T11:00")
    another = Book(slot=shop.at("2030-03-04T15:00"))
    shop.book("2030-03-04T11:30", dialog_id="boris")
    with shop.turn() as (diary, apply):
        with pytest.raises(Taken):
            apply(another, Move(id=mine.id, slot=wanted))
        assert diary.appointments() == [mine]
        apply(another)
    assert shop.at("2030-03-04T09:00") == "taken"
    assert [each["event"] for each in shop.events()] == ["appointment_booked"] * 3


def test_a_dialog_cannot_change_anothers_appointment(shop):
    shop = shop()
    with pytest.raises(Conflict):
        shop.apply(Cancel(id=shop.book("2030-03-04T09:00").id), "boris")


def test_a_no_show_frees_its_time(shop):
    shop = shop()
    missed = shop.book("2030-03-04T09:00")
    shop.apply(Mark(id=missed.id, status="no_show"))
    shop.book("2030-03-04T09:15", dialog_id="boris")
    with pytest.raises(Taken):
        shop.apply(Mark(id=missed.id, status="booked"))


def test_of_twenty_who_ask_for_the_last_slot_at_once_one_is_booked(shop):
    shop = shop(staff=1, bays=1)
    service, wanted = shop.schedule.service(), datetime.fromisoformat("2030-03-04T17:00")
    all_saw_it_free = threading.Barrier(10)  # as many as have a connection at once
    slot = shop.at("2030-03-04T17:00")

    def ask(number):
        with shop.turn(f"customer-{number}") as (diary, apply):
            all_saw_it_free.wait(30)
            with suppress(Taken):
                return apply(Book(slot=slot))[0].status
            return diary.slot_at(service, wanted)

    with ThreadPoolExecutor(10) as pool:
        assert sorted(pool.map(ask, range(20))) == ["booked"] + ["taken"] * 19


def test_a_deadlock_is_a_taken_time(shop):
    """Each takes one time, then wants the other's."""
    shop = shop()
    slots = [shop.at("2030-03-04T09:00"), shop.at("2030-03-04T11:00")]
    both_hold_one = threading.Barrier(2)

    def cross(number):
        with shop.turn(f"customer-{number}") as (diary, apply):
            apply(Book(slot=slots[number]))
            both_hold_one.wait(30)
            with pytest.raises(Taken):
                apply(Book(slot=slots[1 - number]))
            return len(diary.appointments())

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(cross, range(2))) == [1, 1]


def test_a_time_is_not_offered_when_only_the_mechanic_is_free(shop):
    services = {"tires": {"needs": ["staff", "bay"]}, "advice": {"needs": ["staff"]}}
    shop = shop(hours="9-11", step="1h", staff=2, bays=1, services=services)
    assert shop.book("2030-03-04T09:00", "tires").resources == ("staff_1", "bay_1")
    assert shop.free("2030-03-04", "tires") == ["10:00"]
    assert shop.free("2030-03-04", "advice") == ["09:00", "10:00"]


def test_a_service_may_end_at_closing_time_but_not_later_or_in_a_break(shop):
    shop = shop(breaks="13-14", buffer="15m")
    assert shop.at("2030-03-04T17:01") == shop.at("2030-03-04T12:30") == "too_late"
    assert shop.at("2030-03-04T13:30") == "closed"
    shop.book("2030-03-04T17:00")
    assert shop.at("2030-03-04T15:46") == "taken"
    assert isinstance(shop.at("2030-03-04T15:45"), Slot)


@pytest.mark.parametrize(
    ("zone", "day", "offered", "last"),
    [
        ("America/New_York", "2030-03-10", "01:00 01:30 03:00 03:30", "03:30:00-04:00"),
        ("America/New_York", "2030-11-03", "01:00 01:30 02:00 02:30 03:00 03:30", "03:30:00-05:00"),
        ("Australia/Lord_Howe", "2030-10-06", "01:00 01:30 02:30 03:00 03:30", "03:30:00+11:00"),
        ("Asia/Kolkata", "2030-03-10", "01:00 01:30 02:00 02:30 03:00 03:30", "03:30:00+05:30"),
    ],
)
def test_times_are_local_also_on_the_day_that_clocks_change(shop, zone, day, offered, last):
    shop = shop(zone, hours="01:00-04:00", length="30m")
    assert shop.free(day) == offered.split()
    assert (shop.at(f"{day}T02:15") == "closed") == ("02:00" not in offered)
    shop.book(f"{day}T03:30")
    with shop.turn() as (diary, _):
        assert diary.appointments()[0].start.isoformat() == f"{day}T{last}"


@pytest.mark.parametrize("seed", range(41, 45))
def test_the_constraint_accepts_each_offered_slot_and_no_free_one_is_withheld(shop, seed):
    oracle = Oracle(dice := Random(seed))
    shop = shop(oracle.zone.key, **oracle.schedule().as_json())
    shop.now = oracle.now
    with shop.turn() as (diary, apply):
        offered = offers_after_random_bookings(dice, oracle, diary, lambda asked: apply(*asked))
        assert offered
        for slot in offered:
            apply(booking := Book(slot=slot), Cancel(id=booking.id))
