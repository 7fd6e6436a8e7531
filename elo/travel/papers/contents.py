"""What each of the seven documents says."""

from dataclasses import dataclass, field
from typing import Literal

from elo import gazetteer
from elo.travel import tables
from elo.travel.steps.budget import Budget
from elo.travel.steps.itinerary import Day, Itinerary
from elo.travel.steps.suggestions import POINTS
from elo.travel.trip import Place
from elo.travel.wording import Words

Style = Literal["text", "list", "checks", "day", "note", "alert"]


@dataclass(frozen=True)
class Section:
    heading: str
    style: Style
    lines: list[str]
    aside: str = ""


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: list[list[str]]
    figures: frozenset[int] = frozenset()  # columns
    footer: list[str] = field(default_factory=list)
    style: Literal["table"] = "table"


@dataclass(frozen=True)
class Paper:
    name: str
    title: str
    subtitle: str
    blocks: list[Section | Table]


def papers(say: Words, place: Place, budget: Budget, itinerary: Itinerary) -> list[Paper]:
    def sections(style: Style, *keys: str) -> list[Section]:
        found = ((say(f"headings.{key}"), say.lines(f"sections.{key}")) for key in keys)
        return [Section(heading, style, lines) for heading, lines in found if lines]

    def bare(style: Style, key: str) -> list[Section]:
        lines = say.lines(key)
        return [Section("", style, lines)] if lines else []

    blocks: dict[str, list[Section | Table]] = {
        "trip-summary": [
            *bare("alert", "cautions"),
            _overview(say),
            *bare("text", "total"),
            *bare("note", "disclaimer"),
        ],
        "checklist": [*sections("checks", "now", "week_before", "day_before")],
        "info-sheet": [
            *sections("text", "safety", "entry", "money", "weather", "holidays", "getting_around"),
            *bare("note", "sections.unverified"),
        ],
        "itinerary": [
            *bare("note", "sections.about_sights"),
            *(day_section(say, day, number) for number, day in enumerate(itinerary.days, 1)),
            *sections("list", "spare", "beyond_budget"),
        ],
        "budget-tracker": [
            _costs(say, budget),
            *bare("text", "total"),
            *sections("list", "price_sources"),
            *bare("note", "disclaimer"),
        ],
        "contacts": [_contacts(say, place), *bare("note", "sections.unverified")],
        "packing-list": [*sections("checks", "essentials", "for_weather", "for_plans")],
    }
    return [Paper(name, say(f"titles.{name}"), say("subtitle"), blocks[name]) for name in blocks]


def day_section(say: Words, day: Day, number: int) -> Section:
    say = say.about(day=day, number=number)
    return Section(say("day.heading"), "day", say.lines("day.plan"), aside=say("day.weather"))


def _overview(say: Words) -> Table:
    rows = [[say(f"labels.{point}"), say(f"points.{point}")] for point in POINTS]
    return Table(say.lines("columns.overview"), rows)


def _costs(say: Words, budget: Budget) -> Table:
    def row(label: str, amount: int, low: int, high: int) -> list[str]:
        return [label, say.money(amount), f"{say.money(low)} – {say.money(high)}", ""]

    return Table(
        header=say.lines("columns.costs"),
        rows=[
            row(say(f"costs.{item}"), c.amount, c.low, c.high) for item, c in budget.costs.items()
        ],
        figures=frozenset({1, 2, 3}),
        footer=row(say("costs.total"), budget.total, budget.low, budget.high),
    )


def _contacts(say: Words, place: Place) -> Table:
    customs, country = tables.entries("countries"), gazetteer.country(place.country)
    single = (number for number, codes in customs["emergency"].items() if place.country in codes)
    lines = say.lines(
        "sections.contacts",
        emergency=next(single, None),
        services=customs["police_and_ambulance"].get(place.country),
        phone_code=country.phone_code if country else "",
    )
    rows = [[cell.strip() for cell in line.split("|", 1)] for line in lines]
    return Table(say.lines("columns.contacts"), rows)
