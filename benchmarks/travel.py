"""Check the planner's bundled tables against the reference data: `make eval-travel`.

Exits with 1 when an error is over its limit or an entry differs.
"""

import csv
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

from elo import gazetteer
from elo.travel import tables
from elo.travel.airports import one_way_fare
from elo.travel.trip import Point
from scripts.build_travel_fares import routes

REFERENCE = Path(__file__).parents[2] / "shared/data/travel"
FARE_LIMIT_PERCENT, CLIMATE_LIMIT_DEGREES = 30, 1.5
IN_TOWN_KM = 25
VISA_NAMES = {
    "free": "visa free",
    "on_arrival": "visa on arrival",
    "e_visa": "e-visa",
    "required": "visa required",
    "no_admission": "no admission",
}


def read(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def fare_errors(reference: Path) -> dict[str, list[float]]:
    """In percent, on the city pairs that the fit never saw."""
    errors = defaultdict(list)
    for route in routes(reference):
        if route.is_held_out:
            estimate = one_way_fare(route.km, route.kind, *route.codes)
            errors[route.kind].append(100 * abs(estimate / route.usd - 1))
    return dict(errors)


def climate_errors(reference: Path) -> list[list[float]]:
    """In °C, for each month's high and low, at the stations in towns that the table never saw."""
    errors = []
    for row in read(reference / "climate_normals.csv"):
        if not row["station_id"].endswith("7"):
            continue
        station = Point(latitude=row["lat"], longitude=row["lon"])
        near = (city for city in gazetteer.cities() if abs(city.latitude - station.latitude) < 0.3)
        if any(gazetteer.distance_km(station, city) <= IN_TOWN_KM for city in near):
            errors.append(
                [
                    abs(estimate - float(row[f"{column}_{number}"]))
                    for number, month in enumerate(tables.climate(station), 1)
                    for column, estimate in (("tmax", month.high), ("tmin", month.low))
                ]
            )
    return errors


def visa_slips(reference: Path) -> list[str]:
    matrix = {row["Passport"]: row for row in read(reference / "visa_matrix.csv")}
    return [
        f"{passport} to {destination}: {rule}, but the reference says {theirs}"
        for passport, rules in tables.entries("visas").items()
        for rule, destinations in rules.items()
        for destination in destinations
        if (theirs := matrix.get(passport, {}).get(destination)) != VISA_NAMES.get(rule, rule)
    ]


def advisory_slips(reference: Path) -> list[str]:
    """A country with several advisories has its highest level."""
    rows = sorted(read(reference / "advisories_us.csv"), key=lambda row: row["level"])
    theirs, ours = {row["iso2"]: int(row["level"]) for row in rows}, tables.entries("advisories")
    return [
        f"{country}: level {ours.get(country)}, but the reference says {theirs.get(country)}"
        for country in sorted({*ours, *theirs})
        if ours.get(country) != theirs.get(country)
    ]


def report(title: str, errors: list[float], unit: str, limit: float) -> bool:
    is_within = median(errors) <= limit
    print(
        f"{title}: median error {median(errors):.1f}{unit} "
        f"({'within' if is_within else 'OVER'} the limit of {limit}{unit}), "
        f"90th percentile {quantiles(errors, n=10)[-1]:.1f}{unit}"
    )
    return is_within


def main(reference: Path = REFERENCE) -> int:
    if not reference.is_dir():
        print(f"Skipped: there is no reference data in {reference}.")
        return 0
    fares, stations = fare_errors(reference), climate_errors(reference)
    fares = {"all": [error for errors in fares.values() for error in errors], **fares}
    passed = [
        report(f"Fares, {kind}, {len(errors)} held-out routes", errors, "%", FARE_LIMIT_PERCENT)
        for kind, errors in fares.items()
    ]
    degrees = [error for errors in stations for error in errors]
    title = f"Climate, {len(stations)} held-out stations"
    passed.append(report(title, degrees, " °C", CLIMATE_LIMIT_DEGREES))
    for name, slips in (("Visa", visa_slips(reference)), ("Advisory", advisory_slips(reference))):
        print(f"{name} entries that differ from the reference: {len(slips)}", *slips, sep="\n  ")
        passed.append(not slips)
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
