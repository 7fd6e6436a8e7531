"""Empties one dialog's outbox, oldest first."""

from elo.services.bulkhead import bulkhead
from elo.services.deliveries.sending import empty_outbox
from elo.tasks.app import app


@app.task(name="elo.deliver", shared=False)
def deliver(dialog: int, channel: str, tenant_id: str) -> None:
    """What the bulkhead holds back is also in PostgreSQL, where the sweep finds it."""
    bulkhead.run((tenant_id, channel), dialog, lambda: empty_outbox(dialog, channel))
