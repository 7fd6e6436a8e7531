"""A workflow whose steps each call a server, so that a test can pace and watch them."""

import os
from typing import Annotated

from elo.net import outbound
from elo.workflow import Agent, Fact, Workflow

Model = Annotated[str, Fact("device.model")]


def _price(step):
    return outbound.request("GET", f"{os.environ['PRICES_URL']}/{step}", timeout=90).json()["price"]


def flight(model: Model) -> int:
    return _price("flight")


def hotel(model: Model) -> int:
    return _price("hotel")


def car(model: Model) -> int:
    return _price("car")


def budget(agent: Agent, flight: int, hotel: int, car: int = 0) -> int:
    _price("budget")
    agent.say(f"Total: {flight + hotel + car}")
    return flight + hotel + car


flow = Workflow([flight, hotel, car], budget)
