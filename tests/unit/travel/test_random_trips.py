"""200 seeded trips between cities of over a million people, and the rules that each must keep."""

import csv
import random
from collections import Counter
from datetime import timedelta
from typing import get_args

from elo import gazetteer
from elo.travel import tables
from elo.travel.guide import starter_guide
from elo.travel.trip import COMFORTS, Interest
from elo.travel.wording import Words
from tests.unit.travel.walk import TODAY, Walk, city


def random_trip(dice, large, guided):
    origin, place = dice.choice(large), dice.choice(dice.choice([large, large, guided]))
    start = TODAY + timedelta(dice.randrange(365))
    currency = dice.choice(["USD", "EUR", "RUB", gazetteer.country(origin.country).currency])
    amount = round(dice.choice([500, 3000, 8000, 30_000]) * tables.rate(currency)[0])
    return {
        "origin": city(origin.name, origin.country),
        "destination": city(place.name, place.country),
        "start_date": str(start),
        "end_date": str(start + timedelta(dice.randrange(22))),
        "travelers": dice.randint(1, 6),
        "budget": {"amount": amount, "currency": currency},
        "interests": dice.sample(get_args(Interest), dice.randrange(4)),
        "passport": dice.choice([None, None, "US"]),
        "comfort": dice.choice([None, *COMFORTS]),
    }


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
    assert (walk.question("budget") is None) == (budget["status"] == "proceed")
    assert walk.question("suggestions").text.count("•") == 7


def check_days(walk, trip):
    days = walk.steps["itinerary"]["days"]
    dates = [day["weather"]["day"] for day in days]
    assert (dates[0], dates[-1]) == (trip["start_date"], trip["end_date"])
    assert len(set(dates)) == walk.documents["calendar"].count("BEGIN:VEVENT")
    assert all(day["stops"] or day["theme"] for day in days[1:-1])
    names = [stop["sight"]["name"]["en"] for day in days for stop in day["stops"]]
    assert len(names) == len(set(names))
    assert bool(walk.steps["activities"]["sources"]) >= bool(names)


def check_totals(walk, language):
    budget, documents = walk.steps["budget"], walk.documents
    total = Words(language).money(budget["total"], budget["currency"])
    texts = [documents[name] for name in ("trip-summary", "budget-tracker", "trip-page")]
    texts += [walk.question("suggestions").text, walk.agents["documents"].said]
    assert all(total in text for text in texts)
    _, *rows, last = csv.reader(documents["budget-sheet"].splitlines())
    assert sum(int(row[1]) for row in rows) == int(last[1]) == budget["total"]
    assert not [
        name for name, text in documents.items() if "None" in text.replace("None needed", "")
    ]


def test_every_trip_finishes_or_is_blocked_for_a_stated_reason():
    dice, outcomes = random.Random(2027), Counter()
    large = [place for place in gazetteer.cities() if place.population > 1_000_000]
    guided = [
        c for entry in starter_guide() if (c := gazetteer.find(entry.city, entry.country)) in large
    ]
    for number in range(200):
        trip, language = random_trip(dice, large, guided), ("en", "ru")[number % 2]
        print(trip)  # the last one shown is the one that failed
        walk = Walk(language, **trip)
        advisory = walk.steps["advisory"]
        must_stop = not advisory or (advisory["level"], advisory["passport"]) == (4, "US")
        assert bool(walk.blocked) == must_stop
        if must_stop:
            assert "4" in walk.blocked if advisory else trip["origin"] == trip["destination"]
            outcomes["blocked"] += 1
            continue
        check_research(walk, trip)
        check_budget(walk, trip)
        check_days(walk, trip)
        check_totals(walk, language)
        outcomes[walk.steps["budget"]["status"]] += 1
    print(outcomes)
    assert set(outcomes) == {"blocked", "too_low", "proceed", "excess"}
