"""What a worker does as it starts and stops, whatever its pool and its queues."""

import gc
import os
from functools import partial
from typing import Any

from celery import signals
from celery.concurrency import thread

from elo import broker
from elo.broker import Queue
from elo.llm import cache
from elo.services.bulkhead import bulkhead
from elo.services.holding import renew_leases
from elo.settings import settings
from elo.store.readiness import wait_for_migrations
from elo.store.upkeep.usage import meter
from elo.tasks.app import app
from elo.tasks.worker import cores, heartbeat, privacy, stopping

privacy.protect(app)
gc.set_threshold(10_000)  # a chord makes many short-lived objects, and few cycles


def _queues() -> list[str]:
    return list(app.amqp.queues.consume_from)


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
    wait_for_migrations()
    signals.worker_shutting_down.connect(lambda **_: stopping.set_deadline(), weak=False)


@signals.worker_ready.connect
def _show_signs_of_life(sender: Any, **_: Any) -> None:
    if sender.app is not app:
        return
    chores: list[heartbeat.Chore] = [partial(broker.show_presence, _queues())]
    chores.append(partial(_send_events_if_watched, sender))
    if isinstance(sender.pool, thread.TaskPool):
        _begin_work()
        if _wants_a_core():
            chores.append(cores.CoreClaim(broker.redis(), os.getpid()).keep)
    heartbeat.start(*chores)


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


@signals.worker_shutdown.connect
@signals.worker_process_shutdown.connect
def _end_work(**_: Any) -> None:
    meter.save()


def _send_events_if_watched(consumer: Any) -> None:
    """What `-E` does, from when elo's Flower is first seen. With `-E` there are no groups."""
    events = consumer.event_dispatcher
    if events and events.groups and "task" not in events.groups and broker.is_present("flower"):
        events.groups.add("task")


def _wants_a_core() -> bool:
    """Not with workflows' steps, which are the user's code and may have a use for every core."""
    is_for_turns = Queue.EXTRACT in _queues() and Queue.RUNS not in _queues()
    return settings().pin_workers and is_for_turns and cores.can_be_chosen()
