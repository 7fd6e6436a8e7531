"""The task `elo.ingest`, by which other apps' Celery and kombu producers send messages.

A worker's `ingest_reader` has usually stored the message by the time that the task runs. The task's
result is the producer's receipt.
"""

import time
from typing import Any

from celery import Task
from celery.exceptions import Reject

from elo.broker.ingest_queue import INGEST, OUTCOME
from elo.services.turns.accept import accept_unattended
from elo.store import database
from elo.tasks.app import app

STORED = "stored"


@app.task(name=INGEST, shared=False, bind=True, typing=False, ignore_result=False)
def ingest(task: "Task[..., str]", /, *args: Any, **kwargs: Any) -> str:
    """Returns "stored", or raises ValueError with the reason why the message is a dead letter."""
    try:
        outcome = (task.request.headers or {}).get(OUTCOME) or store(task.request.id, args, kwargs)
    except database.UNREACHABLE as error:
        time.sleep(1)
        raise Reject("the database is away", requeue=True) from error
    if outcome != STORED:
        raise ValueError(outcome)
    return STORED


def store(task_id: str | None, args: tuple[Any, ...], kwargs: dict[str, Any]) -> str:
    """Returns the outcome. The task's id keeps a repeat with no `trace_id` from counting twice."""
    return accept_unattended(message_in(args, kwargs), task_id) or STORED


def message_in(args: tuple[Any, ...], kwargs: dict[str, Any]) -> object:
    """The one argument, or the keyword arguments. Any other call is kept whole, and refused."""
    if not args:
        return kwargs["message"] if kwargs.keys() == {"message"} else kwargs
    return args[0] if len(args) == 1 and not kwargs else [*args, *filter(None, [kwargs])]
