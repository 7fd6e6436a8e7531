import re
from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from elo.domain.catalog.context_types import ContextType
from elo.domain.facts.entities import Doubt, Message
from elo.extraction.rules import rule_of
from elo.extraction.rules.base import Reading

HERE = Path(__file__).parent
TRAVEL = yaml.safe_load((HERE.parents[3] / "config/domains/travel.yaml").read_text("utf-8"))
GROUPS = yaml.load((HERE / "cases.yaml").read_text("utf-8"), yaml.BaseLoader)


def defined(rule, *fields):
    schema = {"properties": {field: {} for field in fields}}
    return {"description": "", "schema": schema, "into": "trip", "rule": rule}


DEFINITIONS = {
    **{code: TRAVEL["context_types"][code] for code in ("dates", "party", "budget")},
    "booking": defined({"use": "moment"}, "date", "time"),
    "mileage": defined(
        {"use": "count", "nouns": ["miles", "км"], "cues": ["mileage", "пробег"]}, "value"
    ),
    "year": defined({"use": "count", "min": 1950, "max": 2030, "unprompted": True}, "value"),
}
TYPES = {code: ContextType(code=code, level="domain", **it) for code, it in DEFINITIONS.items()}


def in_full(text):
    return re.sub(r"(?<![\d-])\d\d-\d\d(?![\d-])", r"2027-\g<0>", text)


def typed(known):
    if isinstance(known, dict):
        return {name: typed(value) for name, value in known.items()}
    return int(known) if known.isdigit() else in_full(known)


def reading(code, text, asked=(), known=None, changed=()):
    russian = bool(re.search("[а-я]", text)) or bool(re.fullmatch(r"[\d. -]+\.\d\d(\.\d+)?", text))
    message = Message(
        text=text,
        sent_at=datetime(2027, 3, 10, 12, tzinfo=UTC),
        language="ru" if russian else "en",
        region="RU" if russian else "US",
        asked=tuple(f"trip.{field}" for field in asked),
        last_changed=tuple(f"trip.{field}" for field in changed),
        context={"trip": typed(known or {})},
    )
    return Reading(TYPES[code], message)


def shown(finding):
    if finding is None:
        return "-"
    if isinstance(finding, Doubt):
        return f"?{finding.reason}"
    value = finding.value
    return "{amount} {currency}".format(**value) if isinstance(value, dict) else str(value)


def read(seen):
    rule = rule_of(seen.context_type)
    findings = rule.read(seen)
    return " ".join(shown(findings.get(field)) for field in rule.fills)


def cases():
    for number, group in enumerate(GROUPS):
        state = {key: group[key] for key in ("asked", "known", "changed") if key in group}
        for text, expected in group["cases"].items():
            name = f"{group['type']}{number}: {text}"
            yield pytest.param(reading(group["type"], text, **state), in_full(expected), id=name)


@pytest.mark.parametrize(("seen", "expected"), list(cases()))
def test_a_message_yields_what_it_says_and_nothing_else(seen, expected):
    assert read(seen) == expected


@pytest.mark.parametrize(("region", "expected"), [("US", "2028-04-05"), ("GB", "2028-05-04")])
def test_the_region_orders_a_numeric_date(region, expected):
    message = reading("dates", "4/5/2028").message.model_copy(update={"region": region})
    assert read(Reading(TYPES["dates"], message)) == f"{expected} -"


@pytest.mark.parametrize(
    ("code", "field", "text"),
    [
        ("dates", "start_date", "may 4 or 5"),
        ("booking", "time", "7am or 4pm"),
        ("party", "travelers", "3 or 4 people"),
    ],
)
def test_each_option_of_a_doubt_settles_it(code, field, text):
    rule = rule_of(TYPES[code])
    options = rule.read(reading(code, text, [field]))[field].options
    settled = [rule.read(reading(code, option, [field]))[field].value for option in options]
    assert len(options) == 2
    assert tuple(map(str, settled)) == options


@pytest.mark.parametrize(
    ("code", "field", "text", "value", "is_taken"),
    [
        ("dates", "start_date", "in june, the 12 would suit", "2027-06-12", True),
        ("dates", "start_date", "sometime in june", "2027-06-01", False),
        ("dates", "start_date", "june 12", "2027-06-13", False),
        ("dates", "end_date", "june 12", "2027-06-12", False),
        ("dates", "start_date", "feb 30", "2028-02-28", False),
        ("dates", "start_date", "june 12", "soon", False),
        ("booking", "date", "friday suits me", "2027-03-12", True),
        ("booking", "date", "it broke today", "2027-03-10", False),
        ("booking", "time", "4pm suits me", "16:00", True),
        ("booking", "time", "iphone 12", "12:00", False),
        ("budget", "budget", "we saved 3000 for this", {"amount": 3000, "currency": "usd"}, True),
        ("budget", "budget", "3000 euros", {"amount": 3000, "currency": "USD"}, False),
        ("budget", "budget", "call 4155550132", {"amount": 4155550132, "currency": "USD"}, False),
        ("budget", "budget", "$90 per night", {"amount": 90, "currency": "USD"}, False),
        ("budget", "budget", "2", {"amount": 2, "currency": "USD"}, False),
        ("party", "travelers", "my wife is coming along", 2, True),
        ("party", "travelers", "2 bags", 2, False),
        ("party", "travelers", "budget 3000", 3000, False),
        ("party", "travelers", "i want to see rome", 1, False),
        ("party", "travelers", "just me", True, False),
    ],
)
def test_a_models_value_is_taken_only_if_the_message_bears_it_out(
    code, field, text, value, is_taken
):
    found = rule_of(TYPES[code]).vet(reading(code, text), field, value, None)
    assert (found is not None and found.by == "model") == is_taken


@pytest.mark.parametrize("code", TYPES)
def test_small_talk_is_worth_no_model_call(code):
    assert not rule_of(TYPES[code]).may_hold(reading(code, "hi, may I ask you something?"))


PIECES = sorted({word for group in GROUPS for text in group["cases"] for word in text.split()})
EXTREMES = ["0", "00/00/0000", "9999-99-99", "999 years", "9" * 40, "٣", "²", "12/31/2100", "-"]


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(PIECES) | st.sampled_from(EXTREMES) | st.text(max_size=4), max_size=12)
)
def test_no_text_breaks_a_rule_and_every_quote_is_the_customers(pieces):
    text = " ".join(pieces)
    for code, context_type in TYPES.items():
        rule = rule_of(context_type)
        known = {"start_date": "06-10", "end_date": "06-17"}
        for seen in (reading(code, text), reading(code, text, rule.fills, known, rule.fills)):
            assert all(found.words and found.words in text for found in rule.read(seen).values())
