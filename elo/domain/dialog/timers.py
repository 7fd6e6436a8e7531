"""How long a dialog waits in silence, and for what."""

from datetime import timedelta
from typing import Literal

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.state import DialogState

NUDGE_AFTER = timedelta(minutes=20)


def next_timer(tenant: Tenant, state: DialogState) -> timedelta | None:
    stage = tenant.funnel.stage(state.stage)
    if not stage or state.mode == "operator":
        return None
    reminder = _reminder_after(tenant, state)
    if reminder and not state.is_reminded:
        return reminder
    return stage.timeout.after - (reminder or timedelta()) if stage.timeout else None


def due(tenant: Tenant, state: DialogState) -> Literal["reminder", "timeout"]:
    return "reminder" if _reminder_after(tenant, state) and not state.is_reminded else "timeout"


def _reminder_after(tenant: Tenant, state: DialogState) -> timedelta | None:
    """A proposal always gets one, since the customer may believe that it is booked."""
    stage = tenant.funnel.stage(state.stage)
    if state.prompt and state.prompt.kind == "proposal":
        return min(NUDGE_AFTER, stage.timeout.after / 2) if stage and stage.timeout else NUDGE_AFTER
    return stage.reminder.after if stage and stage.reminder else None
