"""The way in for other apps' Celery and kombu producers."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

from celery import Task
from celery.exceptions import Reject

from elo import broker
from elo.services.turns.accept import accept_unattended
from elo.store import database
from elo.tasks.app import app

SETTLING_SECONDS = 5.0
STORED_A_SECOND = 50  # at the least


class _Shuffle:
    """A database outage sends tasks back to their queue, in no order."""

    def __init__(self) -> None:
        self._ends_at = 0.0

    def note(self) -> None:
        to_store_all = broker.length_of(broker.Queue.TURNS) / STORED_A_SECOND
        self._ends_at = time.monotonic() + SETTLING_SECONDS + to_store_all

    def time_left(self) -> timedelta:
        return timedelta(seconds=max(self._ends_at - time.monotonic(), 0))


_shuffle = _Shuffle()
_storing = threading.Lock()


@contextmanager
def _in_turn() -> Iterator[None]:
    """One at a time, or a flood would take the processor and the database from all other work."""
    has_place = _storing.acquire(timeout=1)  # the one ahead may be stuck on a locked dialog
    try:
        yield
    finally:
        if has_place:
            _storing.release()


@app.task(name="elo.ingest", shared=False, bind=True, typing=False)
def ingest(task: "Task[..., None]", /, *args: Any, **kwargs: Any) -> None:
    try:
        # With no trace_id of its own, a redelivered task would become a second turn.
        with _in_turn():
            accept_unattended(_message_in(args, kwargs), task.request.id, _shuffle.time_left())
    except database.UNREACHABLE as error:
        with suppress(*broker.UNREACHABLE):
            _shuffle.note()
        time.sleep(1)
        raise Reject("the database is away", requeue=True) from error


def _message_in(args: tuple[Any, ...], kwargs: dict[str, Any]) -> object:
    """The one argument, or the keyword arguments. Any other call is kept whole, and refused."""
    if not args:
        return kwargs["message"] if kwargs.keys() == {"message"} else kwargs
    return args[0] if len(args) == 1 and not kwargs else [*args, *filter(None, [kwargs])]
