"""The same three agents, side by side and one after another; and three that take no time."""

import time

from elo.workflow import Workflow


def flight() -> None:
    time.sleep(1)


def hotel() -> None:
    time.sleep(1)


def car() -> None:
    time.sleep(1)


def parts() -> int:
    return 60


def labour() -> int:
    return 40


def quote(parts: int, labour: int) -> int:
    return parts + labour


together = Workflow([flight, hotel, car])
in_turn = Workflow(flight, hotel, car)
at_once = Workflow([parts, labour], quote)
