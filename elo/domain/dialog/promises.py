"""A booking as a dialog's facts tell it, and keeping those facts in step with the diary."""

from contextlib import suppress
from datetime import datetime

from elo.domain.catalog.booking_form import BookingForm, form_of
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.state import DialogState, Request, Source
from elo.domain.facts.paths import value_at
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.schedule import Schedule, Service
from elo.domain.values import Json


def successful_stages(tenant: Tenant) -> list[str]:
    stages = tenant.funnel.stages
    return [stage.code for stage in stages if stage.behaviour == "terminal" and not stage.cancels]


def promised_time(tenant: Tenant, context: Json) -> datetime | None:
    """On the tenant's clock: the first two fields side by side that hold a `date` and a `time`."""
    for path in tenant.fields:
        if path.rpartition(".")[2] == "date":
            day = value_at(context, path)
            time = value_at(context, path.removesuffix("date") + "time")
            with suppress(ValueError):
                return datetime.fromisoformat(f"{day}T{time}")
    return None


def promised_service(tenant: Tenant, schedule: Schedule, context: Json) -> Service:
    """The first of the funnel's fields whose value is a service, or else the default one."""
    paths = (field.path for stage in tenant.funnel.stages for field in stage.fields)
    values = (str(value_at(context, path)).lower() for path in paths)
    return schedule.service(next((each for each in values if each in schedule.services), None))


def begins_another(tenant: Tenant, stage: str, context: Json) -> bool:
    """Whether a dialog that left a booking for this stage began anew, and left it standing."""
    form, entered = form_of(tenant), tenant.funnel.stage(stage)
    if not (form and entered) or entered.cancels or entered is form.asking:
        return False
    return not any(value_at(context, path) for path in form.moment)


def is_described(tenant: Tenant, state: DialogState, visit: Appointment) -> bool:
    """Whether the dialog stands at the end of the request that booked this visit."""
    form = form_of(tenant)
    if not form or state.stage not in successful_stages(tenant):
        return False
    return [value_at(state.context, path) for path in form.moment] == _moment(visit)


def following(
    tenant: Tenant, state: DialogState, before: Appointment, after: Appointment
) -> DialogState:
    """Returns the state as it is once somebody else has changed the visit that it describes."""
    if not (form := form_of(tenant)) or not is_described(tenant, state, before):
        return state
    state = showing(tenant, state, after)
    known = _details(form, before)
    for path, value in _details(form, after).items():
        if value != known[path] and path in tenant.fields:
            state.put(path, value, Source(by="operator"))
    return state


def ended_by(tenant: Tenant, state: DialogState, visit: Appointment) -> DialogState:
    """Returns the state once an operator has booked what its customer was asking for."""
    form, stage = form_of(tenant), tenant.funnel.stage(state.stage)
    is_open = not (stage and stage.behaviour == "terminal") and not state.request.appointment
    if not (form and form.booked and state.mode == "operator" and is_open):
        return state
    state = showing(tenant, state, visit)
    facts: Json = {path: value for path, value in _details(form, visit).items() if value}
    schedule = tenant.settings.schedule
    first, *further = schedule.parts_of(visit.service) if schedule else [visit.service]
    if form.service and not tenant.fields[form.service][0].schema_fault(
        tenant.fields[form.service][1], first
    ):
        facts |= {form.service: first, form.further_services or "": further or None}
    for path, value in facts.items():
        if path in tenant.fields and value_at(state.context, path) != value:
            state.put(path, value, Source(by="operator"))
    state.go_to(form.booked[0].code)
    state.prompts, state.unseen_changes = [], []
    state.request = Request(appointment=visit.id, agreed=state.context)
    return state


def showing(tenant: Tenant, state: DialogState, visit: Appointment) -> DialogState:
    """Returns a finished request's state with the visit's day and time, or as cancelled."""
    state = state.model_copy(deep=True)
    if not (form := form_of(tenant)):
        return state
    is_cancelled = visit.status == "cancelled"
    for path, value in zip(form.moment, _moment(visit), strict=True):
        if is_cancelled or value_at(state.context, path) != value:
            state.put(path, None if is_cancelled else value, Source(by="operator"))
    state.prompts = [each for each in state.prompts if each.visit != visit.id]
    if is_cancelled:
        state.request.appointment = None
        state.stage = next(
            (each.code for each in tenant.funnel.stages if each.cancels), form.asking.code
        )
    return state


def _details(form: BookingForm, visit: Appointment) -> dict[str, str | None]:
    return {form.name: visit.name, form.phone: visit.phone, form.for_whom or "": visit.for_whom}


def _moment(visit: Appointment) -> list[str]:
    return [visit.start.date().isoformat(), f"{visit.start:%H:%M}"]
