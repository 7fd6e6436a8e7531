"""Distances over the Earth's surface."""

from math import asin, cos, radians, sin, sqrt
from typing import Protocol

_EARTH_RADIUS_KM = 6371.0088


class Located(Protocol):
    @property
    def latitude(self) -> float: ...

    @property
    def longitude(self) -> float: ...


def distance_km(a: Located, b: Located) -> float:
    """Returns the distance along the great circle."""
    north = sin(radians(b.latitude - a.latitude) / 2) ** 2
    east = sin(radians(b.longitude - a.longitude) / 2) ** 2
    haversine = north + cos(radians(a.latitude)) * cos(radians(b.latitude)) * east
    return 2 * _EARTH_RADIUS_KM * asin(min(1.0, sqrt(haversine)))
