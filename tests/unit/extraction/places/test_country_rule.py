from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elo import gazetteer
from elo.domain.catalog.context_types import ContextType
from elo.domain.facts.entities import Doubt, Message
from elo.extraction.rules import rule_of
from elo.extraction.rules.base import Reading

PASSPORT = ContextType(
    code="passport",
    level="domain",
    description="A passport",
    schema={"properties": {"value": {}}},
    rule={"use": "country", "cues": ["passport*", "citizen*", "паспорт*", "граждан*"]},
)
RULE = rule_of(PASSPORT)


def reading_of(text, **state):
    sent_at = datetime(2028, 1, 1, tzinfo=UTC)
    return Reading(PASSPORT, Message(text=text, sent_at=sent_at, **{"language": "en"} | state))


def read(text, **state):
    finding = RULE.read(reading_of(text, **state)).get("value")
    return finding.options if isinstance(finding, Doubt) else finding and finding.value


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I have a German passport", "DE"),
        ("we're Canadian citizens flying to Spain", "CA"),
        ("us passport", "US"),
        ("I hold a U.S. passport", "US"),
        ("my passport is from the netherlands", "NL"),
        ("passport: south african", "ZA"),
        ("citizen of New Zealand", "NZ"),
        ("canadain passport", "CA"),
        ("austrlian passport", None),
        ("not a british passport, an irish passport", "IE"),
        ("french passport, sorry, belgian", "BE"),
        ("I have US and Irish passports", ("United States", "Ireland")),
        ("у меня российский паспорт", "RU"),
        ("гражданин Казахстана", "KZ"),
        ("паспорта у нас белорусские", "BY"),
        ("паспорт рф, летим в турцию", "RU"),
        ("do I need a passport for Mexico", None),
        ("both of us have passports", None),
        ("can you get us passports", None),
        ("I'm not a citizen of Canada", None),
        ("я не гражданин России", None),
        ("we love Italian food", None),
        ("American Airlines", None),
        ("нужен паспорт в Армению?", None),
    ],
)
def test_unasked_a_country_counts_only_beside_a_cue(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("uk", "GB"),
        ("Georgia", "GE"),
        ("scotland", "GB"),
        ("we are indians", "IN"),
        ("portugl", "PT"),
        ("polish, going to Japan", "PL"),
        ("украинский", "UA"),
        ("Texas", None),
        ("no idea", None),
    ],
)
def test_a_bare_answer_counts_when_asked(text, expected):
    assert read(text, asked=["passport"]) == expected


def test_a_correction_replaces_what_was_just_given():
    assert read("no wait, swiss", last_changed=["passport"]) == "CH"
    assert read("no wait, swiss") is None


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_country_is_understood_as_it_is_offered(language):
    names = {country.name_in(language): country.code for country in gazetteer.countries()}
    assert [name for name, code in names.items() if read(name, asked=["passport"]) != code] == []


@pytest.mark.parametrize(
    ("text", "value", "accepted"),
    [
        ("the passport that I travel on was issued in Chile", "cl", True),
        ("German passport, flying from Spain", "ES", False),
        ("is a passport needed to get into Peru", "PE", False),
        ("I live in Chile", "CL", False),
        ("I have a passport", "US", False),
    ],
)
def test_a_models_country_must_be_borne_out(text, value, accepted):
    found = RULE.vet(reading_of(text), "value", value, None)
    assert (found and found.value) == (value.upper() if accepted else None)


@settings(derandomize=True, deadline=None, max_examples=100, database=None)
@given(st.lists(st.sampled_from(["us", "passport", "not", "of", "рф", ","]) | st.text(max_size=6)))
def test_any_text_gives_only_real_countries(pieces):
    found = read(" ".join(pieces), asked=["passport"])
    assert not isinstance(found, str) or gazetteer.country(found)


@pytest.mark.parametrize(
    ("text", "language", "name"),
    [("I have an Indian passport", "en", "India"), ("паспорт Казахстана", "ru", "Казахстан")],
)
def test_the_customer_is_shown_the_countrys_name_and_not_its_code(text, language, name):
    assert RULE.read(reading_of(text, language=language))["value"].name == name
