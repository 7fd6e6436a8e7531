"""A trip can be followed: its sights are open, each night has a bed, and few days are bare."""

from datetime import date, datetime

import pytest

from elo import gazetteer
from elo.travel import routes
from elo.travel.guide import starter_guide
from tests.support.browser import chromium
from tests.unit.travel.test_as_a_traveler import LONDON, ROME, stops, trip
from tests.unit.travel.walk import city, usd

MOSCOW, NEW_YORK, BANGKOK = city("Moscow", "RU"), city("New York", "US"), city("Bangkok", "TH")


@pytest.mark.parametrize(
    ("place", "sight", "days"),
    [
        (BANGKOK, "Chatuchak Weekend Market", {"Sat", "Sun"}),
        (city("Chiang Mai", "TH"), "Sunday Walking Street", {"Sun"}),
    ],
)
def test_a_market_is_planned_on_its_day(place, sight, days):
    walk = trip(MOSCOW, place, "03-10", "03-22", budget=usd(5000))
    assert f"{date.fromisoformat(stops(walk)[sight]['day']):%a}" in days


@pytest.mark.parametrize(("origin", "place"), [(NEW_YORK, ROME), (MOSCOW, BANGKOK)])
def test_a_flight_that_would_land_at_night_leaves_later_and_lands_in_the_morning(origin, place):
    walk = trip(origin, place, "06-01", "06-08", budget=usd(5000))
    times = walk.steps["flight"]["timetable"]
    leaves, arrives = (datetime.fromisoformat(times[key]) for key in ("leaves", "arrives"))
    assert (leaves.day, arrives.day, arrives.hour) == (1, 2, 7)
    assert f"at {leaves.hour - 12}:00 PM, about" in walk.documents["itinerary"]
    assert "6\xa0nights: June 2 – June 8" in walk.documents["checklist"]


@pytest.mark.parametrize(
    ("name", "country"),
    [("Orlando", "US"), ("Bali", "ID"), ("Cancun", "MX"), ("Ubud", "ID"), ("New Delhi", "IN")],
)
def test_a_much_visited_place_has_a_plan(name, country):
    walk = trip(LONDON, city(name, country), "04-03", "04-12", budget=usd(7000))
    assert len(stops(walk)) >= 6


def test_the_guide_has_over_a_hundred_places_and_each_sight_is_a_days_outing_at_most():
    assert len(starter_guide()) > 100
    for entry in starter_guide():
        place = gazetteer.find(entry.city, entry.country)
        assert len(entry.sights) >= 5
        assert all(routes.hours_for(place, [sight]) <= 16 for sight in entry.sights), entry.city


def test_a_long_stay_gets_day_trips():
    walk = trip(LONDON, city("Tokyo", "JP"), "04-03", "04-17", budget=usd(9000))
    assert "Day trip to Kamakura" in stops(walk)
    assert walk.documents["itinerary"].count("Free day.") <= 2
    assert "shorten_stay" not in walk.options("suggestions")


def test_a_stay_with_many_bare_days_can_be_shortened_at_no_loss():
    walk = trip(LONDON, city("Porto", "PT"), "05-03", "05-17", budget=usd(5000))
    sights, offer = stops(walk).keys(), walk.options("suggestions")["shorten_stay"]
    assert "A shorter stay would cover them all" in walk.question("suggestions").text
    walk.change(offer.changes)
    assert stops(walk).keys() == sights
    assert f"${walk.steps['budget']['total']:,}" in offer.label
    assert "shorten_stay" not in walk.options("suggestions")


def test_free_days_are_no_fault_of_a_beach_holiday():
    walk = trip(
        LONDON, city("Phuket", "TH"), "12-01", "12-22", budget=usd(9000), interests=["beach"]
    )
    assert "shorten_stay" not in walk.options("suggestions")


def test_the_page_fits_a_phone_with_sums_in_millions():
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 320, "height": 640})
        for language, amount, currency in (("ru", 2_500_000, "RUB"), ("en", 400_000_000, "IDR")):
            budget = {"amount": amount, "currency": currency}
            walk = trip(
                MOSCOW, BANGKOK, "03-10", "03-30", language=language, travelers=6, budget=budget
            )
            page.set_content(walk.documents["trip-page"])
            overflows = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.id)"
            assert page.eval_on_selector_all("html, article", overflows) == []
