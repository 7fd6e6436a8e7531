"""300 seeded trips, and the rules that each plan must keep."""

import csv
import random
import re
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from typing import get_args
from zoneinfo import ZoneInfo

from elo import gazetteer
from elo.travel import pricing, tables
from elo.travel.guide import Sight, starter_guide
from elo.travel.sightseeing import ticket_price
from elo.travel.steps.currency import Exchange
from elo.travel.trip import COMFORTS, Interest, Stay
from elo.travel.wording import Wording
from tests.unit.travel.walk import TODAY, Walk, city

WEST_OF_THE_LINE = [("Auckland", "NZ"), ("Apia", "WS"), ("Sydney", "AU"), ("Tokyo", "JP")]
EAST_OF_THE_LINE = [("Honolulu", "US"), ("Los Angeles", "US")]


def random_route(dice, large, guided):
    if dice.random() < 0.15:
        return dice.sample([dice.choice(WEST_OF_THE_LINE), dice.choice(EAST_OF_THE_LINE)], 2)
    place = dice.choice(dice.choice([large, guided, guided]))
    origins = [each for each in large if each != place]
    if dice.random() < 0.3:
        origins = sorted(origins, key=lambda each: gazetteer.distance_km(each, place))[:4]
    return [(each.name, each.country) for each in (dice.choice(origins), place)]


def random_trip(dice, large, guided):
    origin, place = random_route(dice, large, guided)
    start = TODAY + timedelta(dice.randrange(365))
    currency = dice.choice(["USD", "EUR", "RUB", gazetteer.country(origin[1]).currency])
    amount = round(dice.choice([500, 3000, 8000, 30_000]) * tables.rate(currency)[0])
    ages = [dice.randrange(18) for _ in range(dice.choice([0, 0, 1, 3]))]
    return {
        "origin": city(*origin),
        "destination": city(*place),
        "start_date": str(start),
        "end_date": str(start + timedelta(dice.randint(1, dice.choice([3, 10, 31])))),
        "travelers": dice.randint(1, 4) + len(ages),
        "children": len(ages),
        "child_ages": dice.choice([ages, ages, None]),
        "budget": {"amount": amount, "currency": currency},
        "interests": dice.sample(get_args(Interest), dice.randrange(4)),
        "passport": dice.choice([None, None, "US"]),
        "comfort": dice.choice([None, *COMFORTS]),
    }


def landing(walk, trip):
    here, there = (
        ZoneInfo(walk.steps["advisory"][e]["timezone"]) for e in ("origin", "destination")
    )
    leaves = datetime.fromisoformat(walk.steps["flight"]["timetable"]["leaves"]).replace(
        tzinfo=here
    )
    assert str(leaves.date()) == trip["start_date"]
    return (leaves.astimezone(UTC) + timedelta(hours=walk.steps["flight"]["hours"])).astimezone(
        there
    )


def check_research(walk, trip):
    is_domestic = trip["origin"]["country"] == trip["destination"]["country"]
    assert (walk.steps["immigration"]["rule"] == "domestic") == is_domestic
    assert all(
        -45 < d["low"] <= d["high"] < 50 for d in walk.steps["destination"]["weather"]["days"]
    )
    if airports := walk.steps["flight"]["airports"]:
        assert walk.steps["flight"]["km"] >= 300
        assert all(airport["km_from_centre"] < 300 for airport in airports)


def check_budget(walk, trip):
    budget, limit = walk.steps["budget"], trip["budget"]["amount"]
    assert all(0 <= c["low"] <= c["amount"] <= c["high"] for c in budget["costs"].values())
    assert budget["total"] == sum(cost["amount"] for cost in budget["costs"].values()) > 0
    assert (budget["status"] == "too_low") == (budget["total"] > 1.5 * limit)
    assert (budget["status"] == "excess") == (limit > 2 * budget["total"])
    goes_on = budget["status"] == "proceed" and not budget["is_too_short"]
    assert (walk.question("budget") is None) == goes_on
    assert walk.question("suggestions").text.count("•") == 7
    assert not budget["cut"] or budget["cut"]["total"] <= limit < budget["total"]


def check_nothing_is_in_the_air(walk, trip):
    lands, end = landing(walk, trip), date.fromisoformat(trip["end_date"])
    stay = Stay(**walk.steps["hotel"]["stay"])
    assert lands.hour >= 7
    assert stay.nights == max((end - lands.date()).days, 0)
    assert bool(walk.steps["budget"]["costs"]["hotel"]["amount"]) == bool(stay.nights)
    assert walk.steps["budget"]["is_too_short"] or stay.nights
    days = {date.fromisoformat(d["weather"]["day"]): d for d in walk.steps["itinerary"]["days"]}
    assert (min(days), max(days)) == (min(stay.sets_out, lands.date()), end)
    for when, day in days.items():
        assert not any(f"{when:%a}".lower() in stop["sight"]["closed"] for stop in day["stops"])
        assert day["is_arrival"] == (when == lands.date())
        assert f"DTSTART;VALUE=DATE:{when:%Y%m%d}" in walk.documents["calendar"]
        if when < lands.date():
            assert not (day["stops"] or day["theme"] or day["has_car"])
        elif when == lands.date() and day["stops"]:
            assert lands.hour + sum(stop["sight"]["hours"] for stop in day["stops"]) < 19
    driven = [when for when, day in days.items() if day["has_car"]]
    assert len(driven) == walk.steps["car"]["rental_days"]
    assert not driven or (driven[-1] - driven[0]).days == len(driven) - 1


def check_one_plan(walk, trip, language):
    budget, activities = walk.steps["budget"], walk.steps["activities"]
    stops = [stop for day in walk.steps["itinerary"]["days"] for stop in day["stops"]]
    planned = [stop["sight"]["name"][language] for stop in stops]
    assert len(planned) == len(set(planned))
    assert not (trip["children"] and any(stop["sight"]["adults_only"] for stop in stops))
    if not activities["sources"]:
        assert not planned
        return
    named = re.split(
        r"; |\. (?=About|No tickets|На билеты|Билеты)",
        walk.steps["suggestions"]["points"]["activities"],
    )
    assert not planned or (set(named[:-1]) <= set(planned) and named[:-1])
    assert sum(stop["cost"] for stop in stops) == budget["costs"]["activities"]["amount"]
    heads = pricing.adult_equivalents(Stay(**walk.steps["hotel"]["stay"]), "ticket")
    for dropped in activities["beyond_budget"]:
        price = ticket_price(Sight(**dropped), Exchange(**walk.steps["currency"])) * heads
        assert round(price) > max(budget["limit"] - budget["total"], 0)


def check_figures(walk, language):
    budget, documents = walk.steps["budget"], walk.documents
    texts = [documents[name] for name in ("trip-summary", "budget-tracker", "trip-page")]
    texts += [asked.text for step in ("budget", "suggestions") if (asked := walk.question(step))]
    amounts = [*(cost["amount"] for cost in budget["costs"].values()), budget["total"]]
    shown = {amount: Wording(language).money(amount, budget["currency"]) for amount in amounts}
    assert all(shown[amount] in text for amount in amounts if amount for text in texts)
    assert shown[budget["total"]] in walk.agents["documents"].said
    if tickets := budget["costs"]["activities"]["amount"]:
        assert shown[tickets] in documents["itinerary"]
    _, *rows = csv.reader(documents["budget-sheet"].splitlines())
    assert [int(row[1]) for row in rows] == amounts
    assert not [name for name, text in documents.items() if "None" in text]


def test_every_trip_keeps_the_plans_invariants_or_is_blocked_for_a_stated_reason():
    dice, seen = random.Random(2027), Counter()
    large = [place for place in gazetteer.cities() if place.population > 1_000_000]
    guided = [gazetteer.find(entry.city, entry.country) for entry in starter_guide()]
    for number in range(300):
        trip, language = random_trip(dice, large, guided), ("en", "ru")[number % 2]
        print(trip)  # the last one shown is the one that failed
        walk = Walk(language, **trip)
        advisory = walk.steps["advisory"]
        must_stop = not advisory or (advisory["level"], advisory["passport"]) == (4, "US")
        assert bool(walk.blocked) == must_stop
        if must_stop:
            assert "4" in walk.blocked if advisory else trip["origin"] == trip["destination"]
            continue
        check_research(walk, trip)
        check_budget(walk, trip)
        check_nothing_is_in_the_air(walk, trip)
        check_one_plan(walk, trip, language)
        check_figures(walk, language)
        seen[walk.steps["budget"]["status"]] += 1
        seen[(landing(walk, trip).date() - date.fromisoformat(trip["start_date"])).days] += 1
        seen["too short"] += walk.steps["budget"]["is_too_short"]
        seen["by land"] += not walk.steps["flight"]["airports"]
        seen["dropped"] += bool(walk.steps["activities"]["beyond_budget"])
    print(seen)
    assert set(+seen) >= {
        "too_low",
        "proceed",
        "excess",
        "too short",
        "by land",
        "dropped",
        -1,
        0,
        1,
    }
