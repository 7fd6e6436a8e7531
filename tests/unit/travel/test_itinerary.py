from datetime import date

import pytest

from elo.domain.workflows.agent import ModelUnavailable
from tests.unit.travel.walk import Walk, city, usd

OMSK = city("Omsk", "RU")


def sight(name, east=0.0, **fields):
    """In Salt Lake City; a hundredth of a degree east is about 0.85 km."""
    place = {"latitude": 40.761, "longitude": -111.891 + east}
    return {"name": name, "hours": 1, "usd": 0} | place | fields


def guided(*sights, **fields):
    guide = [city("Salt Lake City", "US") | {"sights": list(sights)}]
    return Walk(data={"guide": guide}, **fields)


def visits(walk):
    days = walk.steps["itinerary"]["days"]
    return [[s["sight"]["name"]["en"] for s in day["stops"]] for day in days if day["stops"]]


def test_near_sights_share_a_day():
    walk = guided(sight("A"), sight("X", 0.5), sight("B", 0.01), sight("Y", 0.51))
    assert [sorted(day) for day in visits(walk)] == [["A", "B"], ["X", "Y"]]


def test_a_days_stops_are_ordered_to_cut_travel():
    corners = {"A": (0, 0.01), "C": (0.02, 0.03), "B": (0, 0.03), "D": (0.02, 0.01)}
    walk = guided(*(sight(n, e, latitude=40.761 + north) for n, (north, e) in corners.items()))
    assert visits(walk) in ([list("ABCD")], [list("DCBA")])


def test_transport_follows_the_distance():
    walk = guided(sight("near", 0.005), sight("across town", 0.12), sight("far", 0.9))
    stops = [stop for day in walk.steps["itinerary"]["days"] for stop in day["stops"]]
    assert [stop["leg"]["mode"] for stop in stops][::2] == ["walk", "car"]
    walk.change({"trip.comfort": "economy"})
    stops = [stop for day in walk.steps["itinerary"]["days"] for stop in day["stops"]]
    assert [stop["leg"]["mode"] for stop in stops] == ["walk", "transit", "excursion"]


def test_interests_come_first_when_time_is_short():
    sights = (
        sight("Gallery", hours=6, interests=["art"]),
        sight("Mall", hours=6, interests=["shopping"]),
    )
    assert visits(guided(*sights, interests=["shopping"], end_date="2027-12-07")) == [["Mall"]]


def test_a_seasonal_sight_is_visited_only_in_its_months():
    walk = guided(sight("Rink", months=[1]), sight("Pool", months=[7]), end_date="2028-01-03")
    (day,) = [day for day in walk.steps["itinerary"]["days"] if day["stops"]]
    assert visits(walk) == [["Rink"]]
    assert day["weather"]["day"].startswith("2028-01")


def weekdays(walk):
    days = (day for day in walk.steps["itinerary"]["days"] if day["stops"])
    return [f"{date.fromisoformat(day['weather']['day']):%a}" for day in days]


def test_a_sight_is_visited_on_a_day_when_it_is_open():
    fair = sight("Fair", closed=["Monday", "Tuesday", "Wed", "fri", "sat", "sun"])
    assert weekdays(guided(fair)) == ["Thu"]
    assert weekdays(guided(fair, end_date="2027-12-08")) == []


def test_an_unlisted_museum_is_not_risked_on_a_monday_nor_any_on_a_holiday():
    assert weekdays(guided(sight("Museum", usd=None, interests=["museums"]))) != ["Mon"]
    christmas = {"start_date": "2027-12-23", "end_date": "2027-12-27"}  # the 24th is kept too
    assert weekdays(guided(sight("Museum", indoor=True), **christmas)) == ["Sun"]


def test_a_dear_sight_is_planned_only_when_the_budget_has_room():
    heliski = sight("Heliski", usd=900)
    assert "Heliski" in guided(heliski).documents["itinerary"].split("If you can spend more")[1]
    assert visits(guided(heliski, budget=usd(9000))) == [["Heliski"]]


def test_a_sight_listed_twice_is_visited_once():
    assert visits(guided(sight("Zoo"), sight("zoo", 0.3))) == [["Zoo"]]


def test_a_day_trip_has_sights_and_no_hotel():
    walk = Walk(origin=city("Provo", "US"), end_date="2027-12-05", budget=usd(300))
    assert len(visits(walk)) == 1
    assert walk.steps["budget"]["costs"]["hotel"]["amount"] == 0


@pytest.mark.parametrize(
    "fields",
    [{"origin": city("Kazan", "RU"), "destination": OMSK}, {"data": {"starter_guide": False}}],
)
def test_without_a_guide_days_are_themed_and_the_customer_is_told(fields):
    walk = Walk(interests=["food"], **fields)
    assert visits(walk) == []
    assert walk.steps["itinerary"]["days"][1]["theme"] == "food"
    assert "I know no sights in this city" in walk.documents["itinerary"]


def test_a_models_sights_are_labelled_and_those_elsewhere_left_out():
    def model(prompt):
        shared = {"interests": [], "indoor": True, "hours": 2, "name_ru": "Место"}
        here = {"name_en": "Fortress", "latitude": 54.99, "longitude": 73.37}
        away = {"name_en": "Louvre", "latitude": 48.86, "longitude": 2.34}
        tip = {"text": "Stay near the river."}
        return {"sights": [shared | here, shared | away]} if "sights" in prompt else tip

    walk = Walk(origin=city("Kazan", "RU"), destination=OMSK, model=model)
    assert visits(walk) == [["Fortress"]]
    assert "a language model, unverified" in walk.documents["itinerary"]
    assert "Stay near the river. (a language model" in walk.documents["info-sheet"]


def test_a_failing_model_changes_nothing_but_the_warnings():
    def model(_prompt):
        raise ModelUnavailable("it hung")

    route = {"origin": city("Kazan", "RU"), "destination": OMSK}
    walk = Walk(model=model, **route)
    assert walk.documents == Walk(**route).documents
    warned = {name for name, agent in walk.agents.items() if "it hung" in "".join(agent.warnings)}
    assert warned == {"hotel", "car", "activities"}


def test_a_misspelt_city_in_the_tenants_guide_is_reported():
    assert "Salt Lake Sity" in Walk(data={"guide": [city("Salt Lake Sity", "US")]}).warnings[0]
