"""A schedule is read as an owner writes it, or refused with its file and line."""

from datetime import date, timedelta

import pytest

from elo import configuration
from elo.configuration import ConfigError
from elo.domain.scheduling import parsing
from elo.domain.scheduling.schedule import Schedule
from tests.support.docs import examples

TENANT = "id: 00000000-0000-4000-8000-000000000009\nvertical: travel\nschedule:\n"


def read(folder, schedule):
    (folder / "tenants").mkdir()
    lines = "".join(f"  {line}\n" for line in schedule.splitlines())
    (folder / "tenants" / "shop.yaml").write_text(TENANT + lines)
    return configuration.read(folder).tenants["shop"].schedule


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("8-18", "08:00-18:00"),
        ("8:00 – 18.30", "08:00-18:30"),
        ("8am to 6:30 P.M.", "08:00-18:30"),
        ("from noon till midnight", "12:00-24:00"),
        ("1-5pm", "13:00-17:00"),
        ("9-5pm", "09:00-17:00"),
        ("14-18, 9-12", "09:00-12:00, 14:00-18:00"),
        ("9-5", "09:00-17:00"),
        ("9am-5", "09:00-17:00"),
        ("9:00-5:30", "09:00-17:30"),
        ("9-1, 2-6", "09:00-13:00, 14:00-18:00"),
        ("12-1", "12:00-13:00"),
        ("1-2", "13:00-14:00"),
        ("01:00-02:00", "01:00-02:00"),
        ("22-6", "22:00-06:00"),
        ("11:00-02:00", "11:00-02:00"),
        ("0-24", "00:00-24:00"),
        ("Closed", ""),
    ],
)
def test_hours_are_read_as_people_write_them(text, meant):
    assert ", ".join(map(str, parsing.spans_of(text))) == meant


@pytest.mark.parametrize(
    "text", ["5-1", "4-11", "11:00-2:00", "9", "25-26", "8.5-17", "14-14", "13pm-2pm"]
)
def test_hours_that_could_mean_two_things_or_none_are_refused(text):
    with pytest.raises(ValueError, match="write"):
        parsing.spans_of(text)


def test_weekdays_and_lengths_are_read_as_people_write_them():
    days = {
        "mon-fri": (1, 2, 3, 4, 5),
        "Sunday": (7,),
        "Sat & Tues.": (2, 6),
        "fri-mon": (1, 5, 6, 7),
    }
    assert {text: parsing.weekdays_of(text) for text in days} == days
    for text in ("90m", "90 min", "1.5 hours", "1h 30m", "1h30", "1:30", "1,5H"):
        assert parsing.length_of(text) == timedelta(minutes=90)
    for text in ("45", "2 moons", "-5m", "soon", "999999w"):
        with pytest.raises(ValueError, match=text):
            parsing.length_of(text)


def test_a_week_reads_the_same_in_one_line_and_the_narrower_entry_holds():
    week = parsing.week_of({"mon-sat": "9-13, 14-18", "Saturday": "10-14"})
    assert week == parsing.week_of("Mon-Fri 9-13, 14-18; sat: 10-14, sun closed")
    assert [len(day) for day in week] == [2, 2, 2, 2, 2, 1, 0]


def test_a_schedule_is_short_and_survives_being_stored(tmp_path):
    schedule = read(
        tmp_path,
        "hours: {mon-fri: 8.30-18, sat: 22-2}\nbreaks: 13-14\nholidays: de-by\n"
        "reminders: 1 day, 2h\n"
        "days_off: [2030-08-01 to 2030-08-14, Wednesday]\nbuffer: 10m\nrooms: 2\n"
        "services: {Haircut: 45m, beard: , colour: {Length: 2h, buffer: 0, needs: staff}}\n"
        "staff:\n  Anna:\n  boris: {does: [beard], name: {en: Boris, ru: Борис}, breaks: none}",
    )
    assert Schedule.model_validate(schedule.as_json()) == schedule
    assert list(schedule.resources) == ["anna", "boris", "room_1", "room_2"]
    assert [each.name("ru") for each in schedule.resources.values()][:3] == [
        "Anna",
        "Борис",
        "Room 1",
    ]
    assert not any(schedule.resources["boris"].breaks)
    assert schedule.days_off.include(date(2030, 8, 13))
    described = {
        code: (each.length.seconds // 60, each.buffer.seconds // 60, each.needs)
        for code in ("haircut", "colour", "unlisted")
        for each in [schedule.service(code)]
    }
    both = ("staff", "room")
    assert described == {
        "haircut": (45, 10, both),
        "colour": (120, 0, ("staff",)),
        "unlisted": (60, 10, both),
    }


def test_the_manuals_schedule_loads(tmp_path):
    example = examples("appointments.md", "yaml")[0].removeprefix("schedule:\n")
    assert list(read(tmp_path, example).resources) == ["anna", "boris", "room_1", "room_2"]


@pytest.mark.parametrize(
    ("schedule", "line", "cause"),
    [
        ("hours:\n  mon: 9-18\n  thr: 9-18", 6, '"thr" is not a day'),
        ("hours:\n  mon: 9-18\n  Monday: 10-18", 6, "Monday is given twice"),
        ("hours: closed", 4, "no day is open"),
        ("hours: 9-18\ndays_off: [2030-02-30]", 5, "not a date"),
        ("hours: 9-18\nholidays: Narnia", 5, "no holidays are known"),
        ("hours: 9-18\nservices:\n  cut: 45", 6, "not a length"),
        ("hours: 9-18\nservices:\n  cut: {needs: [bay]}", 6, "needs 1 of the kind bay"),
        ("hours: 9-18\nservices: [cut]\nstaff:\n  Ann:\n    does: cat", 8, "cat is not one of"),
        ("hours: 9-18\nstaff: [Ann]\nrooms: [ann]", 6, "another resource"),
    ],
)
def test_a_mistake_is_refused_with_its_line(tmp_path, schedule, line, cause):
    with pytest.raises(ConfigError, match=rf"shop.yaml:{line}: .*{cause}"):
        read(tmp_path, schedule)


@pytest.mark.parametrize(
    "hours",
    [
        {"пн-пт": "9-18", "Сб": "10-14", "вс": "выходной"},
        "будни с 9 до 18, суббота 10-14",
        "с понедельника по пятницу 9-18, сб. 10-14",
    ],
)
def test_a_schedule_may_be_written_in_russian(hours):
    russian = Schedule(hours=hours, length="1 ч 30 мин", days_off=["ср"])
    assert russian == Schedule(hours="mon-fri 9-18, sat 10-14", length="90m", days_off=["wed"])
