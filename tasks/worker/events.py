"""Which events a worker sends, and that none of them holds a customer's words.

A chord's start and its members are most of elo's tasks, and upkeep runs every second. Their events
cost processor time and crowd turns out of Flower. So they are declared with `send_events=False`,
and report only a failure unless somebody is looking.
"""

import threading
from typing import Any

from celery.worker.request import Request

from elo import broker
from elo.broker.presence import FLOWER, FLOWER_OPEN
from elo.logs import HIDDEN, scrub

_shows_every_task = threading.Event()


def follow_flower(consumer: Any) -> None:
    """Does what `-E` does, from when elo's Flower is first seen. With `-E` there are no groups."""
    if not (events := consumer.event_dispatcher):
        return
    is_for_our_flower = events.groups and broker.is_present(FLOWER)
    if is_for_our_flower:
        events.groups.add("task")
    is_on = not events.groups or "task" in events.groups
    if is_on and (not is_for_our_flower or broker.is_present(FLOWER_OPEN)):
        _shows_every_task.set()
    else:
        _shows_every_task.clear()


def send_gathered(consumer: Any) -> None:
    """Sends the events since the last call as one message, which costs what one event would."""
    if events := consumer.event_dispatcher:
        events.on_send_buffered = None  # by which Celery sends each at once
        events.flush()


class DiscreetRequest(Request):
    argsrepr = kwargsrepr = HIDDEN
    is_announced = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.task.send_events and _shows_every_task.is_set():
            self.announce()

    def info(self, safe: bool = False) -> Any:
        return scrub(super().info(safe=True))

    def send_event(self, type: str, **fields: Any) -> None:
        if self.task.send_events:
            super().send_event(type, **scrub(fields))
            return
        if type == "task-failed" and not self.is_announced:
            self.announce()
        if self.is_announced and self.eventer:
            self.eventer.send(type, uuid=self.id, **scrub(fields))

    def announce(self) -> None:
        """Sends a quiet task's `task-received`, and lets its later events through."""
        self.is_announced = True
        family = {"root_id": self.root_id, "parent_id": self.parent_id}
        self.send_event("task-received", name=self.name, args=HIDDEN, kwargs=HIDDEN, **family)
