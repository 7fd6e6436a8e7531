"""Runs beat on a thread of the worker that is started with `--include` of this module.

That saves a process. Celery's own `--beat` would fork one.
"""

from typing import Any

from celery import signals
from celery.beat import EmbeddedService

from elo.tasks.app import app


@signals.worker_ready.connect
def _start_beat(sender: Any, **_: Any) -> None:
    if sender.app is app:
        EmbeddedService(app, thread=True, scheduler_cls=app.conf.beat_scheduler).start()  # type: ignore[union-attr]
