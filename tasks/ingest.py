"""The way in for other apps' Celery and kombu producers."""

import time
from typing import Any

from celery import Task
from celery.exceptions import Reject

from elo.services.turns.accept import accept_unattended
from elo.store import database
from elo.tasks.app import app


@app.task(name="elo.ingest", shared=False, bind=True, typing=False)
def ingest(task: "Task[..., None]", /, *args: Any, **kwargs: Any) -> None:
    try:
        # With no trace_id of its own, a redelivered task would become a second turn.
        accept_unattended(_message_in(args, kwargs), fallback_trace_id=task.request.id)
    except database.UNREACHABLE as error:
        time.sleep(1)
        raise Reject("the database is away", requeue=True) from error


def _message_in(args: tuple[Any, ...], kwargs: dict[str, Any]) -> object:
    """The one argument, or the keyword arguments. Any other call is kept whole, and refused."""
    if not args:
        return kwargs["message"] if kwargs.keys() == {"message"} else kwargs
    return args[0] if len(args) == 1 and not kwargs else [*args, *filter(None, [kwargs])]
