from datetime import timedelta

import pytest

from elo import gazetteer
from elo.settings import settings
from tests.support.http import HttpStub, Reply, in_turn
from tests.unit.travel.walk import TODAY, Walk, city

URLS = {
    "state_department": "ELO_ADVISORIES_URL",
    "tavily": "ELO_TAVILY_URL",
    "passport_index": "ELO_VISA_MATRIX_URL",
    "open_meteo": "ELO_OPEN_METEO_URL",
    "frankfurter": "ELO_FRANKFURTER_URL",
    "travelpayouts": "ELO_TRAVELPAYOUTS_URL",
    "wikidata": "ELO_WIKIDATA_URL",
}
CODES = [country.code for country in gazetteer.countries()][:120]
SOON = {"start_date": str(TODAY + timedelta(10)), "end_date": str(TODAY + timedelta(18))}
PARIS = SOON | {"destination": city("Paris", "FR")}


def advisory(name, level, fips="", updated="2027-02-01"):
    return {"Title": f"{name} - Level {level}: Advice", "Category": [fips], "Updated": updated}


def advisories(*extra):
    names = (gazetteer.country(code).name_in("en") for code in CODES)
    return Reply(json=[*extra, *(advisory(name, 1, updated="2026-01-01") for name in names)])


def forecast(rain=0.0, high=21.5):
    days = [str(TODAY + timedelta(offset)) for offset in range(16)]
    daily = {"temperature_2m_max": [high] * 15 + [None], "temperature_2m_min": [11.0] * 16}
    rains = rain if isinstance(rain, list) else [rain] * 16
    return Reply(json={"daily": {"time": days, "precipitation_sum": rains, **daily}})


def rates(euro):
    return Reply(json=[{"date": "2027-02-26", "base": "USD", "quote": "EUR", "rate": euro}])


def tickets(*prices):
    return Reply(json={"success": True, "currency": "usd", "data": [{"price": p} for p in prices]})


def sights(*rows):
    cells = (
        {
            "place": name,
            "en": name,
            "kind": f"http://www.wikidata.org/entity/{kind}",
            "point": point,
        }
        for name, kind, point in rows
    )
    bindings = [{key: {"value": value} for key, value in row.items()} for row in cells]
    return Reply(json={"results": {"bindings": bindings}})


GOOD = {
    "state_department": advisories(advisory("France Travel Advisory", 3)),
    "tavily": Reply(json={"results": [{"title": "Rail\n\0strike", "url": "https://news.test/a"}]}),
    "passport_index": Reply(body="Passport,FR\n" + "".join(f"{c},eta\n" for c in [*CODES, "US"])),
    "open_meteo": forecast(),
    "frankfurter": rates(0.8),
    "travelpayouts": tickets(700, 500, 600),
    "wikidata": sights(("Cernuschi Museum", "Q207694", "Point(2.3124 48.8796)")),
}
EMPTY = {
    "state_department": Reply(json=[]),
    "passport_index": Reply(body="Passport,FR\n"),
    "open_meteo": Reply(json={"daily": dict.fromkeys(forecast().json["daily"], ())}),
    "frankfurter": Reply(json=[]),
    "travelpayouts": tickets(),
    "wikidata": sights(),
}
ABSURD = {
    "state_department": Reply(json=[advisory("France", 1)]),
    "tavily": Reply(json={"results": [{"title": "x", "url": "javascript:alert(1)"}]}),
    "passport_index": Reply(body="Passport,FR,DE\nUS,90\n"),
    "open_meteo": forecast(high=295.0),
    "frankfurter": rates(8000),
    "travelpayouts": tickets(-5),
    "wikidata": sights(("Far", "Q33506", "Point(48.88 2.31)"), ("Odd", "Q33506", "somewhere")),
}
BROKEN = {
    "error": Reply(500, json={"error": True}),
    "rate limit": Reply(429),
    "no body": Reply(),
    "html": Reply(body="<html>Just a moment</html>"),
    "wrong shape": Reply(json={"success": False, "results": 7, "daily": [None]}),
    "hang-up": Reply(hang_up=True),
    "hang": Reply(delay=60),
}


class Providers:
    """All seven behind one stub, each under its name."""

    def __init__(self, stub):
        self.stub, self.handlers = stub, {name: in_turn(reply) for name, reply in GOOD.items()}
        stub.handler = lambda request: self.handlers[request.path.split("/")[1]](request)

    def answer(self, **replies):
        self.handlers |= {name: in_turn(reply) for name, reply in replies.items()}

    def asked(self, name):
        return [request for request in self.stub.requests if request.path.startswith(f"/{name}/")]


@pytest.fixture
def live(monkeypatch):
    with HttpStub() as stub:
        for name, variable in URLS.items():
            monkeypatch.setenv(variable, f"{stub.url}/{name}")
        monkeypatch.setenv("ELO_LIVE_DATA", "1")
        monkeypatch.setenv("ELO_TAVILY_KEY", "tavily-secret")
        monkeypatch.setenv("ELO_TRAVELPAYOUTS_KEY", "fares-secret")
        yield Providers(stub)


def go_offline(monkeypatch):
    monkeypatch.delenv("ELO_LIVE_DATA")
    settings.cache_clear()


def test_live_answers_replace_bundled_ones_and_are_credited(live):
    walk = Walk(**PARIS, budget={"amount": 9000, "currency": "USD"})
    assert walk.warnings == []
    assert walk.steps["advisory"]["level"] == 3
    assert walk.steps["immigration"]["rule"] == "eta"
    assert walk.steps["currency"]["local_per_home"] == 0.8
    assert [walk.steps["flight"]["cost"][key] for key in ("low", "usd", "high")] == [
        1000,
        1200,
        1400,
    ]
    assert "Cernuschi Museum" in str(walk.steps["activities"]["sights"])
    for credit in (
        "State Department",
        "Passport Index, unofficial",
        "Open-Meteo.com",
        "Frankfurter",
        "Travelpayouts",
        "Wikidata",
    ):
        assert f"{credit}; live" in walk.documents["trip-page"]
    assert "Rail strike (https://news.test/a)" in walk.documents["info-sheet"]


def test_requests_follow_the_providers_contracts(live):
    Walk(**PARIS)
    (news,), (fares,) = live.asked("tavily"), live.asked("travelpayouts")
    assert (news.method, news.headers["Authorization"]) == ("POST", "Bearer tavily-secret")
    assert fares.headers["X-Access-Token"] == "fares-secret"
    assert (fares.query["origin"], fares.query["destination"]) == ("CLT", "PAR")
    assert "Point(2.3" in live.asked("wikidata")[0].query["query"]


def test_nothing_is_called_without_the_switch(live, monkeypatch):
    go_offline(monkeypatch)
    assert Walk(**PARIS).warnings == []
    assert live.stub.requests == []


def test_a_provider_that_needs_a_key_is_not_called_without_one(live, monkeypatch):
    monkeypatch.delenv("ELO_TAVILY_KEY")
    monkeypatch.delenv("ELO_TRAVELPAYOUTS_KEY")
    assert Walk(**PARIS).warnings == []
    assert live.asked("tavily") + live.asked("travelpayouts") == []


@pytest.mark.parametrize(
    "replies",
    [
        *(dict.fromkeys(URLS, reply) for reply in BROKEN.values()),
        EMPTY | {"tavily": Reply()},
        ABSURD,
    ],
    ids=[*BROKEN, "empty", "absurd"],
)
def test_bad_replies_give_the_offline_plan_and_a_warning_each(live, monkeypatch, replies):
    if replies["tavily"].delay:
        monkeypatch.setenv("ELO_PROVIDER_TIMEOUT", "0.1")
    live.answer(**replies)
    walk = Walk(**PARIS)
    go_offline(monkeypatch)
    assert walk.documents == Walk(**PARIS).documents
    assert len(walk.warnings) == len(URLS)
    assert "secret" not in str(walk.warnings)


def test_no_news_is_not_a_fault(live):
    live.answer(tavily=Reply(json={"results": []}))
    assert Walk(**PARIS).warnings == []


def test_a_domestic_trip_looks_up_no_visa(live):
    assert Walk(**SOON, passport="IN").steps["immigration"]["rule"] == "domestic"
    assert live.asked("passport_index") == []
    assert live.asked("open_meteo")


def test_the_forecast_covers_its_horizon_and_the_climate_the_rest(live):
    days = Walk(**PARIS).steps["destination"]["weather"]["days"]
    assert [day["is_forecast"] for day in days] == [True] * 5 + [False] * 4
    assert days[0]["high"] == 21.5


def test_a_trip_beyond_the_horizon_asks_for_no_forecast(live):
    Walk()
    assert live.asked("open_meteo") == []


def test_a_reduction_reuses_the_weather_for_15_minutes(live):
    walk = Walk(**SOON, budget={"amount": 1400, "currency": "USD"})
    assert "destination" in walk.change(walk.options("budget")["reduce_scope"].changes)
    assert len(live.asked("open_meteo")) == 1
    assert walk.services.lifetimes["travel:open_meteo:Salt Lake City, US"] == timedelta(minutes=15)


def test_a_failure_is_not_cached(live):
    live.handlers["open_meteo"] = in_turn(Reply(503), forecast())
    walk = Walk(**PARIS)
    walk.change({"trip.end_date": str(TODAY + timedelta(12))})
    assert walk.steps["destination"]["weather"]["days"][0]["is_forecast"]


def test_a_rainy_day_is_spent_indoors(live):
    live.answer(open_meteo=forecast(rain=[9.0 * (offset == 12) for offset in range(16)]))
    day = Walk(**PARIS).steps["itinerary"]["days"][2]
    assert {stop["sight"]["indoor"] for stop in day["stops"]} == {True}


def test_a_thin_route_is_retried_by_month(live):
    live.handlers["travelpayouts"] = in_turn(tickets(), tickets(450))
    assert Walk(**PARIS).steps["flight"]["cost"]["usd"] == 900
    assert live.asked("travelpayouts")[1].query["departure_at"] == "2027-03"


@pytest.mark.parametrize(
    ("place", "items", "level"),
    [
        (city("Zurich", "CH"), [advisory("Mainland China", 3, "CH")], 1),
        (city("Beijing", "CN"), [advisory("Mainland China", 3, "CH")], 3),
        (city("Yangon", "MM"), [advisory("Burma", 2, "BM")], 2),
        (city("Paris", "FR"), [advisory("France", 3), advisory("France", 4, updated="2020")], 3),
        (city("Gaza", "PS"), [advisory("Gaza", 4, "GZ"), advisory("West Bank", 3, "WE")], 4),
        (city("Damascus", "SY"), [], 4),  # dropped from the feed, so the bundled level stands
    ],
)
def test_advisories_are_matched_to_the_right_country(live, place, items, level):
    live.answer(state_department=advisories(*items))
    assert Walk(destination=place).steps["advisory"]["level"] == level


def test_a_sight_labelled_only_for_all_languages_is_found(live):
    reply = sights(("Cernuschi", "Q207694", "Point(2.3124 48.8796)"))
    (row,) = reply.json["results"]["bindings"]
    row["mul"] = row.pop("en")
    live.answer(wikidata=reply)
    assert (
        "Cernuschi"
        in Walk(**PARIS, budget={"amount": 9000, "currency": "USD"}).documents["itinerary"]
    )
    assert '"mul"' in live.asked("wikidata")[0].query["query"]
