"""What each of the seven documents says."""

from dataclasses import dataclass, field, replace
from typing import Literal

from elo import gazetteer
from elo.travel import tables
from elo.travel.documents.drawings import Bar, Chart, sketch
from elo.travel.documents.reminders import Reminder
from elo.travel.steps.budget import Budget
from elo.travel.steps.itinerary import Day, Itinerary
from elo.travel.steps.suggestions import POINTS
from elo.travel.trip import Place
from elo.travel.wording import Wording

Style = Literal["text", "list", "checks", "day", "note", "alert"]


@dataclass(frozen=True)
class Section:
    heading: str
    style: Style
    lines: list[str]
    aside: str = ""
    route: list[tuple[int, int]] = field(default_factory=list)  # for the page to draw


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
    blocks: list[Section | Table | Chart]


def papers(
    say: Wording, place: Place, budget: Budget, itinerary: Itinerary, to_do: list[Reminder]
) -> list[Paper]:
    def sections(style: Style, *keys: str) -> list[Section]:
        found = ((say(f"headings.{key}"), say.lines(f"sections.{key}")) for key in keys)
        return [Section(heading, style, lines) for heading, lines in found if lines]

    def bare(style: Style, key: str) -> list[Section]:
        lines = say.lines(key)
        return [Section("", style, lines)] if lines else []

    def drawn(day: Day, number: int) -> Section:
        route = sketch(place, [stop.sight for stop in day.stops]) if day.stops else []
        return replace(day_section(say, day, number), route=route)

    blocks: dict[str, list[Section | Table | Chart]] = {
        "trip-summary": [
            *bare("alert", "cautions"),
            _overview(say),
            *bare("text", "total"),
            *bare("note", "assumed_times"),
            *bare("note", "disclaimer"),
        ],
        "checklist": [
            *bare("alert", "cautions"),
            *(Section(say("formats.due", reminder=each), "checks", each.lines) for each in to_do),
        ],
        "info-sheet": [
            *sections("text", "safety", "entry", "money", "weather", "holidays", "getting_around"),
            *sections("list", "limits"),
        ],
        "itinerary": [
            *bare("alert", "too_short"),
            *bare("note", "sections.about_sights"),
            *(drawn(day, number) for number, day in enumerate(itinerary.days, 1)),
            *sections("list", "spare", "beyond_budget"),
        ],
        "budget-tracker": [
            _chart(say, budget),
            _costs(say, budget),
            *bare("text", "total"),
            *sections("list", "price_sources"),
            *bare("note", "disclaimer"),
        ],
        "contacts": [_contacts(say, place), *bare("note", "sections.unverified")],
        "packing-list": [*sections("checks", "essentials", "for_weather", "for_plans")],
    }
    return [Paper(name, say(f"titles.{name}"), say("subtitle"), blocks[name]) for name in blocks]


def day_section(say: Wording, day: Day, number: int) -> Section:
    say = say.about(day=day, number=number)
    return Section(say("day.heading"), "day", say.lines("day.plan"), aside=say("day.weather"))


def _overview(say: Wording) -> Table:
    rows = [[say(f"labels.{point}"), say(f"points.{point}")] for point in POINTS]
    return Table(say.lines("columns.overview"), rows)


def _chart(say: Wording, budget: Budget) -> Chart:
    most = max(cost.amount for cost in budget.costs.values()) or 1
    bars = [
        Bar(say(f"costs.{item}"), say.money(cost.amount), round(100 * cost.amount / most))
        for item, cost in budget.costs.items()
    ]
    return Chart(say("headings.chart"), bars)


def _costs(say: Wording, budget: Budget) -> Table:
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


def _contacts(say: Wording, place: Place) -> Table:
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
