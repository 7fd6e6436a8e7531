"""Fit the fare model in elo/travel/data/fares.yaml to the GSA's contract fares.

    python scripts/build_travel_fares.py REFERENCE_DIR

log(one-way fare) = a line in log(km), domestic or international, + one for each end's airport.
A fifth of the city pairs is left out; benchmarks/travel.py measures the model on those.
"""

import csv
import sys
import zlib
from collections import defaultdict
from math import exp, log
from pathlib import Path
from statistics import quantiles
from types import SimpleNamespace
from typing import NamedTuple

import airportsdata
import yaml

from elo.gazetteer import distance_km
from elo.travel.airports import fare_terms

TABLE = Path(__file__).parents[1] / "elo/travel/data/fares.yaml"
SHRINK = 3  # an airport with about this many routes gets half of the effect that they show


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
    """Coordinate descent, reweighted towards the least absolute error: fares have wild outliers."""
    columns = defaultdict(list)
    for index, route in enumerate(routes):
        for term, x in fare_terms(route.km, route.kind, *route.codes).items():
            columns[term].append((index, x))
    model = dict.fromkeys(sorted(columns, key=lambda term: term[0].isupper()), 0.0)
    residuals, weights = [log(route.usd) for route in routes], [1.0] * len(routes)
    for _ in range(150):
        for term in model:
            penalty = SHRINK if term[0].isupper() else 0  # airports' codes are in capitals
            pull = sum(weights[i] * x * residuals[i] for i, x in columns[term])
            mass = sum(weights[i] * x * x for i, x in columns[term])
            step = (pull - penalty * model[term]) / (mass + penalty)
            model[term] += step
            for index, x in columns[term]:
                residuals[index] -= step * x
        weights = [0.3 / max(abs(residual), 0.15) for residual in residuals]
    deciles = quantiles(residuals, n=10)
    return {
        "range": [round(exp(deciles[0]), 2), round(exp(deciles[-1]), 2)],
        "terms": {term: round(x, 2) for term, x in model.items() if abs(x) >= 0.02},
    }


def main(reference: Path) -> None:
    model = fit([route for route in routes(reference) if not route.is_held_out])
    table = {"as_of": "2025-09-30", "entries": model}
    header = "# Made by scripts/build_travel_fares.py. Credits are in NOTICE.txt.\n"
    TABLE.write_text(header + yaml.safe_dump(table, default_flow_style=None, width=100))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
