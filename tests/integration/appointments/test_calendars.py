"""A resource's own calendar blocks its busy times."""

import icalendar
import pytest

from elo.domain.scheduling import ical
from elo.services.appointments import calendars, reconcile
from tests.support.http import HttpStub, Reply
from tests.support.model import settings_from
from tests.support.store import sql

EVENTS = [
    "DTSTART;TZID=Europe/Berlin:20300304T100000\nDURATION:PT1H\n"
    "RRULE:FREQ=WEEKLY;UNTIL=20300401T235959Z\nEXDATE;TZID=Europe/Berlin:20300311T100000",
    "DTSTART;VALUE=DATE:20300305",
    "DTSTART:20300306T080000Z\nDTEND:20300306T110000Z\nTRANSP:TRANSPARENT",
    "DTSTART:20300306T090000\nDTEND:20300306T093000",
    "DTSTART:20300307T080000Z\nDTEND:20300307T110000Z\nSTATUS:CANCELLED",
]
CALENDAR = "\ufeffBEGIN:VCALENDAR\nVERSION:2.0\n{}END:VCALENDAR\n".format(
    "".join(f"BEGIN:VEVENT\nUID:{n}\n{event}\nEND:VEVENT\n" for n, event in enumerate(EVENTS))
)
ALL, AROUND_TEN = ["09:00", "10:00", "11:00"], ["09:00", "11:00"]


@pytest.fixture
def outside():
    with HttpStub(lambda _: Reply(body=CALENDAR)) as stub:
        yield stub


@pytest.fixture
def anna(shop, outside):
    staff = {"anna": {"calendar": f"{outside.url}/secret.ics"}}
    shop = shop("Europe/Berlin", hours="9-12", step="1h", staff=staff)
    reconcile.reconcile_all(shop.now)
    return shop


def refresh(shop, allowed="127.0.0.1"):
    sql("UPDATE elo_calendars SET fetch_at = now()")
    with settings_from({"ELO_ALLOWED_HOSTS": allowed}):
        calendars.refresh_due(shop.now)


def test_exactly_the_busy_occurrences_block(anna):
    refresh(anna)
    expected = {
        "03-04": AROUND_TEN,
        "03-05": [],
        "03-06": ["10:00", "11:00"],
        "03-07": ALL,
        "03-11": ALL,
        "03-18": AROUND_TEN,
        "04-01": AROUND_TEN,  # after the clocks have changed
        "04-08": ALL,
    }
    assert {day: anna.free(f"2030-{day}") for day in expected} == expected


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        (Reply(500), "HTTP 500"),
        (Reply(body="<html>Sign in</html>"), "not an iCalendar file"),
        (Reply(body=CALENDAR[:-40]), "cut short"),
    ],
)
def test_the_last_known_times_hold_and_the_owner_is_told_once(anna, outside, failure, cause):
    refresh(anna)
    outside.handler = lambda _: failure
    refresh(anna), refresh(anna)
    assert anna.free("2030-03-04") == AROUND_TEN
    (told,) = anna.events()
    assert told["event"] == "calendar_failed" and cause in told["data"]["error"]

    outside.handler = lambda _: Reply(body="BEGIN:VCALENDAR\nEND:VCALENDAR")
    refresh(anna)
    assert anna.free("2030-03-04") == ALL
    assert anna.events()[-1]["event"] == "calendar_recovered"


def test_a_host_that_is_not_allowed_is_not_called(anna, outside):
    refresh(anna, allowed="")
    assert outside.requests == []
    error = anna.events()[0]["data"]["error"]
    assert "ELO_ALLOWED_HOSTS" in error and "secret" not in error


def test_customers_are_offered_nothing_until_the_calendar_has_been_read(shop, anna, outside):
    outside.handler = lambda _: Reply(404)
    refresh(anna)
    assert anna.free("2030-03-07") == []
    assert anna.events()[0]["event"] == "calendar_failed"
    assert anna.at("2030-03-07T10:00", for_business=True).resources == ("anna",)

    outside.handler = lambda _: Reply(body=CALENDAR)
    refresh(anna)
    assert anna.free("2030-03-07") == ALL

    staff = {"anna": {"calendar": f"{outside.url}/another.ics"}, "boris": {}}
    changed = shop("Europe/Berlin", hours="9-12", step="1h", staff=staff)
    reconcile.reconcile_all(changed.now)
    assert changed.at("2030-03-07T10:00").resources == ("boris",)


def test_years_of_history_are_read_and_a_faulty_event_is_told_once(anna, outside):
    past = f"DTSTART:20200101T100000Z\nDTEND:20200101T110000Z\nDESCRIPTION:{'x' * 1000}"
    birthday = "DTSTART;VALUE=DATE:20300307\nTRANSP:TRANSPARENT"
    events = (f"BEGIN:VEVENT\n{e}\nEND:VEVENT\n" for e in [*[past] * 3000, "UID:odd", birthday])
    body = CALENDAR.replace("END:VCALENDAR", "".join(events) + "END:VCALENDAR")
    outside.handler = lambda _: Reply(body=body)
    refresh(anna), refresh(anna)
    assert (anna.free("2030-03-04"), anna.free("2030-03-07")) == (AROUND_TEN, ALL)
    (told,) = anna.events()
    assert told["event"] == "calendar_events_faulty" and "odd" in told["data"]["error"]
    assert "Chrome/" in outside.requests[0].headers["user-agent"]


def test_an_empty_feed_has_the_one_component_that_the_standard_asks_for(anna):
    feed = icalendar.Calendar.from_ical(ical.feed("Shop", anna.schedule, "en", [], anna.now))
    (zone,) = feed.subcomponents
    assert zone.name == "VTIMEZONE" and zone.standard


def test_an_event_that_arrives_over_a_visit_is_told_once(anna, outside):
    outside.handler = lambda _: Reply(body="BEGIN:VCALENDAR\nVERSION:2.0\nEND:VCALENDAR\n")
    refresh(anna)
    anna.book("2030-03-04T09:00")  # it ends as an event begins
    anna.book("2030-03-05T10:00")
    outside.handler = lambda _: Reply(body=CALENDAR)
    refresh(anna)
    refresh(anna)
    (told,) = (each["data"] for each in anna.events() if each["event"] == "calendar_clash")
    assert (told["resource"], told["start"][:16]) == ("anna", "2030-03-05T10:00")
