from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from elo import gazetteer
from elo.domain.catalog.context_types import ContextType
from elo.domain.facts.entities import Doubt, Message
from elo.extraction.rules import rule_of
from elo.extraction.rules.base import Reading
from elo.extraction.rules.places.namesakes import option_for

GROUPS = yaml.safe_load(Path(__file__).with_name("place_cases.yaml").read_text("utf-8"))
CASES = [(group, text) for group in GROUPS for text in GROUPS[group]["cases"]]
ROUTE = {"to": "to", "from": "from"}


def stored(place):
    return dict(zip(("city", "country"), place.split("/"), strict=True))


def reading_of(text, asked=(), held=None, changed=(), options=ROUTE, language="en"):
    context_type = ContextType(
        code="trip",
        level="domain",
        description="A route",
        schema={"properties": {"to": {}, "from": {}}},
        rule={"use": "place", **options},
    )
    message = Message(
        text=text,
        sent_at=datetime(2028, 1, 1, tzinfo=UTC),
        language=language,
        asked=[f"trip.{field}" for field in asked],
        context={"trip": {field: stored(place) for field, place in (held or {}).items()}},
        last_changed=[f"trip.{field}" for field in changed],
    )
    return Reading(context_type, message)


def read(text, **state):
    reading = reading_of(text, **state)
    return rule_of(reading.context_type).read(reading)


def vet(text, field, value, quote=None):
    reading = reading_of(text)
    return rule_of(reading.context_type).vet(reading, field, value, quote)


def shown(finding, with_country):
    if finding is None:
        return ""
    if isinstance(finding, Doubt):
        return {"ambiguous": "?", "unknown_place": "!"}[finding.reason]
    return "/".join(finding.value.values()) if with_country else finding.value["city"]


@pytest.mark.parametrize(("group", "text"), CASES)
def test_a_message_gives_its_cities_and_no_others(group, text):
    state = dict(GROUPS[group])
    expected = state.pop("cases")[text]
    found = read(text, **state)
    route = " > ".join(shown(found.get(field), "/" in expected) for field in ("from", "to"))
    assert (route.strip() if found else "") == expected


def test_a_city_keeps_the_customers_own_words():
    assert read("off to Portland, ME soon")["to"].words == "Portland, ME"


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    "text", ["springfield", "cambridge", "cordoba", "spain", "texas", "rome or nice"]
)
def test_each_option_typed_back_settles_the_doubt(text, language):
    options = read(text, asked=["to"], language=language)["to"].options
    answers = [read(option, asked=["to"])["to"].value for option in options]
    assert len({tuple(answer.values()) for answer in answers}) == len(options) > 1


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_well_known_city_is_understood_as_it_is_offered(language):
    missed = []
    for city in (city for city in gazetteer.cities() if city.rank):
        found = read(option := option_for(city, language), asked=["to"]).get("to")
        if getattr(found, "value", None) != {"city": city.name, "country": city.country}:
            missed.append(option)
    assert missed == []


def test_a_business_with_one_city_takes_it_whatever_the_cue():
    found = read("I'm from Leeds", asked=["to"], options={"to": "to"})
    assert found["to"].value == stored("Leeds/GB")
    assert read("I'm from Leeds", options={"to": "to"}) == {}


def test_a_tenants_own_cues_give_roles():
    found = read(
        "pick up in Lyon, drop off in Turin", options={**ROUTE, "from_cues": ["Pick up in"]}
    )
    assert (found["from"].value, found["to"].value) == (stored("Lyon/FR"), stored("Turin/IT"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "needs `to` or `from`"),
        ({"to": "to", "from": "to"}, "a different field each"),
        ({"to": "to", "to_cues": ["please send it over to"]}, "one to 3 words"),
    ],
)
def test_unusable_options_are_refused_with_the_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        read("Rome", options=options)


@pytest.mark.parametrize(
    ("text", "place", "quote", "canonical"),
    [
        ("the big apple is calling", "New York City/us", None, "New York/US"),
        ("my heart says Nice honestly", "Nice/FR", "Nice", "Nice/FR"),
        ("somewhere like rekyavic", "Reykjavik/IS", "rekyavic", "Reykjavik/IS"),
        (
            "Illinois. Springfield, that is",
            "Springfield, Illinois/US",
            None,
            "Springfield, Illinois/US",
        ),
        ("тянет в киев", "Kiev/UA", "киев", "Kyiv/UA"),
    ],
)
def test_a_models_city_is_accepted_when_the_message_bears_it_out(text, place, quote, canonical):
    assert vet(text, "to", stored(place), quote).value == stored(canonical)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("somewhere in France", stored("Paris/FR")),
        ("what nice weather", stored("Nice/FR")),
        ("from Boston", stored("Boston/US")),
        ("Boston to Rome", stored("Boston/US")),
        ("not Rome", stored("Rome/IT")),
        ("to Paris", stored("Paris/US")),
        ("to Springfield", stored("Springfield/US")),
        ("my name is Sofia", stored("Sofia/BG")),
        ("to Narnia", stored("Narnia/GB")),
        ("to Rome", "Rome"),
        ("to Rome", {"city": "Rome", "country": None}),
    ],
)
def test_a_models_city_is_refused_when_the_message_does_not(text, value):
    assert vet(text, "to", value) is None


@pytest.mark.parametrize(
    ("text", "worth_a_call"),
    [
        ("Lisbon has been on my mind", True),
        ("is Rome hot?", False),
        ("2 adults in March", False),
        ("we fly from Boston", False),
    ],
)
def test_only_a_new_place_is_worth_a_model_call(text, worth_a_call):
    reading = reading_of(text, held={"to": "Rome/IT"})
    assert rule_of(reading.context_type).may_hold(reading) is worth_a_call


PIECES = [
    "to",
    "from",
    "not",
    "or",
    "in",
    "no",
    "Nice",
    "new",
    "york",
    "us",
    "из",
    "в",
    "Риме",
    "st.",
    ",",
    "-",
    "Texas",
]


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=10).map(" ".join))
def test_any_text_gives_only_cities_that_the_gazetteer_finds(text):
    vet(text, "to", stored("Nice/FR"), text)
    for finding in read(text, asked=["to"], held={"from": "Rome/IT"}, changed=["from"]).values():
        assert finding.words in text
        assert isinstance(finding, Doubt) or gazetteer.find(*finding.value.values())
