"""The business's side, through a running stack: routes, client, feeds and the console."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from itertools import count
from uuid import uuid4

import httpx
import icalendar
import pytest
from playwright.sync_api import expect

from elo.client import Client, EloError
from tests.integration.console.conftest import Operator
from tests.support.browser import chromium
from tests.support.dialogs import Chat
from tests.support.stack import Stack
from tests.support.tenants import REPAIR, copy_of_config
from tests.support.waiting import eventually

CLINIC = "00000000-0000-4000-8000-0000000000d1"
TENANT = f"""
id: {CLINIC}
vertical: clinic
timezone: Asia/Kolkata
schedule:
  hours: 9-17
  breaks: 13-14
  reminders: 2h
  services: {{checkup: 30m, filling: {{length: 1h, buffer: 10m}}}}
  staff: [Anna, Boris]
"""
VERTICAL = "stages: [{code: done, behavior_type: SUCCESS, say: Thank you.}]"
MARKUP = "<b>Olga</b>; O'Neil,\\n"

_days = (date.today() + timedelta(n) for n in count(3))  # noqa: DTZ011


@pytest.fixture(scope="module")
def stack(servers, delivering, tmp_path_factory):
    config = copy_of_config(tmp_path_factory.mktemp("config"))
    (config / "tenants/clinic.yaml").write_text(TENANT)
    (config / "verticals/clinic.yaml").write_text(VERTICAL)
    with Stack(servers, delivering, config=config) as started:
        yield started


@pytest.fixture
def elo(stack):
    with Client(stack.url, stack.api_key, CLINIC) as client:
        yield client


@pytest.fixture
def day():
    """One that no other test uses."""
    return next(_days)


def call(stack, method, path, body=None, **query):
    return stack.http.request(method, path, json=body, params={"tenant_id": CLINIC} | query)


def test_the_client_books_moves_and_cancels_and_a_retry_changes_nothing(elo, day, receiver):
    dialog_id, key = elo.ask(uuid4(), "hello").dialog_id, uuid4()
    first = elo.slots(day, service="filling", staff="Boris")[0]
    assert first.start.isoformat() == f"{day}T09:00:00+05:30"
    order = {"service": "filling", "staff": "boris", "dialog_id": dialog_id, "idempotency_key": key}
    booked = elo.book(first.start, **order)
    assert elo.book(first.start, **order) == booked
    moved = elo.move(booked.id, f"{day}T09:30")
    assert elo.move(booked.id, f"{day}T09:30") == moved
    assert (moved.id, moved.resources, f"{moved.end:%H:%M}") == (booked.id, ["boris"], "10:30")
    with pytest.raises(EloError, match="run into a break") as refusal:
        elo.move(booked.id, f"{day}T12:30")
    assert refusal.value.status == 409
    assert elo.appointments(day) == [moved]
    assert elo.cancel(booked.id) == elo.cancel(booked.id)

    def told():
        events = (each.json for each in list(receiver.requests) if each.path == "/events")
        return [each for each in events if each["data"].get("id") == booked.id]

    eventually(lambda: len(told()) == 3)
    for event, what in zip(told(), ("booked", "moved", "cancelled"), strict=True):
        assert event["event"] == f"appointment_{what}" and f"We have {what}" in event["reply"]
    assert len(elo.dialog(dialog_id).events) == 3


def test_of_many_who_book_one_time_at_once_each_member_of_staff_gets_one(stack, elo, day):
    def book(_):
        return call(stack, "POST", "/v1/appointments", {"start": f"{day}T10:00"}).status_code

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(book, range(8))) == [200] * 2 + [409] * 6
    assert sorted(each.resources for each in elo.appointments(day, limit=1)) == [
        ["anna"],
        ["boris"],
    ]


def test_blocked_time_is_not_offered_and_is_no_appointment(stack, elo, day):
    block = {"start": f"{day}T00:00", "end": f"{day}T15:00", "idempotency_key": "training"}
    first, again = (call(stack, "POST", "/v1/blocks", block).json() for _ in range(2))
    assert first == again
    assert [f"{each.start:%H:%M}" for each in elo.slots(day, limit=2)] == [
        "15:00",
        "15:30",
        "16:00",
    ]
    assert elo.appointments(day) == []
    elo.cancel(first["id"])
    elo.book(f"{day}T09:00")
    assert call(stack, "POST", "/v1/blocks", block | {"idempotency_key": None}).status_code == 409


@pytest.mark.parametrize(
    ("order", "status", "field"),
    [
        ({"start": "2020-03-04T10:00"}, 409, "start"),
        ({"start": "2030-03-04T20:00"}, 409, "start"),
        ({"start": "2030-03-04"}, 422, "start"),
        ({"service": "filing"}, 422, "service"),
        ({"staff": "Clara"}, 422, "staff"),
    ],
)
def test_a_refusal_names_its_field(stack, order, status, field):
    answer = call(stack, "POST", "/v1/appointments", {"start": "2030-03-04T10:00"} | order)
    assert (answer.status_code, answer.json()["errors"][0]["field"]) == (status, field)


def test_another_tenant_does_not_find_an_appointment(stack, elo, day):
    path = f"/v1/appointments/{elo.book(f'{day}T10:00').id}"
    assert call(stack, "POST", f"{path}/cancel", tenant_id=REPAIR).status_code == 404
    assert call(stack, "GET", path).json()["status"] == "booked"


def test_a_feed_has_one_event_for_an_appointment_moved_twice_until_it_is_revoked(stack, elo, day):
    def events(url):
        calendar = icalendar.Calendar.from_ical(httpx.get(url, trust_env=False).content)
        return [each for each in calendar.walk("VEVENT") if each.start.date() == day]

    shop = call(stack, "POST", "/v1/feeds").json()["url"]
    boris = call(stack, "POST", "/v1/feeds", resource="boris").json()["url"]
    assert call(stack, "POST", "/v1/feeds").json()["url"] == shop
    booked = elo.book(f"{day}T09:00", service="checkup", name="Ольга; O'Neil,\nEND:VEVENT")
    (before,) = events(shop)
    elo.move(booked.id, f"{day}T10:00")
    moved = elo.move(booked.id, f"{day}T11:00")
    (after,) = events(shop)
    assert (after["UID"], after["SEQUENCE"]) == (before["UID"], before["SEQUENCE"] + 2)
    assert (after.start, after["SUMMARY"]) == (moved.start, f"{booked.name}: Checkup")
    assert events(boris) == []
    call(stack, "DELETE", "/v1/feeds")
    assert httpx.get(shop, trust_env=False).status_code == 404
    assert httpx.get(boris, trust_env=False).status_code == 200


def test_the_diary_page_shows_a_calendars_faulty_events_and_its_free_all_day_ones(stack, day):
    stack.sql(
        "WITH added AS (INSERT INTO elo_calendars (tenant_id, resource, url_digest, faulty_events)"
        " VALUES (:tenant, 'anna', '', 'the event <x> has no start') RETURNING id)"
        " INSERT INTO elo_calendar_busy SELECT id, tstzrange(:start, :end), false FROM added",
        tenant=CLINIC,
        start=f"{day}T00:00+05:30",
        end=f"{day + timedelta(1)}T00:00+05:30",
    )
    with Operator(stack) as desk:
        desk.sign_in(stack.api_key)
        page = desk.get("clinic/diary", params={"day": day}).text
    stack.sql("DELETE FROM elo_calendars")
    assert "Anna has an all-day event" in page and "the event &lt;x&gt; has no start" in page


def test_the_sweep_rings_a_reminder(stack, elo, day):
    booked = elo.book(f"{day}T10:00")
    stack.sql("UPDATE elo_reminders SET due_at = now() WHERE appointment = :id", id=booked.id)
    eventually(lambda: elo.dialog(booked.dialog_id).events[-1].event == "appointment_reminder")


def test_the_front_desks_day_on_a_phone(stack, elo, day):
    phone = {"base_url": stack.url, "viewport": {"width": 375, "height": 740}}
    with chromium() as browser, browser.new_context(**phone, locale="en-GB") as context:
        page = context.new_page()
        page.goto("/console/clinic/diary")
        page.get_by_label("Key").fill(stack.api_key)
        page.get_by_role("button", name="Sign in").click()
        page.get_by_label("Day", exact=True).fill(str(day))
        page.get_by_role("button", name="Go").click()

        page.get_by_label("Book Boris at 10:00").click()
        page.get_by_label("Name").fill(MARKUP)
        page.get_by_label("Phone").fill("banana")
        page.get_by_role("button", name="Book", exact=True).click()
        expect(page.locator("label [role=alert]")).to_contain_text("cannot be read as a phone")
        page.get_by_label("Phone").fill("555-0100, room 4")
        form = page.locator("#panel form").evaluate("form => [...new FormData(form)]")
        page.get_by_role("button", name="Book", exact=True).click()
        entry = page.locator("#sheet .entry", has_text=MARKUP)
        expect(entry).to_contain_text("10:00–10:30")
        assert context.request.post("/console/clinic/diary/book", form=dict(form)).ok
        assert [(each.name, each.resources) for each in elo.appointments(day)] == [
            (MARKUP, ["boris"])
        ]

        page.get_by_role("link", name="Block time").click()
        expect(page.get_by_label("From")).to_have_value(f"{day}T00:00")
        page.get_by_label("From").fill(f"{day}T15:00")
        page.get_by_role("button", name="Block").click()
        expect(page.locator("#sheet .is-block")).to_have_count(2)

        entry.click()
        page.get_by_text("Move", exact=True).click()
        page.get_by_label("New start").fill(f"{day}T15:00")
        page.get_by_role("button", name="Move the appointment").click()
        expect(page.get_by_role("alert")).to_have_text("That time is taken")
        page.get_by_label("New start").fill(f"{day}T11:15")
        page.get_by_role("button", name="Move the appointment").click()
        expect(entry).to_contain_text("11:15–11:45")

        page.get_by_role("link", name="Week", exact=True).click()
        entry.click()
        page.get_by_role("button", name="No-show").click()
        expect(page.get_by_role("dialog")).to_contain_text("This visit has not begun")
        assert [each.status for each in elo.appointments(day)] == ["booked"]
        page.get_by_role("button", name="Confirm").click()
        page.locator("#dropped .entry", has_text=MARKUP).click()
        page.get_by_role("button", name="Take the mark back").click()
        entry.click()
        page.get_by_text("Cancel", exact=True).click()
        page.get_by_role("button", name="Cancel the appointment").click()
        expect(page.get_by_role("dialog")).to_contain_text("11:15: booked → cancelled")
        page.get_by_role("button", name="Confirm").click()
        expect(entry).to_have_count(0)
        assert [each.status for each in elo.appointments(day)] == ["cancelled"]
        assert page.evaluate("document.documentElement.scrollWidth") <= 375


@pytest.fixture
def desk(stack):
    with Operator(stack) as operator:
        operator.sign_in(stack.api_key)
        yield operator


def test_a_sick_day_from_the_desk_lists_the_visits_and_gives_them_away(stack, elo, desk, day):
    given, stuck = (elo.book(f"{day}T{at}", name=f"At {at}") for at in ("10:00", "11:00"))
    elo.book(f"{day}T11:00")
    blocking = {"start": f"{day}T09:00", "end": f"{day}T17:00", "resource": "anna"}
    warned = desk.post("clinic/diary/block", data={"csrf": desk.csrf} | blocking)
    assert (warned.status_code, warned.text.count("will need attention")) == (428, 2)
    assert desk.submit("clinic/diary/block", **blocking).text.count("Its time is blocked") == 2
    assert desk.submit("clinic/diary/reassign").text.count("Its time is blocked") == 1
    assert [
        (each.id, each.needs_attention) for each in elo.appointments(day, needs_attention=True)
    ] == [(stuck.id, "blocked")]
    assert call(stack, "GET", f"/v1/appointments/{given.id}").json()["resources"] == ["boris"]
    assert "no message could be sent" in desk.submit("clinic/diary/apologize", reason="Ill").text
    assert "Nobody will be told: ring them" in desk.get(f"clinic/diary?entry={stuck.id}").text
    elo.cancel(stuck.id)


def test_a_move_to_anyone_at_the_same_time_is_to_somebody_else_or_refused(elo, desk, day):
    visit = elo.book(f"{day}T10:00")
    desk.submit("clinic/diary/move", id=visit.id, start=f"{day}T10:00")
    assert [each.resources for each in elo.appointments(day)] == [["boris"]]
    elo.book(f"{day}T10:00")
    assert desk.submit("clinic/diary/move", id=visit.id, start=f"{day}T10:00").status_code == 409


def test_a_booking_form_that_is_sent_again_changed_says_what_was_booked(elo, desk, day):
    form = {"idempotency_key": str(uuid4()), "name": "Olga"}
    desk.submit("clinic/diary/book", start=f"{day}T10:00", **form)
    again = desk.submit("clinic/diary/book", start=f"{day}T12:00", **form)
    assert (again.status_code, "Olga" in again.text, "10:00" in again.text) == (409, True, True)
    assert len(elo.appointments(day)) == 1


def test_a_walk_ins_details_are_corrected_and_found_on_their_page(elo, desk, day):
    visit = elo.book(f"{day}T10:00", name="Zoe Quill", phone="+14155550166", reason="Toothache")
    desk.submit("clinic/diary/edit", id=visit.id, name=MARKUP + "Quill", phone="+14155550177")
    (customer,) = elo.customers("555 0177")
    (now,) = elo.appointments(day, customer_id=customer.id)
    assert (now.phone, now.reason, elo.customers("0166")) == ("+14155550177", None, [])
    assert customer.id in desk.get("clinic/customers", params={"q": "quill"}).text
    page = desk.get("clinic/customers", params={"id": customer.id}).text
    assert visit.id in page and "<b>Olga" not in page
    assert 'value="+14155550177"' in desk.get(f"clinic/diary?new=visit&customer={customer.id}").text


def test_a_dialogs_page_leads_to_a_booking_form_with_what_the_customer_said(stack, desk):
    chat = Chat(stack)
    chat.say("I'm Olga, (415) 555-0134, and my iphone 13 has a cracked screen")
    ((row,),) = chat.sql("SELECT :dialog")
    assert f"diary?new=visit&amp;dialog={row}" in desk.get(f"repair/dialogs/{row}").text
    form = desk.get(f"repair/diary?new=visit&dialog={row}").text
    assert all(f'value="{known}"' in form for known in ("Olga", "+14155550134", chat.id))
