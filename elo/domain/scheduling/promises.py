"""Bookings that a dialog made while its tenant kept no diary."""

from contextlib import suppress
from datetime import datetime

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.state import DialogState
from elo.domain.facts.paths import value_at
from elo.domain.scheduling.schedule import Schedule, Service


def successful_stages(tenant: Tenant) -> list[str]:
    stages = tenant.funnel.stages
    return [stage.code for stage in stages if stage.behaviour == "terminal" and not stage.cancels]


def promised_time(tenant: Tenant, state: DialogState) -> datetime | None:
    """On the tenant's clock: the first two fields side by side that hold a `date` and a `time`."""
    for path in tenant.fields:
        if path.rpartition(".")[2] == "date":
            day = value_at(state.context, path)
            time = value_at(state.context, path.removesuffix("date") + "time")
            with suppress(ValueError):
                return datetime.fromisoformat(f"{day}T{time}")
    return None


def promised_service(tenant: Tenant, schedule: Schedule, state: DialogState) -> Service:
    """The first of the funnel's fields whose value is a service, or else the default one."""
    paths = (field.path for stage in tenant.funnel.stages for field in stage.fields)
    values = (str(value_at(state.context, path)).lower() for path in paths)
    return schedule.service(next((each for each in values if each in schedule.services), None))
