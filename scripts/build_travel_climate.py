"""Derive elo/travel/data/climate.csv.gz: monthly highs, lows and wet days where people live.

    pip install itur    # 171 MB, so in a scratch environment that can import elo.gazetteer
    python scripts/build_travel_climate.py REFERENCE_DIR

ITU-R's maps cover the world but are coarse, so nearby stations' normals correct them. Stations
whose id ends in 7 are never read: benchmarks/travel.py measures the table against those.
"""

import csv
import gzip
import sys
from pathlib import Path

import numpy as np
from itur.models import itu837, itu1510, itu1511

from elo import gazetteer

TABLE = Path(__file__).parents[1] / "elo/travel/data/climate.csv.gz"
MONTHS = range(1, 13)
SPACING_KM = 30  # a town this close to a larger one shares its row
PEAK_METRES = 300  # a station this far above or below its surroundings speaks for no city


def main(reference: Path) -> None:
    with (reference / "climate_normals.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if not row["station_id"].endswith("7")]
    stations = column(rows, "lat", "lon")
    typical = ~(abs(column(rows, "elev_m")[:, 0] - altitude(stations)) > PEAK_METRES)
    stations = stations[typical]
    highs, lows, wet = (
        column(rows, *(f"{name}_{month}" for month in MONTHS))[typical]
        for name in ("tmax", "tmin", "wetdays")
    )
    places = spaced(np.array([(city.latitude, city.longitude) for city in gazetteer.cities()]))
    weights = closeness(places, stations)

    mean = corrected(mapped_mean(places), (highs + lows) / 2 - mapped_mean(stations), weights)
    usual_range = np.median(highs - lows)
    spread = corrected(usual_range, highs - lows - usual_range, weights)
    wet_days = corrected(mapped_wet_days(places), wet - mapped_wet_days(stations), weights)
    write(places, np.hstack([mean + spread / 2, mean - spread / 2, wet_days.clip(0, 28)]))


def column(rows, *names):
    return np.array([[float(row[name] or "nan") for name in names] for row in rows])


def on_sphere(points):
    north, east = np.radians(points).T
    axes = [np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)]
    return 6371 * np.stack(axes, axis=1)


def spaced(points):
    positions, is_free = on_sphere(points), np.ones(len(points), bool)
    for index, position in enumerate(positions):
        if is_free[index]:
            later = slice(index + 1, None)
            is_free[later] &= ((positions[later] - position) ** 2).sum(axis=1) > SPACING_KM**2
    return points[is_free]


def altitude(points):
    return itu1511.topographic_altitude(*points.T).value * 1000


def closeness(places, stations):
    """About 1 for a station 150 km away; 300 m of height count as 100 km."""
    squared = 2 * (6371**2 - on_sphere(places) @ on_sphere(stations).T)
    squared += ((altitude(places)[:, None] - altitude(stations)) / 3) ** 2
    return (150**2 / (squared + 10**2)) ** 2


def corrected(mapped, residuals, weights):
    """Far from every station the correction fades, and the map stands."""
    known = ~np.isnan(residuals)
    return mapped + (weights @ np.nan_to_num(residuals)) / (weights @ known + 0.3)


def mapped_mean(points):
    kelvin = [itu1510.surface_month_mean_temperature(*points.T, month).value for month in MONTHS]
    return np.stack(kelvin, axis=1) - 273.15


def mapped_wet_days(points):
    """From the month's rainfall: 50 mm fall on about 6 days, 300 mm on about 18."""
    maps = itu837._ITU837_7()
    millimetres = np.stack([maps.Mt(*points.T, month) for month in MONTHS], axis=1)
    return 0.55 * millimetres.clip(0) ** 0.61


def write(places, figures):
    names = [f"{name}_{month}" for name in ("high", "low", "wet") for month in MONTHS]
    lines = [",".join(["latitude", "longitude", *names])]
    for (north, east), row in sorted(zip(places.tolist(), figures.tolist(), strict=True)):
        lines.append(",".join([f"{north:.2f}", f"{east:.2f}", *(str(round(x)) for x in row)]))
    TABLE.write_bytes(gzip.compress("\n".join([*lines, ""]).encode(), mtime=0))
    print(f"{len(places)} places, {TABLE.stat().st_size} bytes")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
