"""Empties one dialog's outbox, oldest first."""

from elo import channels
from elo.store import outbox, tables
from elo.tasks import heartbeat
from elo.tasks.app import app


@app.task(name="elo.deliver", shared=False)
def deliver(dialog: int, channel: str) -> None:
    while delivery := outbox.claim(dialog, channel):
        try:
            with heartbeat.holding(tables.deliveries, delivery.id, delivery.attempt):
                channels.send(delivery)
        except channels.Undelivered as failure:
            outbox.mark_failed(
                delivery,
                str(failure),
                is_refusal=failure.is_refusal,
                retry_after=failure.retry_after,
            )
        else:
            outbox.mark_sent(delivery)
