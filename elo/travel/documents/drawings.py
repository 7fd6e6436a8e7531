"""The figures behind the page's two drawings, which page.html turns into inline SVG."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, dist, radians
from typing import Literal

from elo.travel.trip import Point

_WIDTH, _HEIGHT, _MARGIN = 160, 100, 14
_MARK = 15  # across a stop's circle


@dataclass(frozen=True)
class Bar:
    label: str
    figure: str
    percent: int  # of the longest


@dataclass(frozen=True)
class Chart:
    title: str
    bars: list[Bar]
    style: Literal["chart"] = "chart"


def sketch(centre: Point, stops: Sequence[Point]) -> list[tuple[int, int]]:
    """Returns the points of a day's route, from the centre, fitted north up into the drawing."""
    squeeze, points = cos(radians(centre.latitude)), [centre, *stops]
    xs = [((p.longitude - centre.longitude + 180) % 360 - 180) * squeeze for p in points]
    ys = [centre.latitude - p.latitude for p in points]
    scale = min(
        (side - 2 * _MARGIN) / (max(along) - min(along) or 1e-9)
        for side, along in ((_WIDTH, xs), (_HEIGHT, ys))
    )
    marks: list[tuple[int, int]] = []
    for east, south in zip(xs, ys, strict=True):
        x = round(_WIDTH / 2 + (east - (max(xs) + min(xs)) / 2) * scale)
        y = round(_HEIGHT / 2 + (south - (max(ys) + min(ys)) / 2) * scale)
        inwards = 1 if x < _WIDTH / 2 else -1
        while any(dist((x, y), mark) < _MARK for mark in marks):  # or one would hide another
            x += inwards
        marks.append((x, y))
    return marks
