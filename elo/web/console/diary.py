"""The diary by day and week, with who is next, what needs attention and who waits."""

from datetime import UTC, date, datetime, time
from typing import Annotated, Any, Literal
from urllib.parse import urlencode
from uuid import UUID, uuid4

from fastapi import Query, Response
from pydantic import Field

from elo.domain.catalog.booking_form import form_of
from elo.domain.catalog.quotes import Quoter
from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.paths import value_at
from elo.domain.incoming import Incoming
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.opening import ONE_DAY, days_between
from elo.domain.scheduling.orders import FIRST_DAY, LAST_DAY, Name
from elo.domain.text.translatable import Translatable
from elo.services.acting import acting
from elo.services.appointments import desk, notifications, waiting_list
from elo.store import appointments, dialogs
from elo.store.appointments import calendars, customers, listing
from elo.store.appointments.diary import StoredDiary
from elo.store.database import Transaction, snapshot
from elo.web.console import diary_grid
from elo.web.console.language import language
from elo.web.console.pages import page, see
from elo.web.console.routing import console_router
from elo.web.console.visits import ItsTenant, Visit, Visiting
from elo.web.routes import feeds

router = console_router()

_LATER_VISITS = 3  # shown once nobody else comes today


class Showing(Incoming):
    """The page's query. Its forms post with it, to come back to the same view."""

    day: date | None = Field(None, ge=FIRST_DAY, le=LAST_DAY)
    view: Literal["day", "week"] = "day"
    entry: UUID | None = None
    new: Literal["visit", "block"] | None = None
    at: time | None = None
    resource: Name | None = None
    dialog: int | None = Field(None, ge=1, lt=2**63)  # to book from
    customer: UUID | None = None  # to book for


Shown = Annotated[Showing, Query()]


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
        unreached = notifications.unreached(tx, tenant, clashes)
        overlapped = listing.under_own_events(tx, tenant, diary.now)
        waiters = waiting_list.still_waiting(tx, tenant, diary.now)
        known = _known_of(tx, tenant, shown)
        is_reachable = bool(dialog and entry and notifications.can_reach(tx, dialog, entry))
        has_chat = bool(dialog and notifications.chat_for(tx, dialog).last_seq)
        faulty = calendars.with_faults(tx, tenant.id)
        free_days = calendars.busy_during(tx, tenant.id, diary.day(first, last), is_busy=False)
        first_time = shown.new and (shown.at or _first_time(diary, day, shown.new))
        ahead = diary.day(diary.now.date() + ONE_DAY, LAST_DAY)
        later = listing.visits(tx, tenant, ahead, limit=_LATER_VISITS, status="booked")
    is_day = shown.view == "day"
    return page(
        visit,
        "diary",
        **names_for_visits(tenant),
        diary=diary,
        shown=shown,
        day=day,
        days=list(days_between(first, last)),
        leap=last - first + ONE_DAY,
        link=lambda **changes: link_to(visit, **{"day": day, "view": shown.view} | changes),
        columns=diary_grid.columns_of(schedule, entries),
        rows=diary_grid.rows_of(schedule, diary.zone, day, entries, outside) if is_day else [],
        entries=entries,
        outside=outside,
        clashes=clashes,
        overlapped=overlapped,
        unreached=unreached,
        waiters=waiters,
        coming=[each for each in entries if _is_next(each, diary.now)]
        if is_day and day == diary.now.date()
        else None,
        later=later,
        known=known,
        is_reachable=is_reachable,
        has_chat=has_chat,
        faulty=faulty,
        free_days=free_days,
        feeds=urls,
        first_time=first_time,
        key=uuid4() if shown.new else None,  # so that a form that is sent twice acts once
        entry=entry,
        dialog=dialog,
    )


@router.post("/{tenant}/diary/publish")
def publish_feed(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    with acting(visit.act, tenant.id, Translatable("made a calendar feed")):
        desk.publish_feed(tenant, visit.filled(FeedOf).resource)
    return back_to(visit, shown)


@router.post("/{tenant}/diary/revoke")
def revoke_feed(visit: Visiting, tenant: ItsTenant, shown: Shown) -> Response:
    with acting(visit.act, tenant.id, Translatable("revoked a calendar feed")) as (_, effects):
        effects.undone = [
            Translatable("Calendars that subscribe to this address stop getting the diary.")
        ]
        effects.require_agreed(visit.act)
        desk.revoke_feed(tenant, visit.filled(FeedOf).resource)
    return back_to(visit, shown)


def names_for_visits(tenant: Tenant) -> dict[str, Any]:
    """Returns what the templates need to show appointments."""
    spoken = tenant.language(language())
    return {
        "schedule": tenant.settings.schedule,
        "language": spoken,
        "price_of": Quoter(tenant, {}, spoken).in_words,
    }


def _is_next(entry: Appointment, now: datetime) -> bool:
    return not entry.is_block and entry.status == "booked" and entry.end > now


def _known_of(tx: Transaction, tenant: Tenant, shown: Showing) -> dict[str, Any]:
    """Returns what a new visit's form begins with: a dialog's facts, or a customer's record."""
    if shown.customer:
        return dict(customers.find(tx, tenant.id, shown.customer))
    if not shown.dialog:
        return {}
    dialog, form = dialogs.find(tx, tenant, shown.dialog), form_of(tenant)
    known: dict[str, Any] = {"dialog_id": dialog.dialog_id}
    if form:
        context = dialog.state.context
        paths = {"name": form.name, "phone": form.phone}
        known |= {key: value_at(context, path) for key, path in paths.items()}
        known["service"] = " + ".join(tenant.things_in(context, form.service)).lower()
        if day := value_at(context, form.day.path):
            known["start"] = f"{day}T{value_at(context, form.time.path) or '09:00'}"
    return known


def _first_time(diary: StoredDiary, day: date, new: str) -> time:
    """What a new entry's form begins with."""
    if day == diary.now.date():
        return diary.now.time()
    service = diary.schedule.ordered(None, None)
    free = next(diary.free_slots(service, *diary.day(day), for_business=True), None)
    return free.start.time() if free and new == "visit" else time.min


def link_to(visit: Visit, action: str = "", **query: object) -> str:
    given = {name: value for name, value in query.items() if value}
    anchor = "#panel" if given.keys() & {"entry", "new"} else ""  # on a phone it is out of sight
    return f"{visit.base}/diary{action}?{urlencode(given)}{anchor}"


def back_to(visit: Visit, shown: Showing, changed: Appointment | None = None) -> Response:
    return see(link_to(visit, day=changed.start.date() if changed else shown.day, view=shown.view))
