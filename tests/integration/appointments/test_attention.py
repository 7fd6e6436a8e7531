"""Visits that can no longer be kept: a block, a closure, a changed schedule."""

from datetime import datetime

import pytest

from elo.domain.incoming import Conflict
from elo.domain.scheduling.appointments import Book, Cancel, Mark, Note
from elo.domain.scheduling.orders import Apology, Block, Booking, Rebooking
from elo.services.appointments import blocks, desk, reconcile, reminding, waiting_list
from elo.store.upkeep import erasure

DAY = "2130-03-04"


def sick_day(shop, **more):
    order = {"start": f"{DAY}T00:00", "end": f"{DAY}T23:59", "resources": ["anna"]}
    return blocks.block(shop.tenant, Block(**order | more))


def test_a_sick_day_holds_at_once_and_its_visits_go_to_a_colleague(salon):
    shop = salon(reminders=["1h"])
    first, second = (shop.book(f"{DAY}T{at}", name=at) for at in ("10:00", "14:00"))
    shop.book(f"{DAY}T14:00", dialog_id="other", name="with Boris")
    with pytest.raises(Conflict, match="displace"):
        sick_day(shop)
    sick_day(shop, displace=True)
    assert [shop.read(each).needs_attention for each in (first, second)] == ["blocked"] * 2
    assert shop.at(f"{DAY}T16:00", staff="anna") == "taken"
    assert not shop.apply(Note(id=first.id, is_confirmed=True)).is_confirmed

    given = desk.move(shop.tenant, first.id, Rebooking(start=first.start, to_colleague=True))
    assert (given.resources, given.needs_attention) == (("boris",), None)
    assert shop.events()[-1]["reply"]
    with pytest.raises(Conflict, match="nobody else"):
        desk.move(shop.tenant, second.id, Rebooking(start=second.start, to_colleague=True))
    reminding.ring_due(datetime.fromisoformat(f"{DAY}T13:30Z"))
    assert shop.told("appointment_reminder") == ["with Boris"]


def test_a_block_is_laid_around_an_earlier_one_and_closes_the_gap_when_that_goes(salon):
    shop = salon()
    lunch = sick_day(shop, start=f"{DAY}T13:00", end=f"{DAY}T14:00")
    whole = sick_day(shop, displace=True)
    desk.cancel(shop.tenant, lunch.id)
    assert shop.at(f"{DAY}T13:00", staff="anna") == "taken"
    desk.cancel(shop.tenant, whole.id)
    assert shop.at(f"{DAY}T13:00", staff="anna").resources == ("anna",)


def test_unblocking_gives_a_displaced_visit_its_time_back(salon):
    shop = salon()
    visit = shop.book(f"{DAY}T10:00")
    desk.cancel(shop.tenant, sick_day(shop, displace=True).id)
    assert (shop.read(visit).resources, shop.read(visit).needs_attention) == (("anna",), None)
    assert not any(each["reply"] for each in shop.events())


@pytest.mark.parametrize(
    "change",
    [
        {"days_off": [DAY]},
        {"hours": "9-15"},
        {"hours_on": {DAY: "9-13"}},
        {"staff": {"Anna": {"rota": {"pattern": "2/2", "from": "2130-03-02"}}, "Boris": None}},
    ],
)
def test_a_load_that_closes_its_time_marks_a_visit_and_one_that_reopens_it_unmarks(salon, change):
    shop = salon(reminders=["1h"])
    visit, promised = shop.book(f"{DAY}T14:30"), reconcile.coming_visits()
    closed = salon(reminders=["1h"], **change)
    assert [each.needs_attention for each in reconcile.touched_among(promised)] == ["closed"]
    reminding.ring_due(datetime.fromisoformat(f"{DAY}T13:45Z"))
    assert shop.told("appointment_reminder") == []
    salon(reminders=["1h"])
    assert shop.read(visit).needs_attention is None
    assert [each.id for each in reconcile.preview(shop.tenant, closed.tenant, shop.now)] == [
        visit.id
    ]


def test_a_visit_that_a_stale_worker_books_on_a_closed_day_is_found(salon):
    stale, _ = salon(), salon(days_off=[DAY])
    visit = stale.book(f"{DAY}T10:00")
    reconcile.reconcile_all(stale.now + reconcile.LOOK_AGAIN_AFTER)
    assert stale.read(visit).needs_attention == "closed"


def test_what_the_desk_put_outside_the_hours_needs_attention_only_when_the_day_closes(salon):
    shop = salon()
    late = desk.book(shop.tenant, Booking(start=f"{DAY}T20:00", outside_hours=True))
    assert salon(hours="9-17").read(late).needs_attention is None
    closed = salon(days_off=[DAY])
    assert closed.read(late).needs_attention == "closed"
    desk.keep(closed.tenant, late.id)
    assert salon(days_off=[DAY], hours="9-16").read(late).needs_attention is None


def test_a_visit_with_nobody_gets_the_time_that_comes_free_before_any_newcomer(salon):
    shop = salon()
    first, second = (shop.book(f"{DAY}T10:00", dialog_id=name) for name in "ab")
    shop = salon(staff=["Anna"])
    assert shop.read(second).needs_attention == "nobody_free"
    shop.apply(Cancel(id=first.id), "a")
    assert (shop.read(second).resources, shop.read(second).needs_attention) == (("anna",), None)
    assert shop.at(f"{DAY}T10:00") == "taken"


def test_time_that_an_erasure_frees_goes_to_a_visit_with_nobody(salon):
    shop = salon()
    _, second = (shop.book(f"{DAY}T10:00", dialog_id=name) for name in "ab")
    shop = salon(staff=["Anna"])
    erasure.erase_dialog(shop.tenant.id, "a")
    waiting_list.offer_due(shop.now)
    assert shop.read(second).resources == ("anna",)


def test_a_customer_is_told_when_a_load_gives_them_another_member_of_staff(salon):
    shop = salon()
    shop.book(f"{DAY}T10:00")
    moved = salon(staff=["Boris"]).events()[-1]
    assert (moved["event"], moved["data"]["resources"]) == ("appointment_moved", ["boris"])
    assert "stays on" in moved["reply"] and "with Boris" in moved["reply"]


def test_a_removed_service_needs_attention_and_keeps_its_time_and_price(salon):
    shop = salon(services=["cut", "colour"])
    visit = desk.book(shop.tenant, Booking(start=f"{DAY}T10:00", service="colour", price=70))
    now = salon(services=["cut"]).read(visit)
    assert (now.needs_attention, now.resources, now.price.low) == ("service_removed", ("anna",), 70)
    assert salon(services=["cut", "colour"]).read(visit).needs_attention is None


def test_the_promised_hour_stands_when_the_time_zone_is_corrected(salon):
    shop = salon("UTC", staff=["Anna"])
    visits = [shop.book(f"{DAY}T{hour}:00") for hour in (10, 13, 16)]
    shop = salon("Europe/Moscow", staff=["Anna"])
    reconcile.reconcile_all(shop.now + reconcile.LOOK_AGAIN_AFTER)
    assert [
        (shop.read(each).start.isoformat(), shop.read(each).needs_attention) for each in visits
    ] == [(f"{DAY}T{hour}:00:00+03:00", None) for hour in (10, 13, 16)]
    assert shop.at(f"{DAY}T13:00") == "taken"


def test_each_affected_customer_is_written_to_once(salon):
    shop = salon()
    for name, hour in (("Olga", 10), ("Ivan", 12)):
        shop.book(f"{DAY}T{hour}:00", dialog_id=name, name=name)
    sick_day(shop, displace=True)
    for expected in (2, 0):
        assert len(desk.apologize(shop.tenant, Apology(reason="Anna is ill"))) == expected
    assert shop.told("appointment_apology") == ["Olga", "Ivan"]


def test_a_visit_that_is_done_early_frees_the_rest_of_its_time(salon):
    shop = salon(staff=["Anna"], length="2h")
    visit = shop.book(f"{DAY}T10:00")
    shop.apply(Mark(id=visit.id, status="done", at=datetime.fromisoformat(f"{DAY}T10:30Z")))
    assert shop.free(DAY)[0] == "10:30"


def test_a_shared_visit_holds_each_person_only_for_their_part(salon):
    staff = {"Anna": {"does": "nails"}, "Boris": {"does": "brows"}}
    shop = salon(
        staff=staff, rooms=1, services={"nails": "1h", "brows": {"length": "30m", "needs": "staff"}}
    )
    visit = shop.apply(Book(slot=shop.at(f"{DAY}T10:00", "nails + brows")))
    assert (shop.read(visit), f"{visit.end:%H:%M}") == (visit, "11:30")
    assert shop.at(f"{DAY}T10:30", "brows").resources == ("boris",)
    assert shop.at(f"{DAY}T11:00", "brows") == "taken"
    assert shop.at(f"{DAY}T11:00", "nails").resources == ("anna", "room_1")
