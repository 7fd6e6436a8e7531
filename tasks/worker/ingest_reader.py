"""The thread that stores `elo.ingest` tasks, one at a time and in the order of their queue."""

import logging
import threading
import time
from contextlib import suppress

from celery.worker.state import revoked
from redis.exceptions import LockError

from elo import broker, tracing
from elo.broker.ingest_queue import Item
from elo.store.database import transaction
from elo.store.upkeep import dead_letters
from elo.tasks import ingest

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
        call = item.call_due()
    except Exception:  # it would end the worker that kombu gave it to
        with transaction() as tx:
            written = item.written.decode(errors="replace")
            dead_letters.add(tx, "message", "it is not a message of Celery or kombu", written)
        item.remove()
        return
    if not call or str(call.id) in revoked:
        item.pass_on()
        return
    with tracing.span("elo.ingest", call.headers.get(tracing.TRACEPARENT)):
        item.pass_on(ingest.store(str(call.id), call.args, call.kwargs))
