"""What happens to a diary with nobody asking: reminders, a new schedule, erasure and age."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from elo.domain.dialog.state import DialogState
from elo.domain.scheduling.appointments import Cancel
from elo.domain.scheduling.orders import Booking
from elo.services.appointments import desk, reconcile, reminding
from elo.store import dialogs
from elo.store.appointments import listing
from elo.store.database import transaction
from elo.store.upkeep import erasure, retention
from elo.store.views import conversion, inbox
from tests.support.store import sql


def rung_at(shop, moment):
    """The words of the reminders that a sweep at that moment sends."""
    earlier = len(shop.events())
    reminding.ring_due(datetime.fromisoformat(moment))
    return [event["reply"] for event in shop.events()[earlier:]]


def with_state(shop, dialog_id, **state):
    with transaction() as tx:
        dialog = dialogs.find_or_begin(tx, shop.tenant, dialog_id)
        dialogs.save(tx, dialog, DialogState(**state), None)


def booked(shop):
    with transaction() as tx:
        return {each.dialog_id: each for each in listing.still_booked(tx, shop.tenant, shop.now)}


def test_a_reminder_rings_once_in_the_customers_language_and_offers_three_answers(shop):
    shop = shop(reminders=["2h"])
    with_state(shop, "olga", language="ru")
    appointment = shop.book("2030-03-04T15:00")
    assert rung_at(shop, "2030-03-04T12:59Z") == []
    (words,) = rung_at(shop, "2030-03-04T13:00Z")
    assert "4 марта в 15:00" in words
    data = shop.events()[-1]["data"]
    assert (data["id"], data["options"]) == (
        str(appointment.id),
        ["Приду", "Перенести", "Отменить"],
    )
    assert rung_at(shop, "2030-03-04T13:01Z") == []


def test_a_cancelled_appointment_has_no_reminder_and_a_moved_one_has_the_new_times(shop):
    shop = shop(reminders=["2h"])
    shop.apply(Cancel(id=shop.book("2030-03-04T09:00").id))
    shop.move(shop.book("2030-03-04T11:00"), "2030-03-05T16:00")
    assert rung_at(shop, "2030-03-04T08:00Z") == rung_at(shop, "2030-03-04T10:00Z") == []
    (words,) = rung_at(shop, "2030-03-05T14:00Z")
    assert "March 5 at 4:00 PM" in words


def test_after_an_outage_reminders_ring_as_one_and_never_after_the_start(shop):
    shop = shop(reminders=["1d", "2h"])
    shop.book("2030-03-04T09:00"), shop.book("2030-03-04T11:00")
    (words,) = rung_at(shop, "2030-03-04T09:30Z")
    assert "11:00 AM" in words


@pytest.mark.parametrize(
    ("zone", "start", "a_day_before", "eight_hours_before"),
    [
        ("America/New_York", "2030-03-10T09:00", "2030-03-09T09:00-05", "2030-03-10T00:00-05"),
        ("Australia/Lord_Howe", "2030-10-06T09:00", "2030-10-05T09:00+10:30", "2030-10-05T14:00Z"),
        ("Asia/Kolkata", "2030-03-10T09:00", "2030-03-09T03:30Z", "2030-03-09T19:30Z"),
    ],
)
def test_reminders_keep_local_time_when_clocks_change(
    shop, zone, start, a_day_before, eight_hours_before
):
    shop = shop(zone, reminders=["1d", "8h"])
    shop.book(start)
    for due in (a_day_before, eight_hours_before):
        assert rung_at(shop, str(datetime.fromisoformat(due) - timedelta(minutes=1))) == []
        (words,) = rung_at(shop, due)
        assert "9:00 AM" in words


def test_a_new_schedule_turns_bookings_into_appointments_and_lists_the_clashes(shop):
    shop = shop(services={"screen": "30m"})
    promised = {
        "first": ("booked", "2030-03-04", "10:00"),
        "second": ("booked", "2030-03-04", "10:15"),
        "late": ("booked", "2030-03-04", "17:45"),
        "past": ("booked", "2030-02-04", "10:00"),
        "gone": ("cancelled", "2030-03-05", "10:00"),
    }
    for name, (stage, day, time) in promised.items():
        facts = {"owner": {"label": name}, "problem": {"type": "screen"}}
        with_state(
            shop, name, stage=stage, context=facts | {"booking": {"date": day, "time": time}}
        )
    for _ in range(2):
        reconcile.reconcile_all(shop.now)
    assert {each.name: (f"{each.end:%H:%M}", each.resources) for each in booked(shop).values()} == {
        "first": ("10:30", ("staff_1",)),
        "second": ("10:45", ()),
        "late": ("18:15", ("staff_1",)),
    }
    clashes = [each["data"]["name"] for each in shop.events() if "clash" in each["event"]]
    assert clashes == ["second"]
    assert not any(each["reply"] for each in shop.events())


def test_a_booking_that_another_request_followed_is_adopted_but_not_a_cancelled_one(shop):
    shop = shop()
    for name, day, next_stage in (("began anew", 4, "details"), ("cancelled", 5, "cancelled")):
        with_state(shop, name, stage=next_stage)
        facts = {"booking": {"date": f"2030-03-0{day}", "time": "10:00"}}
        for seq, (stage, context) in enumerate([("booked", facts), (next_stage, {})], 1):
            sql(
                "INSERT INTO elo_turns (tenant_id, dialog, seq, trace_id, status, message, output)"
                " SELECT tenant_id, id, :seq, gen_random_uuid(), 'done', '{}', :output"
                " FROM elo_t_dialogs WHERE dialog_id = :name AND tenant_id = :tenant",
                output=json.dumps({"funnel": {"current_stage": stage}, "context": context}),
                seq=seq,
                name=name,
                tenant=shop.tenant.id,
            )
    reconcile.reconcile_all(shop.now)
    assert {name: each.start.day for name, each in booked(shop).items()} == {"began anew": 4}


def test_appointments_follow_a_change_of_staff_and_of_reminders(shop):
    before = shop(staff=2)
    reconcile.reconcile_all(before.now)
    before.book("2030-03-04T10:00", dialog_id="a"), before.book("2030-03-04T10:30", dialog_id="b")
    after = shop(staff=["Anna"], reminders=["1h"])
    reconcile.reconcile_all(after.now)
    assert [each.resources for each in booked(after).values()] == [("anna",), ()]
    assert after.at("2030-03-04T10:00") == "taken"
    assert len(rung_at(after, "2030-03-04T09:30Z")) == 1  # none for the one with nobody
    after = shop(staff=["Anna"], rooms=1)
    reconcile.reconcile_all(after.now)
    assert booked(after)["a"].resources == ("anna", "room_1")


def test_a_walk_in_is_no_conversation(shop):
    tenant = shop().tenant
    desk.book(tenant, Booking(start="2130-03-04T10:00"))
    with transaction() as tx:
        assert inbox.page(tx, tenant, inbox.Filters(), None).entries == []
        assert conversion.of(tx, tenant, None).dialogs == 0


def test_erasing_a_dialog_erases_its_appointments_and_frees_their_time(shop):
    shop = shop(reminders=["1h"])
    shop.book("2030-03-04T10:00", name="Olga")
    erasure.erase_dialog(shop.tenant.id, "olga")
    assert booked(shop) == {}
    assert "10:00" in shop.free("2030-03-04")


def test_retention_drops_old_appointments_and_keeps_the_dialog_of_a_coming_one(shop):
    shop = shop()
    shop.now = datetime.now(UTC) - timedelta(days=100)
    for name, days in (("olga", 2), ("boris", 110)):
        shop.book(f"{shop.now + timedelta(days=days):%F}T10:00", dialog_id=name)
    its = {"tenant": shop.tenant.id}
    sql("UPDATE elo_t_dialogs SET updated_at = '2020-01-01' WHERE tenant_id = :tenant", **its)
    retention.drop_older_than(timedelta(days=30))
    assert list(booked(shop)) == ["boris"]
    left = sql("SELECT array_agg(dialog_id) FROM elo_t_dialogs WHERE tenant_id = :tenant", **its)
    assert left == ["boris"]
