"""Looks up visas and entry rules. A model is never asked: a wrong guess could strand the party."""

from datetime import date
from typing import Annotated, Literal

from elo.domain.values import Value
from elo.domain.workflows.agent import Agent
from elo.domain.workflows.definition import Read
from elo.travel import tables
from elo.travel.providers import safety
from elo.travel.trip import Destination, Names, Origin, Source

_DAYS_AHEAD = {"required": 90, "unknown": 90, "e_visa": 60, "eta": 60, "on_arrival": 60}
_DAYS_ONLINE = {"e_visa": 14, "eta": 3}  # that an answer may take


class Entry(Value):
    rule: Literal[
        "domestic", "citizen", "free", "on_arrival", "eta", "e_visa", "required", "no_admission",
        "unknown",
    ]  # fmt: skip
    days: int | None = None  # allowed without a visa
    passport_validity: Literal["trip", "schengen", "six_months"] = "trip"
    source: Source | None = None


class Permit(Value):
    """A visa or an authorisation to get, or to ask about, before leaving."""

    name: Names | None = None
    site: str
    lighter: Names | None = None  # an authorisation that may do instead, where the rule is unknown
    days_ahead: int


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


def permit_for(entry: Entry, passport: str, country: str) -> Permit | None:
    countries, permits = tables.entries("countries"), tables.load("permits")
    listed = permits["entries"].get("schengen" if country in countries["schengen"] else country, {})
    if entry.rule == "free":
        is_exempt = passport in (*countries["schengen"], *countries["no_etias"])
        return (
            None if is_exempt or "free" not in listed else Permit(days_ahead=60, **listed["free"])
        )
    if entry.rule not in _DAYS_AHEAD:
        return None
    usual = {"site": permits["elsewhere"], "days_ahead": _DAYS_AHEAD[entry.rule]}
    if entry.rule == "unknown" and "eta" in listed:
        usual["lighter"] = listed["eta"]["name"]
    return Permit(**usual | listed.get("eta" if entry.rule == "eta" else "visa", {}))


def may_come_late(entry: Entry, permit: Permit | None, leaves: date, today: date) -> bool:
    days_left = (leaves - today).days
    if permit and entry.rule == "required":
        return days_left < permit.days_ahead
    return entry.rule in _DAYS_ONLINE and days_left < _DAYS_ONLINE[entry.rule]


def _validity(passport: str, country: str) -> str:
    schengen = tables.entries("countries")["schengen"]
    if country not in schengen:
        return "six_months"
    return "trip" if passport in schengen else "schengen"
