"""The diary by day and week, and the front desk's changes to it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime, time
from typing import Annotated, Literal
from urllib.parse import urlencode
from uuid import UUID, uuid4

from fastapi import Query, Response
from pydantic import Field

from elo.domain.catalog.booking import Books
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.booking.form import form_of
from elo.domain.dialog.state import DialogState
from elo.domain.incoming import Incoming, Refused
from elo.domain.scheduling import notices
from elo.domain.scheduling.appointments import Appointment, Mark
from elo.domain.scheduling.opening import ONE_DAY, days_between
from elo.domain.scheduling.orders import FIRST_DAY, LAST_DAY, Block, Booking, Name, Rebooking
from elo.domain.text.languages import OWN_LANGUAGE
from elo.domain.text.translatable import Translatable
from elo.services import given_facts, interventions
from elo.services.acting import Act, Effects, acting
from elo.services.appointments import desk
from elo.store import appointments, dialogs
from elo.store.acts import Change
from elo.store.appointments import calendars, listing
from elo.store.appointments.diary import StoredDiary, schedule_of
from elo.store.database import Transaction, snapshot
from elo.web.console import diary_grid
from elo.web.console.language import language
from elo.web.console.pages import page, see
from elo.web.console.routing import console_router
from elo.web.console.visits import ItsTenant, Visit, Visiting
from elo.web.routes import feeds

router = console_router()

FEWEST_DIGITS = 3  # of a room's or a desk's own number


class Showing(Incoming):
    """The page's query. Its forms post with it, to come back to the same view."""

    day: date | None = Field(None, ge=FIRST_DAY, le=LAST_DAY)
    view: Literal["day", "week"] = "day"
    entry: UUID | None = None
    new: Literal["visit", "block"] | None = None
    at: time | None = None
    resource: Name | None = None


Shown = Annotated[Showing, Query()]


class Chosen(Incoming):
    id: UUID
    notify: bool = False  # a box that is not ticked is not sent


class FeedOf(Incoming):
    resource: Name | None = None


@router.get("/{tenant}/diary")
def show_diary(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    if not (schedule := tenant.settings.schedule):
        return page(visit, "diary", schedule=None)
    urls = feeds.urls_of(tenant, visit.request)
    with snapshot() as tx:
        diary = StoredDiary(tx, tenant, datetime.now(UTC))
        entry = appointments.find(tx, tenant, shown.entry) if shown.entry else None
        dialog = dialogs.find(tx, tenant, entry.dialog_id) if entry and entry.dialog_id else None
        day = shown.day or (entry.start if entry else diary.now).date()
        first = day - ONE_DAY * day.weekday() if shown.view == "week" else day
        last = first + ONE_DAY * 6 if shown.view == "week" else day
        entries = listing.during(tx, tenant, diary.day(first, last))
        outside = calendars.busy_during(tx, tenant.id, diary.day(first, last))
        clashes = listing.needing_attention(tx, tenant)
        faulty = calendars.with_faults(tx, tenant.id)
        free_days = calendars.busy_during(tx, tenant.id, diary.day(first, last), is_busy=False)
        first_time = shown.new and (shown.at or _first_time(diary, day, shown.new))
    is_day = shown.view == "day"
    return page(
        visit,
        "diary",
        schedule=schedule,
        language=tenant.language(language()),
        diary=diary,
        shown=shown,
        day=day,
        days=list(days_between(first, last)),
        leap=last - first + ONE_DAY,
        link=lambda **changes: _link(visit, **{"day": day, "view": shown.view} | changes),
        columns=diary_grid.columns_of(schedule, entries),
        rows=diary_grid.rows_of(schedule, diary.zone, day, entries, outside) if is_day else [],
        entries=entries,
        outside=outside,
        clashes=clashes,
        faulty=faulty,
        free_days=free_days,
        feeds=urls,
        first_time=first_time,
        key=uuid4() if shown.new else None,  # so that a form that is sent twice acts once
        entry=entry,
        dialog=dialog,
    )


@router.post("/{tenant}/diary/book")
def book(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    order = visit.filled(Booking)
    order = order.model_copy(update={"phone": order.phone and _read_phone(tenant, order.phone)})
    with acting(visit.act, tenant.id, Translatable("booked a visit")) as (tx, effects):
        booked = desk.book(tenant, order)
        _describe(tx, tenant, effects, None, booked)
    return _back(visit, shown, booked)


@router.post("/{tenant}/diary/block")
def block(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    resources = [each] if (each := visit.form.get("resource")) else []
    order = Block.model_validate(visit.form | {"resources": resources})
    with acting(visit.act, tenant.id, Translatable("blocked time")) as (tx, effects):
        blocked = desk.block(tenant, order)
        _describe(tx, tenant, effects, None, blocked)
    return _back(visit, shown, blocked)


@router.post("/{tenant}/diary/move")
def move(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    order = Rebooking.model_validate({"staff": None, "notify": False} | visit.form)
    with _changing(visit, tenant, Translatable("moved an appointment")) as (tx, effects, before):
        diary = StoredDiary(tx, tenant, datetime.now(UTC))
        if diary.local(order.start) != before.start:
            service = diary.schedule.service(before.service, before.length)
            slot = desk.slot_for(diary, service, order, before.id)
            wanted = before.model_copy(update=dict(slot))
            if order.notify:
                _add_notice(tx, tenant, effects, "moved", wanted)
            _show_first(tx, visit.act, tenant, effects, before, wanted)
        moved = desk.move(tenant, before.id, order)
    return _back(visit, shown, moved)


@router.post("/{tenant}/diary/cancel")
def cancel(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    chosen = visit.filled(Chosen)
    with _changing(visit, tenant, Translatable("cancelled in the diary")) as (tx, effects, before):
        if chosen.notify:
            _add_notice(tx, tenant, effects, "cancelled", before)
        if not before.is_block:
            effects.undone.append(
                Translatable("Its time is given up, and a cancellation cannot be taken back.")
            )
        wanted = before.model_copy(update={"status": "cancelled"})
        _show_first(tx, visit.act, tenant, effects, before, wanted)
        desk.cancel(tenant, chosen.id, notify=chosen.notify)
    return _back(visit, shown)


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
    return _back(visit, shown)


@router.post("/{tenant}/diary/publish")
def publish_feed(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    with acting(visit.act, tenant.id, Translatable("made a calendar feed")):
        desk.publish_feed(tenant, visit.filled(FeedOf).resource)
    return _back(visit, shown)


@router.post("/{tenant}/diary/revoke")
def revoke_feed(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    with acting(visit.act, tenant.id, Translatable("revoked a calendar feed")) as (_, effects):
        effects.undone = [
            Translatable("Calendars that subscribe to this address stop getting the diary.")
        ]
        effects.require_agreed(visit.act)
        desk.revoke_feed(tenant, visit.filled(FeedOf).resource)
    return _back(visit, shown)


def _first_time(diary: StoredDiary, day: date, new: str) -> time:
    """What a new entry's form begins with."""
    if day == diary.now.date():
        return diary.now.time()
    service = diary.schedule.ordered(None, None)
    free = next(diary.free_slots(service, *diary.day(day), for_business=True), None)
    return free.start.time() if free and new == "visit" else time.min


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
    tx: Transaction, tenant: Tenant, effects: Effects, happened: str, entry: Appointment
) -> None:
    now = datetime.now(UTC)
    dialog = dialogs.find(tx, tenant, entry.dialog_id) if entry.dialog_id else None
    if dialog and dialog.last_seq and entry.start > now:
        effects.said = notices.of_change(tenant, dialog.state, happened, entry, now)
        effects.undone += interventions.warnings_of_saying(dialog, effects.said)


def _describe(
    tx: Transaction, tenant: Tenant, effects: Effects, old: Appointment | None, new: Appointment
) -> None:
    whose, changes = (
        new.name or (Translatable("time") if new.is_block else Translatable("visit")),
        [],
    )
    if not old or old.start != new.start:
        changes.append(Change(label=whose, before=old and _when(old), after=_when(new)))
    if old and old.status != new.status:
        changes.append(Change(label=f"{whose}, {_when(new)}", before=old.status, after=new.status))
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
            return str(read.values[path])
    return typed


def _link(visit: Visit, action: str = "", **query: object) -> str:
    given = {name: value for name, value in query.items() if value}
    anchor = "#panel" if given.keys() & {"entry", "new"} else ""  # on a phone it is out of sight
    return f"{visit.base}/diary{action}?{urlencode(given)}{anchor}"


def _back(visit: Visit, shown: Showing, changed: Appointment | None = None) -> Response:
    return see(_link(visit, day=changed.start.date() if changed else shown.day, view=shown.view))
