"""Sights from Wikidata, the most written-about first."""

import re
from datetime import timedelta
from string import Template

from elo.domain.workflows.agent import Agent
from elo.travel.guide import Sight
from elo.travel.settings import TravelSettings
from elo.travel.sources import Provider, Reply, UnusableReply, call
from elo.travel.trip import Interest, Place

SIGHTS = Provider("wikidata", timedelta(days=7), list[Sight])

_RADIUS_KM = 12
_KINDS: dict[str, tuple[tuple[Interest, ...], bool]] = {  # whom it interests; whether indoors
    "Q33506": (("museums", "history"), True),  # museum
    "Q207694": (("museums", "art"), True),  # art museum
    "Q16560": (("history", "architecture"), True),  # palace
    "Q2977": (("history", "architecture"), True),  # cathedral
    "Q32815": (("history", "architecture"), True),  # mosque
    "Q23413": (("history", "architecture"), False),  # castle
    "Q839954": (("history",), False),  # archaeological site
    "Q22698": (("nature", "relaxation"), False),  # park
    "Q167346": (("nature", "relaxation"), False),  # botanical garden
    "Q43501": (("family", "nature"), False),  # zoo
    "Q40080": (("beach",), False),  # beach
    "Q570116": ((), False),  # tourist attraction
}
_QUERY = Template("""
SELECT ?place ?kind ?point ?en ?mul ?ru WHERE {
  SERVICE wikibase:around {
    ?place wdt:P625 ?point .
    bd:serviceParam wikibase:center "Point($longitude $latitude)"^^geo:wktLiteral ;
                    wikibase:radius "$radius" .
  }
  VALUES ?kind { $kinds }
  ?place wdt:P31 ?kind ; wikibase:sitelinks ?links .
  OPTIONAL { ?place rdfs:label ?en . FILTER(LANG(?en) = "en") }
  OPTIONAL { ?place rdfs:label ?mul . FILTER(LANG(?mul) = "mul") }
  FILTER(BOUND(?en) || BOUND(?mul))
  FILTER NOT EXISTS { ?place wdt:P576 ?demolished }
  OPTIONAL { ?place rdfs:label ?ru . FILTER(LANG(?ru) = "ru") }
} ORDER BY DESC(?links) LIMIT 40
""")
_POINT = re.compile(r"Point\((-?\d+(?:\.\d+)?) (-?\d+(?:\.\d+)?)\)")


class _Cell(Reply):
    value: str


class _Row(Reply):
    place: _Cell
    kind: _Cell
    point: _Cell
    en: _Cell | None = None
    mul: _Cell | None = None  # the label for every language that has none of its own
    ru: _Cell | None = None


class _Rows(Reply):
    bindings: list[_Row]


class _Answer(Reply):
    results: _Rows


def sights(agent: Agent, place: Place) -> list[Sight]:
    def fetch(settings: TravelSettings) -> list[Sight]:
        query = _QUERY.substitute(
            latitude=place.latitude,
            longitude=place.longitude,
            radius=_RADIUS_KM,
            kinds=" ".join(f"wd:{kind}" for kind in _KINDS),
        )
        reply = call(
            settings,
            "GET",
            f"{settings.wikidata_url}/sparql",
            params={"format": "json", "query": query},
            headers={"User-Agent": settings.wikidata_user_agent},
        )
        found: dict[str, Sight] = {}
        for row in _Answer.model_validate(reply.json()).results.bindings[:40]:
            if (sight := _sight(row)) and place.km_to(sight) <= 2 * _RADIUS_KM:
                found.setdefault(row.place.value, sight)
        if not found:
            raise UnusableReply("it lists none here")
        return list(found.values())

    return SIGHTS.ask(agent, str(place), fetch) or []


def _sight(row: _Row) -> Sight | None:
    point, kind = _POINT.fullmatch(row.point.value), _KINDS.get(row.kind.value.split("/")[-1])
    label = row.en or row.mul
    if not point or not kind or not label:
        return None
    return Sight(
        name={"en": label.value, "ru": (row.ru or row.mul or label).value},
        latitude=float(point[2]),
        longitude=float(point[1]),
        interests=kind[0],
        indoor=kind[1],
    )
