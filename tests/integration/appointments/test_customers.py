"""Customers' records, what each dialog may see of them, and the playground's own diary."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from elo.domain.incoming import Conflict
from elo.domain.scheduling.appointments import Book, Cancel, Move
from elo.domain.scheduling.customers import RefuseInvitations
from elo.domain.scheduling.orders import Booking, Particulars, Rebooking
from elo.services.appointments import desk, reminding
from elo.services.deliveries import sending
from elo.store.appointments import customers, listing
from elo.store.database import transaction
from elo.store.upkeep import erasure, retention
from elo.store.views import inbox
from tests.support.http import HttpStub, Reply
from tests.support.store import sql

DAY, NUMBER = "2130-03-04", "+14155550142"


def at_the_desk(shop, hour=10, **more):
    known = {"name": "Olga Petrova", "phone": "(415) 555-0142"}
    return desk.book(shop.tenant, Booking(start=f"{DAY}T{hour}:00", **known | more))


def found(shop, sought=None):
    with transaction() as tx:
        return [each.name for each in customers.search(tx, shop.tenant.id, sought, 10)]


def test_a_vouched_number_sees_and_moves_what_the_desk_booked_and_is_told_in_its_chat(salon):
    shop = salon()
    visit = at_the_desk(shop)
    shop.begin("wa", "whatsapp", vouched=NUMBER)
    seen, standing = shop.seen_by("wa", NUMBER)
    assert (seen, standing.visits, standing.is_number_in_use) == ([visit.id], 1, False)
    shop.apply(Move(id=visit.id, slot=shop.at(f"{DAY}T15:00")), "wa")
    assert shop.read(visit).start.hour == 15
    desk.move(shop.tenant, visit.id, Rebooking(start=f"{DAY}T16:00"))
    assert shop.events()[-1]["event"] == "appointment_notice"
    assert "4:00" in shop.events()[-1]["reply"]


def test_a_typed_number_shows_nothing_until_an_operator_links_the_dialog(salon):
    shop = salon()
    visit = at_the_desk(shop)
    own = shop.book(f"{DAY}T12:00", dialog_id="web", name="Mallory", phone=NUMBER)
    seen, standing = shop.seen_by("web", NUMBER)
    assert (seen, standing.is_number_in_use) == ([own.id], True)
    with pytest.raises(Conflict):
        shop.apply(Cancel(id=visit.id), "web")
    assert found(shop) == ["Olga Petrova"]
    desk.link(shop.tenant, "web", visit.customer_id)
    assert shop.seen_by("web")[0] == [visit.id, own.id]


def test_another_number_does_not_reset_the_count_of_a_dialogs_visits(salon):
    shop = salon()
    for hour, phone in ((10, None), (11, NUMBER), (12, "+14155550199")):
        shop.book(f"{DAY}T{hour}:00", phone=phone)
    assert shop.seen_by("olga")[1].visits == 3


@pytest.mark.parametrize("sought", ["petrova olga", "555-0142", "1 (415) 555-0142", "БАРСИК"])
def test_a_customer_is_found_by_name_number_or_whom_they_book_for(salon, sought):
    shop = salon()
    at_the_desk(shop, for_whom="Барсик"), at_the_desk(shop, 12, name="100%", phone=None)
    assert found(shop, sought) == ["Olga Petrova"]
    assert found(shop, "%") == ["100%"]


def test_a_corrected_number_and_name_reach_the_visit_and_its_record(salon):
    shop = salon()
    visit = at_the_desk(shop)
    now = desk.edit(shop.tenant, visit.id, Particulars(phone="+14155550199", name="Olga Orlova"))
    assert (shop.read(visit), now.phone) == (now, "+14155550199")
    assert (found(shop), found(shop, "0142")) == (["Olga Orlova"], [])


def test_a_customer_with_no_number_is_booked_again_on_their_own_record(salon):
    shop = salon()
    first = at_the_desk(shop, phone=None)
    assert (
        at_the_desk(shop, 12, phone=None, customer_id=first.customer_id).customer_id
        == first.customer_id
    )


def test_erasure_and_retention_take_the_record_with_the_last_of_its_dialogs(salon):
    shop = salon()
    first, second = at_the_desk(shop), at_the_desk(shop, 12, name="Ivan")
    assert erasure.erase_dialog(shop.tenant.id, first.dialog_id).with_the_same_phone == [
        second.dialog_id
    ]
    assert found(shop) == ["Ivan"]
    its = {"tenant": shop.tenant.id}
    sql("UPDATE elo_appointments SET ends_at = '2020-01-01' WHERE tenant_id = :tenant", **its)
    sql("UPDATE elo_t_dialogs SET updated_at = '2020-01-01' WHERE tenant_id = :tenant", **its)
    retention.drop_older_than(timedelta(days=30))
    assert found(shop) == []


def test_a_customer_is_invited_once_unless_they_have_booked_again_or_refused(salon):
    shop = salon(services={"booster": {"due_again": "1 year"}, "nails": None})
    for hour, name in ((10, "due"), (11, "rebooked"), (12, "refused"), (13, "cancelled")):
        visit = shop.book(f"{DAY}T{hour}:00", "booster + nails", dialog_id=name, name=name)
    shop.apply(Cancel(id=visit.id), "cancelled")
    shop.book("2131-02-20T10:00", "booster", dialog_id="rebooked")
    with shop.turn("refused") as (_, apply):
        apply(RefuseInvitations())
    for day, invited in ((3, []), (5, ["due"]), (6, ["due"])):
        reminding.ring_due(datetime(2131, 3, day, tzinfo=UTC))
        assert shop.told("appointment_due") == invited
    assert shop.events()[-1]["data"]["service"] == "booster"


def test_a_customer_with_no_chat_gets_an_sms_and_a_mail(salon, monkeypatch):
    ways = {"customer_texts": {"sms_env": "SMS_URL", "mail_env": "MAIL_URL"}}
    shop = salon(settings=ways, reminders=["1h"])
    visit = at_the_desk(shop, email="olga@example.com")
    reminding.ring_due(datetime.fromisoformat(f"{DAY}T09:30Z"))
    dialog = sql("SELECT dialog FROM elo_appointments WHERE id = :id", id=visit.id)
    with HttpStub(lambda _: Reply()) as gateway:
        for variable in ("SMS_URL", "MAIL_URL"):
            monkeypatch.setenv(variable, gateway.url.replace("http", "json") + "/?:to={to}")
            sending.empty_outbox(dialog, f"customer:{variable}")
        sent = [json.loads(request.body) for request in gateway.requests]
    assert [each["to"] for each in sent] == [NUMBER] * 2 + ["olga@example.com"] * 2
    assert [each["message"] for each in sent[:2]] == [
        "You are booked for March 4 at 10:00 AM, with Anna.",
        "A reminder: we expect you on March 4 at 10:00 AM, with Anna.",
    ]


def test_the_playground_sees_the_real_times_and_its_own_bookings_and_leaves_no_trace(salon):
    shop = salon(staff=["Anna"], hours="9-12", step="1h", reminders=["1h"])
    shop.book(f"{DAY}T09:00")
    shop.begin("trial", "playground")
    played = shop.apply(Book(slot=shop.at(f"{DAY}T10:00"), name="Test", phone=NUMBER), "trial")
    with shop.turn("trial") as (diary, _):
        assert diary.appointments() == [played]
        assert [
            each.start.hour
            for each in diary.free_slots(shop.schedule.service(), *diary.day(played.start.date()))
        ] == [11]
    assert shop.free(DAY) == ["10:00", "11:00"]
    reminding.ring_due(datetime.fromisoformat(f"{DAY}T09:30Z"))
    assert (len(shop.events()), found(shop, "Test")) == (1, [])
    with transaction() as tx:
        assert len(listing.still_booked(tx, shop.tenant, shop.now)) == 1
        assert "trial" not in [
            each.dialog.dialog_id
            for each in inbox.page(tx, shop.tenant, inbox.Filters(), None).entries
        ]
