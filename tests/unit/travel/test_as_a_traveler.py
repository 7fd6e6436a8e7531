"""Particular trips, read as the people who would pay for them."""

import re
from datetime import date

import pytest
from icalendar import Calendar

from elo.domain.workflows.agent import Agent
from elo.travel import planner
from tests.unit.travel.walk import TODAY, Services, Walk, city, usd

LONDON, SYDNEY, ROME = city("London", "GB"), city("Sydney", "AU"), city("Rome", "IT")


def trip(origin, destination, start, end, **fields):
    dates = {"start_date": f"2027-{start}", "end_date": f"2027-{end}"}
    return Walk(origin=origin, destination=destination, **dates | fields)


def stops(walk):
    return {
        stop["sight"]["name"]["en"]: stop | {"day": day["weather"]["day"]}
        for day in walk.steps["itinerary"]["days"]
        for stop in day["stops"]
    }


def cost(walk, item):
    return walk.steps["budget"]["costs"][item]["amount"]


def events(walk):
    return {str(e["summary"]): e for e in Calendar.from_ical(walk.documents["calendar"]).events}


def test_no_night_is_paid_for_in_the_air():
    walk = trip(LONDON, SYDNEY, "04-05", "04-09")
    first_day, second_day = walk.documents["itinerary"].split("## Day")[1:3]
    assert "Check in" not in first_day
    assert "Check in" in second_day
    assert "3\xa0nights: April 6 – April 9" in walk.documents["checklist"]
    assert "leave at 12:00 PM on April 5 and fly home on April 9" in walk.documents["trip-summary"]
    nearby = trip(city("Melbourne", "AU"), SYDNEY, "04-06", "04-09")
    assert all(cost(walk, item) == cost(nearby, item) for item in ("hotel", "food", "car"))
    (home,) = [event for name, event in events(walk).items() if name.startswith("Back home")]
    assert home.start == date(2027, 4, 10)


def test_a_trip_too_short_for_its_flights_pauses_at_the_budget_and_can_be_made_longer():
    walk = trip(LONDON, SYDNEY, "04-05", "04-06", budget=usd(3000))
    assert walk.steps["budget"]["status"] == "proceed"
    assert "too short" in walk.question("budget").text
    offer = walk.options("budget")["upgrade_stay"]
    walk.change(offer.changes)
    assert not walk.steps["budget"]["is_too_short"]
    assert f"${walk.steps['budget']['total']:,}" in offer.label


def test_hours_at_the_airports_count_as_hours_on_the_way():
    walk = trip(LONDON, city("Singapore", "SG"), "04-09", "04-11", budget=usd(3000))
    assert "36\xa0hours on the way, counting the airports, for 29" in walk.question("budget").text
    assert not trip(LONDON, ROME, "04-09", "04-10").steps["budget"]["is_too_short"]


def test_a_cut_never_makes_a_trip_too_short():
    walk = trip(LONDON, SYDNEY, "04-05", "04-19", budget=usd(100))
    walk.change(walk.options("budget")["reduce_scope"].changes)
    assert not walk.steps["budget"]["is_too_short"]


def test_the_approved_money_buys_the_main_sights():
    fields = {"travelers": 3, "budget": {"amount": 100_000, "currency": "RUB"}}
    route = city("Moscow", "RU"), city("Istanbul", "TR")
    walk = trip(*route, "05-01", "05-08", interests=["history"], **fields)
    assert {"Topkapı Palace", "Hagia Sophia"} <= stops(walk).keys()
    assert sum(stop["cost"] for stop in stops(walk).values()) == cost(walk, "activities")
    assert walk.documents["itinerary"].count("Free day.") <= 2


def test_what_the_overview_leads_with_is_planned():
    walk = trip(LONDON, city("Paris", "FR"), "12-15", "12-16", interests=["art"], budget=usd(900))
    assert walk.steps["suggestions"]["points"]["activities"].startswith("Louvre")
    assert "Louvre" in stops(walk)


@pytest.mark.parametrize(
    ("passport", "destination", "named", "site", "due"),
    [
        (
            "IN",
            city("Lisbon", "PT"),
            "Schengen visa",
            "home-affairs.ec.europa.eu",
            date(2027, 7, 3),
        ),
        ("DE", city("Miami", "US"), "ESTA", "esta.cbp.dhs.gov", date(2027, 8, 2)),
        ("US", LONDON, "UK ETA", "gov.uk/eta", date(2027, 8, 2)),
        ("IN", city("Miami", "US"), "B-2", "travel.state.gov", date(2027, 4, 4)),
    ],
)
def test_the_visa_is_named_and_is_the_first_dated_item(passport, destination, named, site, due):
    walk = trip(city("Delhi", "IN"), destination, "10-01", "10-08", passport=passport)
    first = walk.documents["checklist"].split("## ")[1]
    assert first.startswith(f"Entry papers: by {due:%B} {due.day}, 2027")
    (event,) = [event for name, event in events(walk).items() if name.startswith("Entry papers")]
    assert event.start == due
    for text in (first, walk.question("suggestions").text, event["description"]):
        assert named in text
        assert site in text


def test_a_visa_that_is_overdue_is_due_today_with_a_warning():
    walk = trip(city("Delhi", "IN"), ROME, "03-20", "03-27")
    checklist = walk.documents["checklist"]
    assert "Entry papers: by March 1, 2027" in checklist
    for text in (checklist, walk.question("suggestions").text, walk.documents["trip-summary"]):
        assert "Time is short for a visa" in text
    purchases = re.findall(r"(?:Book flights|Book 1|: book for).*", checklist)
    assert len(purchases) > 2
    assert all("you have the visa" in line for line in purchases)


@pytest.mark.parametrize(
    ("passport", "start", "is_late"),
    [("IN", "05-29", True), ("IN", "05-30", False), ("US", "03-03", True), ("US", "03-04", False)],
)
def test_a_visa_is_late_much_sooner_than_an_authorization(passport, start, is_late):
    walk = trip(ROME, LONDON, start, "06-01", passport=passport)
    assert ("Time is short" in walk.question("suggestions").text) == is_late


def test_childrens_passports_are_due_two_months_before_the_visa_that_needs_them():
    walk = trip(city("Delhi", "IN"), ROME, "10-01", "10-08", travelers=3, child_ages=[4])
    assert re.findall("## (.*)", walk.documents["checklist"])[:2] == [
        "Children's passports: by May 4, 2027",
        "Entry papers: by July 3, 2027",
    ]


def test_the_overview_says_what_would_disappoint():
    fields = {"travelers": 3, "child_ages": [7], "interests": ["beach"]}
    route = city("Moscow", "RU"), city("Barcelona", "ES")
    points = trip(*route, "04-10", "04-14", **fields).steps["suggestions"]["points"]
    assert points["activities"].startswith("Sagrada Família")
    assert "too cool for the beach" in points["activities"]
    assert "expect a change of planes" in points["flights"]
    summer = trip(LONDON, route[1], "07-10", "07-14", **fields).question("suggestions").text
    assert "too cool" not in summer
    assert "change of planes" not in summer


def test_a_citys_landmark_is_promised_whatever_the_interests():
    fields = {"interests": ["nature", "food"], "budget": usd(4000)}
    walk = trip(LONDON, city("Rio de Janeiro", "BR"), "11-01", "11-04", **fields)
    assert "Christ the Redeemer" in walk.steps["suggestions"]["points"]["activities"]


@pytest.mark.parametrize("family", [{}, {"travelers": 4, "child_ages": [3, 9]}])
def test_timed_tickets_are_booked_early_and_a_shared_one_is_paid_once(family):
    walk = trip(city("Milan", "IT"), ROME, "06-10", "06-15", **family)
    colosseum, forum = (stops(walk)[name] for name in ("Colosseum", "Roman Forum"))
    assert (forum["day"], forum["cost"]) == (colosseum["day"], 0)
    assert colosseum["cost"] == (50 if family else 40)
    first = walk.documents["checklist"].split("## ")[1]
    assert first.startswith("Timed tickets: by April 11, 2027")
    assert "Colosseum: book for June" in first


def test_rental_days_are_in_a_row():
    walk = trip(city("Denver", "US"), city("Los Angeles", "US"), "07-01", "07-09")
    days = walk.documents["itinerary"].split("## Day")
    first, last = (next(n for n, d in enumerate(days) if w in d) for w in ("Pick up", "Return the"))
    assert (last - first + 1, walk.steps["car"]["rental_days"]) == (2, 2)
    assert [n for n, day in enumerate(days) if "by rental car" in day] == [first, last]


def test_children_shape_rooms_tickets_sights_and_papers():
    route = LONDON, city("Tokyo", "JP"), "05-01", "05-16"
    adults = trip(*route, travelers=4, budget=usd(20_000))
    family = trip(*route, travelers=4, budget=usd(20_000), children=2, child_ages=[1, 9])
    assert "2\xa0adults and 2\xa0children (aged 1, 9)" in family.question("suggestions").text
    assert "Book 2\xa0rooms" in adults.documents["checklist"]
    assert "Book 1\xa0room " in family.documents["checklist"]
    assert all(cost(family, item) < cost(adults, item) for item in adults.steps["budget"]["costs"])
    assert stops(adults).keys() - stops(family).keys() == {"Golden Gai"}
    assert "Each child needs their own passport" in family.documents["checklist"]
    assert "Each child" not in adults.documents["checklist"]


def test_a_child_of_unknown_age_is_said_to_be_assumed_small_and_teenagers_need_a_room():
    assert "I assume under 12" in Walk(travelers=4, children=2).question("suggestions").text
    assert "Book 2\xa0rooms" in Walk(travelers=4, child_ages=[14, 16]).documents["checklist"]


def test_the_page_draws_each_route_and_the_budget_and_loads_nothing():
    walk = trip(LONDON, city("Tokyo", "JP"), "05-01", "05-08")
    page, days = walk.documents["trip-page"], walk.steps["itinerary"]["days"]
    assert page.count('<svg class="route"') == sum(bool(day["stops"]) for day in days) > 0
    assert page.count("<circle") == len(stops(walk))
    assert len(re.findall(r'<rect width="\d+%"', page)) == 5
    assert not re.search(r'src=|url\(|href="[^#]', page)
    assert "| +81 |" in walk.documents["contacts"]


@pytest.mark.parametrize("checkpoint", ["budget", "suggestions"])
def test_outputs_stored_without_the_newer_keys_still_make_a_plan(checkpoint):
    walk = trip(LONDON, SYDNEY, "04-05", "04-09")
    steps = walk.steps
    del steps["flight"]["timetable"], steps["budget"]["plan"], steps["budget"]["is_too_short"]
    steps["hotel"]["stay"] = {
        "start": "2027-04-05", "end": "2027-04-09", "travelers": 2, "comfort": "standard",
    }  # fmt: skip
    names = list(planner.steps)
    for name in names[names.index(checkpoint) + 1 :]:
        step, walk.agents[name] = planner.steps[name], Agent(TODAY, Services())
        steps[name] = step.call(step.inputs(walk.held), walk.agents[name])
    assert 0 < sum(stop["cost"] for stop in stops(walk).values()) <= cost(walk, "activities")
    assert min(stop["day"] for stop in stops(walk).values()) > "2027-04-06"
    assert len(walk.documents) == 10
