"""Calendars as Google, Outlook and Apple publish them, faults included."""

from datetime import UTC, datetime

import pytest

from elo.calendars import reader
from elo.calendars.result import UnreadableCalendar

MARCH = datetime(2030, 3, 1, tzinfo=UTC), datetime(2030, 4, 3, tzinfo=UTC)
SOUND = "UID:sound\nDTSTART:20300302T100000Z\nDTEND:20300302T110000Z"
AT_TEN = "DTSTART;TZID={0}:{1}T100000\nDTEND;TZID={0}:{1}T110000".format


def read(*events, head="", timezone="UTC"):
    body = "".join(f"BEGIN:VEVENT\n{event}\nEND:VEVENT\n" for event in events)
    text = f"BEGIN:VCALENDAR\n{head}{body}END:VCALENDAR\n".replace("\n", "\r\n")
    return reader.read(text.encode(), MARCH, timezone)


def shown(spans):
    return sorted({f"{start:%m-%d %H:%M} {end:%m-%d %H:%M}" for start, end in spans})


def zone(winter, summer):
    return (
        "BEGIN:VTIMEZONE\nTZID:Office time\nBEGIN:STANDARD\nDTSTART:16010101T030000\n"
        f"TZOFFSETFROM:{summer}\nTZOFFSETTO:{winter}\nRRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10\n"
        f"END:STANDARD\nBEGIN:DAYLIGHT\nDTSTART:16010101T020000\nTZOFFSETFROM:{winter}\n"
        f"TZOFFSETTO:{summer}\nRRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3\nEND:DAYLIGHT\n"
        "END:VTIMEZONE\n"
    )


def test_two_files_that_define_one_name_each_keep_their_own_zone():
    daily = f"{AT_TEN('Office time', 20120102)}\nRRULE:FREQ=DAILY;UNTIL=20300401T235900Z"
    east, west = (read(daily, head=zone(*z)) for z in [("+0100", "+0200"), ("-0300", "-0200")])
    assert shown(east.busy)[-3::2] == ["03-30 09:00 03-30 10:00", "04-01 08:00 04-01 09:00"]
    assert shown(west.busy)[-3::2] == ["03-30 13:00 03-30 14:00", "04-01 12:00 04-01 13:00"]


def test_a_zone_that_is_not_defined_is_read_from_its_name_or_blocks_the_day():
    names = [
        "GMT+0530",
        "UTC-3",
        '"(UTC+04:00) Abu Dhabi, Muscat"',
        "Tokyo Standard Time",
        "/mozilla.org/20050126_1/Europe/Berlin",
        '"(UTC-05:00) Eastern Time (US & Canada)"',  # the tenant's own, and on summer time
        "Somewhere",
    ]
    events = (f"UID:{n}\n{AT_TEN(name, 20300320 + n)}" for n, name in enumerate(names))
    found = read(*events, timezone="America/New_York")
    assert shown(found.busy) == [
        "03-20 04:30 03-20 05:30",
        "03-21 13:00 03-21 14:00",
        "03-22 06:00 03-22 07:00",
        "03-23 01:00 03-23 02:00",
        "03-24 09:00 03-24 10:00",
        "03-25 14:00 03-25 15:00",
        "03-26 04:00 03-27 04:00",
    ]
    (fault,) = found.faulty_events
    assert fault.startswith("the event 6 of 2030-03-26 is in an unknown time zone")


def test_a_faulty_event_is_named_and_blocks_what_is_known_of_it():
    found = read(
        SOUND,
        "UID:no-start\nSUMMARY:Therapy",
        "UID:year-0\nDTSTART;VALUE=DATE:00000101\nDTEND;VALUE=DATE:00000102",
        f"UID:still\n{AT_TEN('UTC', 20300304)}\nRRULE:FREQ=WEEKLY;INTERVAL=0",
        f"UID:no-freq\n{AT_TEN('UTC', 20300305)}\nRRULE:BYDAY=MO",
        f"UID:exdate\n{AT_TEN('UTC', 20300306)}\nRRULE:FREQ=DAILY;COUNT=2\nEXDATE:soon",
        "UID:end\nDTSTART:20300309T100000Z\nDTEND:20300399T100000Z",
        "UID:length-for-start\nDTSTART:PT1H",
    )
    days = ["03-02", "03-04", "03-05", "03-06", "03-07"]
    assert shown(found.busy) == [f"{d} 10:00 {d} 11:00" for d in days] + ["03-09 10:00 03-10 00:00"]
    named = {fault.split()[2] for fault in found.faulty_events}
    assert named == {"no-start", "year-0", "still", "no-freq", "exdate", "end", "length-for-start"}
    assert "Therapy" not in str(found)


def test_a_rule_that_runs_away_is_stopped_and_the_other_events_block():
    never = f"UID:never\n{AT_TEN('UTC', 20200101)}\nRRULE:FREQ=SECONDLY;BYSETPOS=2"
    ended = f"UID:ended\n{AT_TEN('UTC', 20200101)}\nRRULE:FREQ=MINUTELY;COUNT=10"
    found = read(never, ended, SOUND)
    assert shown(found.busy) == ["03-02 10:00 03-02 11:00"]
    assert found.faulty_events == ["the event never of 2020-01-01 repeats too often"]


def test_no_busy_time_is_dropped():
    periods = (
        "BEGIN:VFREEBUSY\nFREEBUSY:20300303T080000Z/PT1H,20300303T120000Z/20300303T123000Z\n"
        "FREEBUSY;FBTYPE=FREE:20300304T080000Z/PT8H\nEND:VFREEBUSY\n"
    )
    found = read(
        "DTSTART;VALUE=DATE:20300305\nDTEND;VALUE=DATE:20300305",
        f"{AT_TEN('America/Chicago', 20300306)}\nRRULE:FREQ=DAILY;UNTIL=20300307",
        f"UID:twice\n{AT_TEN('UTC', 20300311)}",
        f"UID:twice\n{AT_TEN('UTC', 20300312)}",
        f"UID:moved\n{AT_TEN('UTC', 20290101)}\nRRULE:FREQ=DAILY;COUNT=2",
        f"UID:moved\nRECURRENCE-ID:20290102T100000Z\n{AT_TEN('UTC', 20300313)}",
        f"{AT_TEN('UTC', 20290101)}\nRDATE;VALUE=PERIOD:20300314T100000Z/PT2H",
        f"BEGIN:VALARM\nDURATION:PT5M\nUID:x@elo\nEND:VALARM\n{AT_TEN('UTC', 20300315)}",
        "DTSTART:20290101T000000Z\nDTEND:2030\n 0301T120000Z",
        head=periods,
    )
    assert shown(found.busy) == [
        "01-01 00:00 03-01 12:00",
        "03-03 08:00 03-03 09:00",
        "03-03 12:00 03-03 12:30",
        "03-05 00:00 03-06 00:00",
        "03-06 16:00 03-06 17:00",
        "03-07 16:00 03-07 17:00",
        "03-11 10:00 03-11 11:00",
        "03-12 10:00 03-12 11:00",
        "03-13 10:00 03-13 11:00",
        "03-14 10:00 03-14 12:00",
        "03-15 10:00 03-15 11:00",
    ]
    assert found.faulty_events == []


def test_an_occurrence_that_was_moved_or_cancelled_leaves_its_time():
    found = read(
        "UID:a\nDTSTART:20300318T090000Z\nDURATION:PT1H\nRRULE:FREQ=WEEKLY",
        f"UID:a\nRECURRENCE-ID;TZID=Europe/Berlin:20300318T100000\n{AT_TEN('UTC', 20300319)}",
        f"UID:a\nRECURRENCE-ID:20300325T090000Z\n{AT_TEN('UTC', 20300325)}\nSTATUS:CANCELLED",
        f"UID:b\nSEQUENCE:2\n{AT_TEN('UTC', 20300306)}\nSTATUS:CANCELLED",
        f"UID:b\nSEQUENCE:1\n{AT_TEN('UTC', 20300306)}",
        f"UID:copy@elo\n{AT_TEN('UTC', 20300305)}",
        head="X-WR-TIMEZONE:Europe/Berlin\n",
    )
    assert shown(found.busy) == ["03-19 10:00 03-19 11:00", "04-01 08:00 04-01 09:00"]


def test_a_change_to_this_and_future_occurrences_moves_them_all():
    later = "DTSTART:20300311T150000Z\nDTEND:20300311T160000Z"
    found = read(
        f"UID:a\n{AT_TEN('UTC', 20300304)}\nRRULE:FREQ=WEEKLY;COUNT=3",
        f"UID:a\nRECURRENCE-ID;RANGE=THISANDFUTURE:20300311T100000Z\n{later}",
    )
    assert [start.hour for start, _ in sorted(found.busy)] == [10, 15, 15]


def test_an_all_day_event_that_is_marked_free_blocks_if_it_is_two_days_or_more():
    found = read(
        "DTSTART;VALUE=DATE:20300304\nDTEND;VALUE=DATE:20300306\nTRANSP:TRANSPARENT",
        "DTSTART:20300311T000000\nDTEND:20300316T000000\nX-MICROSOFT-CDO-BUSYSTATUS:FREE",
        "DTSTART;VALUE=DATE:19900308\nRRULE:FREQ=YEARLY\nTRANSP:TRANSPARENT",
        "DTSTART;VALUE=DATE:20300320\nDTEND;VALUE=DATE:20300325\nSTATUS:CANCELLED",
    )
    assert shown(found.busy) == ["03-04 00:00 03-06 00:00", "03-11 00:00 03-16 00:00"]
    assert shown(found.free_days) == ["03-08 00:00 03-09 00:00"]


def test_too_many_events_are_refused():
    periods = ",".join(["20300303T080000Z/PT1H"] * 20_001)
    with pytest.raises(UnreadableCalendar, match="over 20000 events"):
        read(head=f"BEGIN:VFREEBUSY\nFREEBUSY:{periods}\nEND:VFREEBUSY\n")
