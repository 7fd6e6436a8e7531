"""How workers behave. The queues are in `elo.broker`, and the connection in `elo.celery_app`."""

import os
from typing import Any

from celery import signals
from celery.concurrency import get_implementation, thread

from elo import cores, logs
from elo.broker import Queue, redis, redis_url
from elo.broker.celery_app import celery_app
from elo.settings import settings
from elo.store.upkeep.usage import meter
from elo.tasks import heartbeat
from elo.tasks.worker import privacy, warmup
from elo.worker import chords, events
from elo.worker.pool import ThreadPool

app = celery_app()
app.conf.update(
    task_acks_late=True,
    # Take a task only when a thread is free, so that the queues' order means something.
    worker_prefetch_multiplier=1,
    # Only chords keep results, and only until their callback.
    result_expires=chords.RESULT_SECONDS,
    result_backend_thread_safe=True,  # or each thread builds its own, with its own connections
    worker_disable_rate_limits=True,
    redis_socket_connect_timeout=2,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    # Tasks are fenced by their attempt, so one that runs on after a lost connection does no harm.
    worker_cancel_long_running_tasks_on_connection_loss=False,
    worker_consumer="elo.worker.consumer:Consumer",
    beat_schedule={
        "sweep": {"task": "elo.upkeep.sweep", "schedule": 1, "options": {"expires": 2}},
        "tidy": {"task": "elo.upkeep.tidy", "schedule": 600, "options": {"expires": 600}},
    },
)
app.backend_cls = f"{chords.__name__}:ChordBackend+{redis_url()}"
app.Task.resultrepr_maxsize = 1  # results are never shown
app.steps["consumer"].add(events.BatchedEvents)
privacy.protect(app)


@signals.celeryd_init.connect
@signals.celeryd_after_setup.connect  # again, since Celery replaces the handlers in between
@signals.beat_init.connect
def _log_as_json(sender: Any, instance: Any = None, **_: Any) -> None:
    if (instance or sender).app is app:
        logs.setup()


@signals.worker_init.connect
def _use_our_threads(sender: Any, **_: Any) -> None:
    if sender.app is app and get_implementation(sender.pool_cls) is thread.TaskPool:
        sender.pool_cls = ThreadPool


@signals.worker_ready.connect
def _begin_work(sender: Any, **_: Any) -> None:
    if sender.app is app:
        queues = list(app.amqp.queues.consume_from)
        seats = [cores.Seat(redis(), os.getpid())] if _wants_a_core(sender.pool, queues) else []
        heartbeat.start(queues, *(seat.keep for seat in seats))
        if Queue.EXTRACT in queues:
            warmup.start()


def _wants_a_core(pool: object, queues: list[str]) -> bool:
    """Not with workflows' steps, which are the user's code and may have a use for every core."""
    is_for_turns = Queue.EXTRACT in queues and Queue.RUNS not in queues
    has_threads = isinstance(pool, ThreadPool)
    return settings().pin_workers and is_for_turns and has_threads and cores.can_be_chosen()


@signals.worker_shutdown.connect
def _end_work(sender: Any, **_: Any) -> None:
    if sender.app is app:
        meter.save()
