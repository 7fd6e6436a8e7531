"""The thread that stores `elo.ingest` tasks, one at a time and in the order of their queue."""

import logging
import threading
import time
from contextlib import suppress

from celery.worker.state import revoked
from redis.exceptions import LockError

from elo import broker, tracing
from elo.broker.ingest_queue import INGEST, OUTCOME, Item, NotATask
from elo.store.database import transaction
from elo.store.upkeep import dead_letters
from elo.tasks import ingest
from elo.tasks.app import app

log = logging.getLogger(__name__)

LOCK_SECONDS = 4  # after which another worker goes on for a killed one


def start(stopping: threading.Event) -> None:
    threading.Thread(target=_serve, args=[stopping], name="ingest", daemon=True).start()


def _serve(stopping: threading.Event) -> None:
    """The lock only saves work: two readers would store the same task, and that counts once."""
    lock = broker.redis().lock("elo:ingest:reader", LOCK_SECONDS, sleep=0.25, blocking_timeout=1)
    while not stopping.is_set():
        try:
            with suppress(LockError), lock:
                until = time.monotonic() + LOCK_SECONDS / 2
                while time.monotonic() < until and not stopping.is_set():
                    store_first()
        except Exception as error:  # the task is still first in its queue
            log.warning("Cannot store tasks (%s); trying again", type(error).__name__)
            time.sleep(1)


def store_first() -> None:
    if not (item := Item.first()):
        return
    try:
        call = item.call()
    except NotATask as error:
        _bury(item, "it is not a Celery task in JSON, with a name and an id", error.content)
        return
    if call.name not in app.tasks:
        message = ingest.message_in(call.args, call.kwargs)
        _bury(item, f"there is no task {call.name[:100]}; send {INGEST}", message)
    elif call.name != INGEST or OUTCOME in call.headers or not call.is_due or call.id in revoked:
        item.pass_on()  # for Celery to run, delay or drop
    else:
        with tracing.span(INGEST, call.headers.get(tracing.TRACEPARENT)):
            item.pass_on(ingest.store(call.id, call.args, call.kwargs))


def _bury(item: Item, reason: str, content: object) -> None:
    with transaction() as tx:
        dead_letters.add(tx, "message", reason, content)
    item.remove()
