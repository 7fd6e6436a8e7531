"""What a worker does as it starts and stops, whatever its pool and its queues."""

import gc
import os
import threading
from functools import partial
from typing import Any

from celery import signals
from celery.concurrency import thread

from elo import broker
from elo.broker import Queue
from elo.broker.ingest_queue import RECEIPTS
from elo.llm import cache
from elo.services.bulkhead import bulkhead
from elo.services.holding import renew_leases
from elo.settings import settings
from elo.store import database
from elo.store.readiness import wait_for_migrations
from elo.store.upkeep.usage import meter
from elo.tasks.app import app
from elo.tasks.worker import compat, cores, events, heartbeat, ingest_reader, stopping

compat.hide_words(app)
app.Task.Request = f"{events.__name__}:{events.DiscreetRequest.__name__}"
gc.set_threshold(50_000)  # a chord makes many short-lived objects, and few cycles
_stopping = threading.Event()


def _queues() -> list[str]:
    """Returns the queues that the worker serves, by the names that `-Q` gave them."""
    return [Queue.TURNS if name == RECEIPTS else name for name in app.amqp.queues.consume_from]


@signals.celeryd_after_setup.connect
def _set_up(instance: Any, **_: Any) -> None:
    if instance.app is not app:
        return
    if instance.pool_cls.is_green:
        raise SystemExit("elo needs `-P threads` or `-P prefork`: psycopg2 blocks green threads.")
    # An eighth of the threads are never shared out, so that the sweep always finds one.
    bulkhead.threads = instance.concurrency - instance.concurrency // 8
    if set(_queues()) <= {Queue.EXTRACT, Queue.COMMIT}:
        # A turn's lease brings its tasks back, so Redis need not keep a copy of each in hand.
        app.conf.broker_transport_options["ack_emulation"] = False
    # kombu must not take from `elo.turns`, which `ingest_reader` serves.
    app.amqp.queues.select([RECEIPTS if name == Queue.TURNS else name for name in _queues()])
    compat.freeze_task_settings(app)
    compat.lighten_tracing(app)
    wait_for_migrations()
    signals.worker_shutting_down.connect(lambda **_: stopping.set_deadline(), weak=False)


@signals.worker_ready.connect
def _show_signs_of_life(sender: Any, **_: Any) -> None:
    if sender.app is not app:
        return
    chores: list[heartbeat.Chore] = [partial(broker.show_presence, _queues())]
    chores += [partial(events.follow_flower, sender), partial(events.send_gathered, sender)]
    if isinstance(sender.pool, thread.TaskPool):
        _begin_work()
        if _wants_a_core():
            chores.append(cores.CoreClaim(broker.redis(), os.getpid()).keep)
    heartbeat.start(*chores)
    if Queue.TURNS in _queues():
        ingest_reader.start(_stopping)


@signals.worker_process_init.connect
def _leave_the_parents_connections(**_: Any) -> None:
    database.engine().dispose(close=False)


@signals.worker_process_init.connect
def _begin_work(**_: Any) -> None:
    """In each process that runs tasks."""
    heartbeat.start(renew_leases, meter.save, cache.drop_expired)
    if Queue.EXTRACT in _queues():
        from elo.tasks.worker import warmup  # loads the rules

        warmup.start()


@signals.worker_shutting_down.connect
def _begin_no_more(**_: Any) -> None:
    bulkhead.close()
    _stopping.set()


@signals.worker_shutdown.connect
@signals.worker_process_shutdown.connect
def _end_work(**_: Any) -> None:
    meter.save()


def _wants_a_core() -> bool:
    """Not with workflows' steps, which are the user's code and may have a use for every core."""
    is_for_turns = Queue.EXTRACT in _queues() and Queue.RUNS not in _queues()
    return settings().pin_workers and is_for_turns and cores.can_be_chosen()
