"""Empties one dialog's outbox, oldest first."""

import logging
from typing import Any

from celery import signals

from elo import channels, logs
from elo.channels.bulkhead import Bulkhead
from elo.store import tables
from elo.store.dialogs import outbox
from elo.tasks import heartbeat
from elo.tasks.app import app

log = logging.getLogger(__name__)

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
    _bulkhead.run((tenant_id, channel), dialog, lambda each: _empty(each, channel))


def _empty(dialog: int, channel: str) -> None:
    while delivery := outbox.claim(dialog, channel):
        with logs.about(**delivery.subject, channel=channel):
            _attempt(delivery)


def _attempt(delivery: outbox.Delivery) -> None:
    try:
        with heartbeat.holding(tables.deliveries, delivery.id, delivery.attempt):
            channels.send(delivery)
    except channels.Undelivered as failure:
        log.warning("not delivered", extra=logs.fields(cause=str(failure), tries=delivery.tries))
        outbox.mark_failed(
            delivery,
            str(failure),
            is_refusal=failure.is_refusal,
            is_final=failure.is_final,
            retry_after=failure.retry_after,
        )
    else:
        outbox.mark_sent(delivery)
        log.info("delivered")
