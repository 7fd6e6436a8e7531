"""What happens when a customer stays silent."""

from datetime import datetime, timedelta
from typing import Literal

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.funnel import Walk
from elo.domain.dialog.state import DialogState
from elo.domain.scheduling.diary import Diary


def next_timer(tenant: Tenant, state: DialogState) -> timedelta | None:
    stage = tenant.funnel.stage(state.stage)
    if not stage or state.mode == "operator":
        return None
    if stage.reminder and not state.is_reminded:
        return stage.reminder.after
    if stage.timeout:
        return stage.timeout.after - (stage.reminder.after if stage.reminder else timedelta())
    return None


def due(tenant: Tenant, state: DialogState) -> Literal["reminder", "timeout"]:
    stage = tenant.funnel.stage(state.stage)
    return "reminder" if stage and stage.reminder and not state.is_reminded else "timeout"


def ring(tenant: Tenant, state: DialogState, now: datetime, diary: Diary | None = None) -> Decision:
    walk = Walk(tenant, state, now, diary)
    stage = walk.stage
    if stage and stage.reminder and not state.is_reminded:
        walk.state.is_reminded = True
        walk.say(stage.reminder.say)
        walk.quote(state.question or "")
        return walk.decision()
    if stage and stage.timeout:
        walk.state.is_reminded = False
        walk.time_out(stage)
    return walk.decision()
