"""Fit the fare model in elo/travel/data/fares.yaml to the GSA's contract fares.

    python scripts/build_travel_fares.py REFERENCE_DIR

log(one-way fare) = a line in log(km), domestic or international, + an effect for each airport.
A fifth of the city pairs is left out; benchmarks/travel.py measures the model on those.
"""

import csv
import sys
import zlib
from collections import defaultdict
from math import exp, log
from pathlib import Path
from statistics import linear_regression, quantiles
from types import SimpleNamespace
from typing import NamedTuple

import airportsdata
import yaml

from elo.gazetteer import distance_km

TABLE = Path(__file__).parents[1] / "elo/travel/data/fares.yaml"
SHRINK = 5  # an airport with this many routes gets half of the effect that they show


class Route(NamedTuple):
    codes: tuple[str, str]  # of a city where it has several airports
    km: float
    kind: str
    usd: float

    @property
    def is_held_out(self) -> bool:
        return zlib.crc32("".join(sorted(self.codes)).encode()) % 5 == 0


def routes(reference: Path) -> list[Route]:
    """Each at its lower fare, which is the one that is closer to what the public pays."""
    cities = airportsdata.load_iata_macs()
    city_of = {code: city for city in cities for code in cities[city]["airports"]}
    places = {code: next(iter(city["airports"].values())) for code, city in cities.items()}
    places |= airportsdata.load("IATA")
    found = []
    with (reference / "fares_gsa_citypair.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            codes = row["origin"], row["dest"]
            fares = [usd for key in ("yca_usd", "ca_usd") if (usd := float(row[key] or 0))]
            if fares and all(code in places for code in codes):
                ends = [places[code] for code in codes]
                km = distance_km(
                    *(SimpleNamespace(latitude=e["lat"], longitude=e["lon"]) for e in ends)
                )
                kind = "domestic" if ends[0]["country"] == ends[1]["country"] else "international"
                found.append(Route(tuple(city_of.get(c, c) for c in codes), km, kind, min(fares)))
    return found


def fit(routes: list[Route]) -> dict:
    lines, effects, touching = {}, defaultdict(float), defaultdict(list)
    for route in routes:
        for code in route.codes:
            touching[code].append(route)

    def without_airports(route):
        return log(route.usd) - sum(effects[code] for code in route.codes)

    def residual(route):
        line = lines[route.kind]
        return without_airports(route) - line.intercept - line.slope * log(route.km)

    for _ in range(30):
        for kind in ("domestic", "international"):
            points = [(log(r.km), without_airports(r)) for r in routes if r.kind == kind]
            lines[kind] = linear_regression(*zip(*points, strict=True))
        for code, own in touching.items():
            effects[code] = sum(residual(r) + effects[code] for r in own) / (len(own) + SHRINK)
    deciles = quantiles(map(residual, routes), n=10)
    return {
        "lines": {kind: [round(x, 4) for x in line] for kind, line in lines.items()},
        "range": [round(exp(deciles[0]), 2), round(exp(deciles[-1]), 2)],
        "airports": {code: round(x, 2) for code, x in effects.items() if abs(x) >= 0.02},
    }


def main(reference: Path) -> None:
    model = fit([route for route in routes(reference) if not route.is_held_out])
    table = {"as_of": "2025-09-30", "entries": model}
    header = "# Made by scripts/build_travel_fares.py. Credits are in NOTICE.txt.\n"
    TABLE.write_text(header + yaml.safe_dump(table, default_flow_style=None, width=100))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
