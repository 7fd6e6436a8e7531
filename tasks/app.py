"""How workers and beat behave. The queues and the connection are in `elo.broker`."""

from importlib import import_module
from typing import Any

from celery import signals

from elo import logs, preflight
from elo.broker.celery_app import celery_app
from elo.tasks.worker import compat

TASK_MODULES = ("ingest", "turns", "runs", "jobs", "deliveries", "upkeep")

preflight.require(celery_app)
app = celery_app()
app.conf.update(
    # Tasks mostly wait for a model or a receiver, and a thread costs far less than a process.
    worker_pool="threads",
    worker_concurrency=64,
    task_acks_late=True,
    # Take a task only when a thread is free, so that priorities mean something.
    worker_prefetch_multiplier=1,
    worker_disable_rate_limits=True,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    # Tasks are fenced by their attempt, so one that runs on after a lost connection does no harm.
    worker_cancel_long_running_tasks_on_connection_loss=False,
    beat_schedule={
        "sweep": {"task": "elo.upkeep.sweep", "schedule": 1, "options": {"expires": 2}},
        "calendars": {"task": "elo.upkeep.calendars", "schedule": 10, "options": {"expires": 10}},
        "tidy": {"task": "elo.upkeep.tidy", "schedule": 600, "options": {"expires": 600}},
    },
)
compat.apply(app)


@signals.celeryd_init.connect
def _load_tasks(instance: Any, **_: Any) -> None:
    """Not through `include`, or beat would load them too, at twice its size."""
    if instance.app is app:
        for name in ("worker.lifecycle", *TASK_MODULES):
            import_module(f"elo.tasks.{name}")


@signals.celeryd_init.connect
@signals.celeryd_after_setup.connect  # again, since Celery replaces the handlers in between
@signals.beat_init.connect
def _log_as_json(sender: Any, instance: Any = None, **_: Any) -> None:
    if (instance or sender).app is app:
        logs.setup()
