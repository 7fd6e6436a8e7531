"""Empties one dialog's outbox, oldest first."""

from typing import Any

from celery import signals

from elo.services.deliveries.bulkhead import Bulkhead
from elo.services.deliveries.sending import empty_outbox
from elo.tasks.app import app

_bulkhead = Bulkhead[int](threads=1)


@signals.celeryd_after_setup.connect
def _share_threads(instance: Any, **_: Any) -> None:
    """An eighth of them are never given to deliveries, so that the sweep always finds one."""
    if instance.app is app:
        _bulkhead.threads = instance.concurrency - instance.concurrency // 8


@signals.worker_shutting_down.connect
def _begin_no_more(**_: Any) -> None:
    _bulkhead.close()


@app.task(name="elo.deliver", shared=False)
def deliver(dialog: int, channel: str, tenant_id: str) -> None:
    """What the bulkhead holds back is also in PostgreSQL, where the sweep finds it."""
    _bulkhead.run((tenant_id, channel), dialog, lambda each: empty_outbox(each, channel))
