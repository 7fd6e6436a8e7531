import pytest

from elo import gazetteer
from elo.travel import tables
from elo.travel.airports import airport_for
from elo.travel.trip import Place
from tests.unit.travel.walk import Walk, city, usd

MOSCOW, BERLIN, PARIS = city("Moscow", "RU"), city("Berlin", "DE"), city("Paris", "FR")


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("fields", "clue"),
    [
        ({"destination": city("Atlantis", "GR")}, "Atlantis"),
        ({"origin": city("Gotham", "ZZ")}, "Gotham"),
        ({"destination": city("Charlotte", "US")}, ""),
        ({"destination": "Paris"}, ""),
        ({"origin": None}, ""),
        ({"passport": "Narnia"}, ""),
        ({"end_date": "2027-12-01"}, "2027"),
        ({"start_date": "2027-01-01", "end_date": "2027-01-05"}, "2027"),
        ({"end_date": "2028-12-01"}, "90"),
        ({"start_date": "9999-12-30", "end_date": "9999-12-31"}, "9999"),
        ({"start_date": "soon"}, ""),
        ({"travelers": 0}, "50"),
        ({"travelers": -2}, "50"),
        ({"travelers": 10**9}, "50"),
        ({"budget": usd(0)}, ""),
        ({"budget": usd(float("nan"))}, ""),
        ({"budget": None}, ""),
        ({"budget": {"amount": 5, "currency": "DOGE"}}, "DOGE"),
    ],
)
def test_an_impossible_trip_gets_a_question(language, fields, clue):
    walk = Walk(language, **fields)
    assert walk.blocked.endswith("?")
    assert clue in walk.blocked
    assert "suggestions" not in walk.steps


@pytest.mark.parametrize(
    ("origin", "passport", "policy", "stops"),
    [
        (city("Boston", "US"), None, None, True),
        (BERLIN, "US", None, True),
        (city("Kazan", "RU"), "US", None, True),
        (BERLIN, None, None, False),
        (BERLIN, None, "stop_all", True),
        (city("Boston", "US"), None, "warn", False),
    ],
)
def test_level_4_stops_us_passports_and_warns_others(origin, passport, policy, stops):
    walk = Walk(origin=origin, destination=MOSCOW, passport=passport, data={"level_4": policy})
    assert bool(walk.blocked) == stops
    assert "Level 4" in (walk.blocked or walk.question("suggestions").text)
    assert list(walk.steps) == ["advisory"] or not stops


def test_a_citizen_at_home_gets_no_foreign_warning():
    walk = Walk(origin=city("Kazan", "RU"), destination=MOSCOW, data={"level_4": "stop_all"})
    assert not walk.blocked
    assert not walk.warnings


def test_a_missing_advisory_or_visa_rule_is_unknown_and_says_where_to_check():
    sheet = Walk(origin=city("Lagos", "NG"), destination=city("Boston", "US")).documents[
        "info-sheet"
    ]
    assert "advisory level is unknown" in sheet
    assert "Unknown. Ask the destination's consulate" in sheet
    assert "No visa" not in sheet


def test_an_assumed_passport_is_said_to_be_assumed():
    assert "assumed" in Walk(destination=PARIS).steps["suggestions"]["points"]["visa"]
    stated = Walk(destination=PARIS, passport="IN")
    assert stated.steps["immigration"]["rule"] == "required"
    assert "assumed" not in stated.steps["suggestions"]["points"]["visa"]


def test_a_stay_past_the_visa_free_days_is_warned_of():
    def overview(end):
        return Walk(destination=PARIS, start_date="2027-06-01", end_date=end).question(
            "suggestions"
        )

    assert "longer than" not in overview("2027-08-29").text  # the 90th day
    assert "longer than" in overview("2027-08-30").text


def test_packing_follows_weather_and_interests():
    winter = Walk(interests=["skiing", "beach"]).documents["packing-list"]
    tropics = Walk(destination=city("Phuket", "TH"), interests=["skiing", "beach"])
    summer = tropics.documents["packing-list"]
    for cold, hot in [("Warm coat", "Sunscreen"), ("Ski jacket", "Swimwear")]:
        assert cold in winter and cold not in summer
        assert hot in summer and hot not in winter


def test_the_best_months_follow_the_hemisphere():
    assert 7 in Walk(destination=city("Oslo", "NO")).steps["destination"]["best_months"]
    assert 2 in Walk(destination=city("Hobart", "AU")).steps["destination"]["best_months"]


def test_a_public_holiday_is_noted_on_its_day():
    walk = Walk(destination=PARIS, start_date="2027-07-12", end_date="2027-07-16")
    assert [holiday["day"] for holiday in walk.steps["destination"]["holidays"]] == ["2027-07-14"]
    assert "Public holiday" in walk.documents["itinerary"].split("## Day 3")[1].split("## ")[0]


def test_every_currency_in_use_has_a_bundled_rate():
    used = {country.currency for country in gazetteer.countries()} - {""}
    assert not [currency for currency in used if not tables.rate(currency)]


def test_every_priced_city_is_still_in_the_gazetteer():
    listed = [(n, code) for code, names in tables.entries("prices").items() for n in names]
    assert not [place for place in listed if place[0] != "*" and not gazetteer.find(*place)]


@pytest.mark.parametrize(
    ("name", "country", "code"),
    [("Istanbul", "TR", "IST"), ("New York", "US", "JFK"), ("Osaka", "JP", "KIX"),
     ("London", "GB", "LHR"), ("Bishkek", "KG", "BSZ"), ("Monaco", "MC", "NCE"),
     ("Jamestown", "SH", "HLE")],
)  # fmt: skip
def test_a_city_is_served_by_its_main_airport(name, country, code):
    assert airport_for(Place.of(gazetteer.find(name, country))).code == code


def test_a_short_hop_is_not_flown():
    walk = Walk(origin=city("Brussels", "BE"), destination=PARIS)
    assert walk.steps["flight"]["airports"] is None
    assert "No flight needed" in walk.question("suggestions").text


def test_estimates_follow_distance_prices_and_party_size():
    def cost(step, **fields):
        return Walk(**fields).steps[step]["cost"]["usd"]

    assert cost("flight", destination=city("Sydney", "AU")) > cost("flight", destination=PARIS)
    assert cost("flight", travelers=4) == pytest.approx(2 * cost("flight"), abs=1)
    assert cost("hotel", travelers=3) == 2 * cost("hotel", travelers=1)
    assert cost("hotel", destination=PARIS) > 2 * cost("hotel", destination=city("Hanoi", "VN"))


def test_an_unlisted_countrys_prices_come_from_the_model_and_else_are_assumed():
    def prices(model):
        walk = Walk(destination=city("San Juan", "PR"), model=model)
        level = walk.steps["destination"]["prices"]
        return level["source"]["kind"], level["room"][0], bool(walk.agents["destination"].warnings)

    assert prices(lambda _: {"room_usd": 210, "meals_usd": 60}) == ("model", 210, False)
    assert prices(lambda _: {"room_usd": -1, "meals_usd": 60}) == ("assumption", 110, True)
    assert prices(None) == ("assumption", 110, False)
