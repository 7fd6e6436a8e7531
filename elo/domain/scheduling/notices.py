"""What a customer is told about an appointment when they have not written."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.state import Choice, DialogState, scope_of
from elo.domain.scheduling.appointments import Appointment, Slot
from elo.domain.scheduling.diary import Diary
from elo.domain.text.templates import render

_ANSWERS = {"confirm": "agree", "move": "move", "cancel": "cancel"}  # an option, and its request


@dataclass(frozen=True)
class Notice:
    kind: Literal["reminder", "booked", "moved", "cancelled", "needs_attention", "freed", "due"]
    appointment: Appointment
    """For `freed`, the one that would move, or else the one that a yes would book."""
    reason: str | None = None
    slot: Slot | None = None


class Told(NamedTuple):
    state: DialogState
    reply: str | None
    options: tuple[str, ...] = ()


def tell(tenant: Tenant, state: DialogState, notice: Notice, now: datetime, diary: Diary) -> Told:
    if notice.kind == "reminder":
        return _reminder(tenant, state, notice.appointment, now)
    if notice.kind in ("booked", "moved", "cancelled"):
        return Told(state, of_change(tenant, state, notice.kind, notice.appointment, now))
    return Told(state, None)


def _reminder(tenant: Tenant, state: DialogState, appointment: Appointment, now: datetime) -> Told:
    """It becomes the open question. While a person has the dialog, the bot stays silent."""
    wording = tenant.wordings[tenant.language(state.language)]
    text = _said(wording.replies.visit_reminder, tenant, state, appointment, now)
    if not text or state.mode == "operator":
        return Told(state, None)
    asking = state.model_copy(deep=True)
    asking.close_question()
    asking.booking.drop_topic()
    asking.booking.topic, asking.booking.subjects = "confirm", [appointment.id]
    asking.choices = [
        Choice(label=wording.options[option], request=request)
        for option, request in _ANSWERS.items()
        if option in wording.options
    ]
    labels = tuple(choice.label for choice in asking.choices)
    menu = "\n".join(f"{number}. {label}" for number, label in enumerate(labels, 1))
    return Told(asking, f"{text}\n{menu}".strip(), labels)


def of_change(
    tenant: Tenant,
    state: DialogState,
    happened: str,
    appointment: Appointment,
    now: datetime,
) -> str | None:
    """When the business, and not the customer, has `booked`, `moved` or `cancelled` it."""
    replies = tenant.wordings[tenant.language(state.language)].replies
    return _said(getattr(replies, f"we_{happened}"), tenant, state, appointment, now)


def _said(
    template: str, tenant: Tenant, state: DialogState, appointment: Appointment, now: datetime
) -> str | None:
    visit = {
        "date": appointment.start.date().isoformat(),
        "time": f"{appointment.start:%H:%M}",
        "name": appointment.name,
    }
    return render(template, scope_of(tenant, state, now) | {"visit": visit}) or None
