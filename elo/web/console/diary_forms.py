"""The front desk's changes to the diary. Each shows its effects first, and leaves a line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from uuid import UUID

from fastapi import Response
from pydantic import Field

from elo.domain.catalog.booking import Books
from elo.domain.catalog.booking_form import form_of
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.state import DialogState
from elo.domain.incoming import Conflict, Incoming, Refused
from elo.domain.scheduling.appointments import Appointment, Cancel, Mark, changed
from elo.domain.scheduling.notices import Notice
from elo.domain.scheduling.orders import (
    Apology,
    Block,
    Booking,
    Particulars,
    Rebooking,
)
from elo.domain.text.languages import OWN_LANGUAGE
from elo.domain.text.translatable import Translatable
from elo.services import given_facts
from elo.services.acting import Act, Effects, acting
from elo.services.appointments import blocks, desk, notifications, writing
from elo.store import appointments, dialogs
from elo.store.acts import Change
from elo.store.appointments import listing
from elo.store.appointments.diary import StoredDiary, schedule_of
from elo.store.database import Transaction
from elo.web.console.diary import Shown, back_to, link_to
from elo.web.console.pages import see
from elo.web.console.routing import console_router
from elo.web.console.visits import ItsTenant, Visit, Visiting

router = console_router()

FEWEST_DIGITS = 3  # of a room's or a desk's own number

_LABELS = {
    "name": Translatable("Name"),
    "phone": Translatable("Phone"),
    "email": Translatable("Email"),
    "for_whom": Translatable("For whom"),
    "reason": Translatable("Reason for the visit"),
}


class Chosen(Incoming):
    id: UUID
    notify: bool = False  # a box that is not ticked is not sent


class Place(Incoming):
    id: UUID
    dialog: int = Field(ge=1, lt=2**63)


@router.post("/{tenant}/diary/book")
def book(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    order = visit.filled(Booking)
    order = order.model_copy(update={"phone": order.phone and _read_phone(tenant, order.phone)})
    with acting(visit.act, tenant.id, Translatable("booked a visit")) as (tx, effects):
        _refuse_a_second_sending(tx, tenant, order.idempotency_key)
        booked = desk.book(tenant, order)
        _describe(tx, tenant, effects, None, booked)
    return back_to(visit, shown, booked)


@router.post("/{tenant}/diary/block")
def block(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    resources = [each] if (each := visit.form.get("resource")) else []
    order = Block.model_validate(visit.form | {"resources": resources})
    with acting(visit.act, tenant.id, Translatable("blocked time")) as (tx, effects):
        _refuse_a_second_sending(tx, tenant, order.idempotency_key)
        diary = StoredDiary(tx, tenant, datetime.now(UTC))
        effects.undone = [
            Translatable(
                "%(name)s, %(start)s, will need attention.", name=_whose(each), start=each.start
            )
            for each in blocks.displaced_by(tx, tenant, blocks.block_for(diary, order), diary.now)
        ]
        effects.require_agreed(visit.act)
        blocked = blocks.block(tenant, order.model_copy(update={"displace": True}))
        _describe(tx, tenant, effects, None, blocked)
        effects.undone = []  # they have been agreed to
    return back_to(visit, shown, blocked)


@router.post("/{tenant}/diary/move")
def move(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    """To "anyone who is free" at the same time means to somebody else."""
    order = Rebooking.model_validate({"staff": None, "notify": False} | visit.form)
    with _changing(visit, tenant, Translatable("moved an appointment")) as (tx, effects, before):
        diary = StoredDiary(tx, tenant, datetime.now(UTC))
        is_same_time = diary.local(order.start) == before.start
        if is_same_time and not (order.staff or before.needs_attention):
            order = order.model_copy(update={"to_colleague": True})
        wanted = changed(before, desk.move_for(tenant, before, order, diary))
        if wanted is before:
            raise Conflict("start", Translatable("it is at that time, and with them, already"))
        if order.notify:
            _add_notice(tx, tenant, effects, before, wanted)
        _show_first(tx, visit.act, tenant, effects, before, wanted)
        moved = desk.move(tenant, before.id, order)
    return back_to(visit, shown, moved)


@router.post("/{tenant}/diary/cancel")
def cancel(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    chosen = visit.filled(Chosen)
    with _changing(visit, tenant, Translatable("cancelled in the diary")) as (tx, effects, before):
        wanted = changed(before, Cancel(id=before.id))
        if chosen.notify:
            _add_notice(tx, tenant, effects, before, wanted)
        if not before.is_block:
            effects.undone.append(
                Translatable("Its time is given up, and a cancellation cannot be taken back.")
            )
        _show_first(tx, visit.act, tenant, effects, before, wanted)
        desk.cancel(tenant, chosen.id, notify=chosen.notify)
    return back_to(visit, shown)


@router.post("/{tenant}/diary/mark")
def mark(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    marking = Mark(id=visit.filled(Chosen).id, status=visit.form.get("status"))
    with _changing(visit, tenant, Translatable("marked an appointment")) as (tx, effects, before):
        if marking.status != "booked" and before.start > datetime.now(UTC):
            effects.undone.append(
                Translatable("This visit has not begun. The customer will get no reminder.")
            )
            if marking.status == "no_show":
                effects.undone.append(Translatable("Its time is offered to others."))
        wanted = before.model_copy(update={"status": marking.status})
        _show_first(tx, visit.act, tenant, effects, before, wanted)
        desk.mark(tenant, marking)
    return back_to(visit, shown)


@router.post("/{tenant}/diary/edit")
def edit(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    order = Particulars.model_validate(dict.fromkeys(_LABELS) | visit.form)
    with _changing(visit, tenant, Translatable("edited an appointment")) as (_, _, before):
        if order.phone and order.phone != before.phone:
            order = order.model_copy(update={"phone": _read_phone(tenant, order.phone)})
        desk.edit(tenant, before.id, order)
    return see(link_to(visit, entry=before.id, view=shown.view))


@router.post("/{tenant}/diary/keep")
def keep(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    with _changing(visit, tenant, Translatable("kept an appointment as it is")) as (_, _, before):
        desk.keep(tenant, before.id)
    return back_to(visit, shown)


@router.post("/{tenant}/diary/reassign")
def give_all_to_colleagues(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    """Those for whom nobody is free stay on the list."""
    with acting(visit.act, tenant.id, Translatable("gave visits to colleagues")) as (tx, effects):
        listed = listing.needing_attention(tx, tenant)
        effects.undone = [
            Translatable(
                "Each visit goes to a colleague who is free at its time, and its customer is"
                " told. The rest stay on the list."
            ),
            *(_whom_they_asked_for(tenant, each) for each in listed),
        ]
        effects.require_agreed(visit.act)
        for before in listed:
            with suppress(Conflict):
                after = desk.move(
                    tenant, before.id, Rebooking(start=before.start, to_colleague=True)
                )
                label = _when(after)  # with no name, since no dialog's erasure takes this line
                effects.changes.append(
                    Change(label=label, before=None, after=_with_whom(tenant, after))
                )
        if not effects.changes:
            raise Conflict("id", Translatable("no colleague is free for any of them"))
        effects.undone = []  # they have been agreed to
    return back_to(visit, shown)


@router.post("/{tenant}/diary/apologize")
def write_to_all(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    reason, now = visit.filled(Apology).reason, datetime.now(UTC)
    with acting(
        visit.act, tenant.id, Translatable("wrote to the customers whose visits need attention")
    ) as (tx, effects):
        untold = [
            each
            for each in listing.needing_attention(tx, tenant)
            if not each.is_told and each.start > now
        ]
        for each in untold:
            dialog = dialogs.find(tx, tenant, str(each.dialog_id))
            if notifications.can_reach(tx, dialog, each):
                line = Translatable(
                    "%(name)s, %(start)s, is written to.", name=_whose(each), start=each.start
                )
            else:
                line = Translatable(
                    "%(name)s, %(start)s, may not get it: ring them.",
                    name=_whose(each),
                    start=each.start,
                )
            effects.undone.append(line)
            notice = Notice("needs_attention", each, reason=reason)
            effects.said = effects.said or notifications.words_of(tx, dialog, notice, now)
        if effects.said and untold[1:]:
            effects.undone.append(Translatable("Each gets such a message, with their own times."))
        effects.require_agreed(visit.act)
        desk.apologize(tenant, Apology(reason=reason, ids=[each.id for each in untold]))
    return back_to(visit, shown)


@router.post("/{tenant}/diary/end-wait")
def end_wait(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    place = visit.filled(Place)
    with acting(visit.act, tenant.id, Translatable("took a customer off the waiting list")) as (
        _,
        effects,
    ):
        desk.end_wait(tenant, place.dialog, place.id)
        effects.dialog = place.dialog
    return back_to(visit, shown)


def _refuse_a_second_sending(tx: Transaction, tenant: Tenant, key: str | None) -> None:
    """An unchanged form never gets here, since it is the same act. A changed one would be lost."""
    if key and (made := appointments.get(tx, tenant, desk.id_for(tenant, key))):
        cause = Translatable(
            "this form has been sent already, and made this entry: %(name)s, %(start)s;"
            " open that to change it",
            name=_whose(made),
            start=made.start,
        )
        raise Conflict("idempotency_key", cause)


@contextmanager
def _changing(
    visit: Visit, tenant: Tenant, what: str
) -> Iterator[tuple[Transaction, Effects, Appointment]]:
    with acting(visit.act, tenant.id, what) as (tx, effects):
        before = appointments.find(tx, tenant, visit.filled(Chosen).id)
        visit.act.require_seen(
            before.start, before.status, news=Translatable("this appointment has changed")
        )
        yield tx, effects, before
        effects.said, effects.undone = None, []  # they have been agreed to
        _describe(tx, tenant, effects, before, appointments.find(tx, tenant, before.id))


def _show_first(
    tx: Transaction, act: Act, tenant: Tenant, effects: Effects, old: Appointment, new: Appointment
) -> None:
    """The desk commits by itself, so it must not be asked before the operator has agreed."""
    _describe(tx, tenant, effects, old, new)
    effects.require_agreed(act)


def _add_notice(
    tx: Transaction, tenant: Tenant, effects: Effects, old: Appointment, new: Appointment
) -> None:
    now, notice = datetime.now(UTC), writing.news_in(tenant, writing.Written(old, new))
    if notice and new.dialog_id and new.start > now:
        dialog = dialogs.find(tx, tenant, new.dialog_id)
        effects.said = notifications.words_of(tx, dialog, notice, now)
        if effects.said and not notifications.can_reach(tx, dialog, new):
            effects.undone.append(
                Translatable("The customer may not read this in time: ring them.")
            )


def _whose(entry: Appointment) -> str:
    return entry.name or (Translatable("time") if entry.is_block else Translatable("visit"))


def _whom_they_asked_for(tenant: Tenant, entry: Appointment) -> str:
    who = {"name": _whose(entry), "start": entry.start}
    if not entry.staff:
        return Translatable("%(name)s, %(start)s, asked for nobody by name.", **who)
    staff = ", ".join(schedule_of(tenant).names_of([entry.staff], tenant.language(OWN_LANGUAGE)))
    return Translatable("%(name)s, %(start)s, asked for %(staff)s.", staff=staff, **who)


def _describe(
    tx: Transaction, tenant: Tenant, effects: Effects, old: Appointment | None, new: Appointment
) -> None:
    whose, changes = _whose(new), []
    if not old or old.start != new.start:
        changes.append(Change(label=whose, before=old and _when(old), after=_when(new)))
    if old and old.status != new.status:
        changes.append(Change(label=f"{whose}, {_when(new)}", before=old.status, after=new.status))
    if old:
        for key, label in _LABELS.items():
            if (was := getattr(old, key)) != (now := getattr(new, key)):
                changes.append(Change(label=label, before=was, after=now))
    if not old or old.resources != new.resources:
        had = old and _with_whom(tenant, old)
        changes.append(
            Change(label=Translatable("with"), before=had, after=_with_whom(tenant, new))
        )
    effects.changes = changes
    effects.dialog = dialogs.find(tx, tenant, new.dialog_id).id if new.dialog_id else None


def _when(entry: Appointment) -> str:
    until = f" – {entry.end.isoformat(timespec='seconds')}" if entry.is_block else ""
    return entry.start.isoformat(timespec="seconds") + until


def _with_whom(tenant: Tenant, entry: Appointment) -> str:
    return ", ".join(schedule_of(tenant).names_of(entry.resources, tenant.language(OWN_LANGUAGE)))


def _read_phone(tenant: Tenant, typed: str) -> str:
    """As a customer's is kept. A local number, or one with an extension, stays as it was typed."""
    if sum(map(str.isdigit, typed)) < FEWEST_DIGITS:
        raise Refused(
            "phone", Translatable("“%(typed)s” cannot be read as a phone number.", typed=typed)
        )
    path = (form_of(tenant) or Books()).phone
    if path in tenant.fields and re.fullmatch(r"[\d\s()+.-]+", typed):
        with suppress(Refused):
            read = given_facts.read(tenant, DialogState(), {path: typed}, "phone", "operator")
            return next(str(each.value) for each in read if each.path == path)
    return typed
