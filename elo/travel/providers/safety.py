"""The US State Department's advisories, news through Tavily, and the visa matrix."""

import csv
import re
from datetime import timedelta
from typing import Annotated

from pydantic import Field, RootModel

from elo import gazetteer
from elo.domain.text.languages import OWN_LANGUAGE
from elo.domain.text.words import fold
from elo.domain.values import Value
from elo.domain.workflows.agent import Agent
from elo.travel import tables
from elo.travel.settings import TravelSettings
from elo.travel.sources import Provider, Reply, UnusableReply, call, reveal
from elo.travel.trip import Line, Place

_WHOLE_LIST = 100  # a shorter list of the world's countries is a broken one
_TITLE = re.compile(r"(?P<name>.{1,100}?)(?: Travel Advisory)? ?[-–] ?Level (?P<level>[1-4])\b")
_REGIONS = {"gaza": "PS", "west bank": "PS"}
VISA_RULES = {
    "visa free": "free",
    "visa on arrival": "on_arrival",
    "eta": "eta",
    "e-visa": "e_visa",
    "visa required": "required",
    "no admission": "no_admission",
}


class Headline(Value):
    title: Line
    url: Annotated[str, Field(pattern=r"^https?://[\w\-.~:/?#@!$&*+,;=%()]+$", max_length=500)]


ADVISORIES = Provider("state_department", timedelta(hours=6), dict[str, int])
NEWS = Provider("tavily", timedelta(hours=1), list[Headline], lambda settings: settings.tavily_key)
VISAS = Provider("passport_index", timedelta(days=1), dict[str, dict[str, list[str]]])


class _Advisory(Reply):
    Title: str
    Updated: str | None = None
    Category: list[str] | None = None


class _Article(Reply):
    title: str
    url: str


class _Search(Reply):
    results: list[_Article]


def advisory_levels(agent: Agent) -> dict[str, int] | None:
    """Fetches each country's advisory level, by its ISO code."""

    def fetch(settings: TravelSettings) -> dict[str, int]:
        reply = call(settings, "GET", f"{settings.advisories_url}/api/TravelAdvisories")
        items = RootModel[list[_Advisory]].model_validate(reply.json()).root
        oldest_first = sorted(items, key=lambda item: item.Updated or "")
        newest = {
            title["name"]: (int(title["level"]), item.Category or [])
            for item in oldest_first
            if (title := _TITLE.match(" ".join(item.Title.split())))
        }
        levels: dict[str, int] = {}
        for name, (level, fips_codes) in newest.items():
            if code := _country_called(name, fips_codes):
                levels[code] = max(level, levels.get(code, 0))  # Gaza and the West Bank are one
        if len(levels) < _WHOLE_LIST:
            raise UnusableReply(f"it lists only {len(levels)} countries")
        return levels

    return ADVISORIES.ask(agent, "all", fetch)


def _country_called(name: str, fips_codes: list[str]) -> str | None:
    """Finds a country by name, since the feed's codes are FIPS, where CH is China."""
    wanted, countries = fold(name).removeprefix("the "), gazetteer.countries()
    by_name = (c.code for c in countries if fold(c.name_in(OWN_LANGUAGE)) == wanted)
    by_fips = (c.code for c in countries if c.fips and [c.fips] == fips_codes)
    return _REGIONS.get(wanted) or next(by_name, None) or next(by_fips, None)


def headlines(agent: Agent, place: Place) -> list[Headline]:
    def fetch(settings: TravelSettings) -> list[Headline]:
        reply = call(
            settings,
            "POST",
            f"{settings.tavily_url}/search",
            headers={"Authorization": f"Bearer {reveal(settings.tavily_key)}"},
            json={
                "query": f"{place} travel safety warning strike closure",
                "topic": "news",
                "time_range": "week",
                "max_results": 3,
            },
        )
        articles = _Search.model_validate(reply.json()).results[:3]
        return [Headline(title=article.title, url=article.url) for article in articles]

    return NEWS.ask(agent, str(place), fetch) or []


def visa_rules(agent: Agent) -> tables.VisaRules | None:
    def fetch(settings: TravelSettings) -> tables.VisaRules:
        reply = call(settings, "GET", f"{settings.visa_matrix_url}/passport-index-matrix-iso2.csv")
        try:
            header, *rows = filter(None, csv.reader(reply.text.splitlines()))
            matrix = {row[0]: _by_rule(header[1:], row[1:]) for row in rows}
        except (ValueError, csv.Error):
            raise UnusableReply("the reply is not a matrix") from None
        if sum(map(bool, matrix.values())) < _WHOLE_LIST:
            raise UnusableReply("it lists too few passports")
        return matrix

    return VISAS.ask(agent, "all", fetch)


def _by_rule(destinations: list[str], cells: list[str]) -> dict[str, list[str]]:
    rules: dict[str, list[str]] = {}
    for destination, cell in zip(destinations, cells, strict=True):
        if rule := cell if re.fullmatch("[1-9][0-9]{0,2}", cell) else VISA_RULES.get(cell):
            rules.setdefault(rule, []).append(destination)
    return rules
