"""The same three agents, side by side and one after another."""

import time

from elo.workflow import Workflow


def flight() -> None:
    time.sleep(1)


def hotel() -> None:
    time.sleep(1)


def car() -> None:
    time.sleep(1)


together = Workflow([flight, hotel, car])
in_turn = Workflow(flight, hotel, car)
