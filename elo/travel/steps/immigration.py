"""Visas, passport rules and entry restrictions. A model is never asked: a guess could strand."""

from typing import Annotated, Literal

from elo.domain.values import Value
from elo.domain.workflows.agent import Agent
from elo.domain.workflows.definition import Read
from elo.travel import tables
from elo.travel.providers import safety
from elo.travel.trip import Destination, Origin, Source


class Entry(Value):
    rule: Literal[
        "domestic", "citizen", "free", "on_arrival", "eta", "e_visa", "required", "no_admission",
        "unknown",
    ]  # fmt: skip
    days: int | None = None  # allowed without a visa
    passport_validity: Literal["trip", "schengen", "six_months"] = "trip"
    source: Source | None = None


def immigration(
    agent: Agent,
    origin: Origin,
    place: Destination,
    passport: Annotated[str, Read("steps.advisory.passport")],
) -> Entry:
    if origin.country == place.country:
        return Entry(rule="domestic")
    if passport == place.country:
        return Entry(rule="citizen")
    validity = _validity(passport, place.country)
    for rules, source in (
        (safety.visa_rules(agent) or {}, safety.VISAS.source(agent)),
        (tables.entries("visas"), tables.source("visas")),
    ):
        if rule := tables.visa_rule(rules, passport, place.country):
            if rule == "no_admission":
                agent.warn(f"{place.country} is listed as not admitting {passport} passports.")
            name, days = ("free", int(rule)) if rule.isdecimal() else (rule, None)
            return Entry(rule=name, days=days, passport_validity=validity, source=source)
    return Entry(rule="unknown", passport_validity=validity)


def _validity(passport: str, country: str) -> str:
    schengen = tables.entries("countries")["schengen"]
    if country not in schengen:
        return "six_months"
    return "trip" if passport in schengen else "schengen"
