"""What happens when a customer stays silent."""

from datetime import datetime, timedelta

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.funnel import Walk
from elo.domain.dialog.state import DialogState


def next_timer(tenant: Tenant, state: DialogState) -> timedelta | None:
    stage = tenant.funnel.stage(state.stage)
    if not stage or state.mode == "operator":
        return None
    if stage.reminder and not state.is_reminded:
        return stage.reminder.after
    if stage.timeout:
        return stage.timeout.after - (stage.reminder.after if stage.reminder else timedelta())
    return None


def ring(tenant: Tenant, state: DialogState, now: datetime) -> tuple[str, Decision]:
    """The event that is due, `reminder` or `timeout`, and its decision."""
    walk = Walk(tenant, state, now)
    stage = walk.stage
    if stage and stage.reminder and not state.is_reminded:
        walk.state.is_reminded = True
        walk.say(stage.reminder.say)
        walk.quote(state.question or "")
        return "reminder", walk.decision()
    if stage and stage.timeout:
        walk.state.is_reminded = False
        walk.enter(tenant.funnel.stage(stage.timeout.to))
    return "timeout", walk.decision()
