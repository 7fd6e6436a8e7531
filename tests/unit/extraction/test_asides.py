"""Words about somebody else. `~` marks a reading that elo would ask about."""

from datetime import UTC, datetime

import pytest

from benchmarks.language.evaluations import shipped_tenant
from elo.domain.facts.entities import Message
from elo.extraction import extract


def read(tenant, path, text, *, asked=True):
    kind, field = shipped_tenant(tenant).fields[path]
    language, region = ("en", "US") if text.isascii() else ("ru", "RU")
    message = Message(
        text=text,
        sent_at=datetime(2030, 3, 4, 10, tzinfo=UTC),
        language=language,
        region=region,
        asked=(path,) if asked else (),
    )
    outcome = extract(kind, message, "rules")
    assert outcome.error is None
    finding = outcome.found.get(field) or outcome.unsure.get(field)
    if finding is None:
        return None
    value = next(iter(finding.value.values())) if isinstance(finding.value, dict) else finding.value
    return f"{'~' * (field in outcome.unsure)}{value}"


@pytest.mark.parametrize(
    ("tenant", "path", "text", "expected"),
    [
        ("travel", "trip.origin", "my sister lives in Chicago", "~Chicago"),
        ("travel", "trip.origin", "my sister lives in Chicago but I'm in Boston", "Boston"),
        ("travel", "trip.origin", "from Boston my sister lives in Chicago", "Boston"),
        ("travel", "trip.origin", "сестра живет в Казани", "~Kazan"),
        ("travel", "trip.origin", "is it cheaper from Newark?", "~Newark"),
        ("travel", "trip.origin", "my wife and I fly from Boston", "Boston"),
        ("travel", "trip.origin", "мы с женой из Казани", "Kazan"),
        ("travel", "trip.origin", "my parents are in Denver and we're in Austin", "Austin"),
        ("travel", "trip.origin", "Grand Rapids", "Grand Rapids"),
        ("travel", "trip.destination", "visiting my sister in Chicago", "Chicago"),
        ("travel", "trip.destination", "к сестре в Казань", "Kazan"),
        ("travel", "trip.budget", "my friend spent $5000 last time", "~5000"),
        ("travel", "trip.budget", "two grand", "2000"),
        ("travel", "trip.start_date", "в прошлом году ездили 5 мая", "~2030-05-05"),
        ("travel", "trip.travelers", "нас 2 и мелкий", "3"),
        ("repair", "owner.label", "жену зовут Катя, а я Игорь", "Игорь"),
        ("repair", "owner.phone", "my brother's number is 415 555 2671", "~+14155552671"),
        ("repair", "owner.phone", "call my wife on 415 555 2671", "+14155552671"),
        ("repair", "owner.phone", "номер мужа 89161234567, мой 89267654321", "+79267654321"),
        ("repair", "booking.date", "брат занят в пятницу, а я приду в субботу", "2030-03-09"),
        ("repair", "booking.date", "my wife will bring it friday at 3", "2030-03-08"),
        ("repair", "device.model", "my son dropped his iphone 12", "iPhone 12"),
        ("repair", "device.model", "my son has an iphone 12 but mine is a pixel 6", "~Pixel 6"),
        ("repair", "device.model", "пишу с айфона 12 мамы, мой хонор 50 утонул", "~Honor 50"),
        ("repair", "problem.type", "my son cracked the screen", "screen"),
    ],
)
def test_somebody_elses_value_is_no_answer(tenant, path, text, expected):
    assert read(tenant, path, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("my dad bought it in 2019", None),
        ("bought it in 2021 its a 2017", "2017"),
        ("купил в 2021", None),
        ("my dad's 2015 camry", "2015"),
    ],
)
def test_the_year_of_a_purchase_is_not_the_cars(text, expected):
    assert read("garage", "vehicle.year", text, asked=False) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("four one five five five five two six seven one", "~+14155552671"),
        ("восемь девять один шесть один два три четыре пять шесть семь", "~+79161234567"),
        ("one moment", None),
    ],
)
def test_a_dictated_number_is_read_back(text, expected):
    assert read("repair", "owner.phone", text) == expected
