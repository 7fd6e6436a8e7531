"""Fetches resources' own calendars. One that fails keeps its last known busy times."""

import logging
import threading
from collections.abc import Sequence
from datetime import datetime, timedelta

from elo.calendars import reader
from elo.calendars.result import MAX_BYTES, UnreadableCalendar
from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling.opening import ONE_DAY, Period, joined
from elo.net import allowed_hosts
from elo.net.outbound import OutboundError
from elo.services.deliveries import outgoing
from elo.store import dialogs
from elo.store.appointments import calendars, listing
from elo.store.appointments.diary import schedule_of
from elo.store.catalog import tenants
from elo.store.database import Record, Transaction, transaction

log = logging.getLogger(__name__)

EVERY = timedelta(minutes=5)
TIMEOUT = 60  # seconds
MAX_NAMED_EVENTS = 5
OWNERS_DIALOG = "elo-diary"  # holds the events that concern no customer

# Microsoft 365 is reported to serve a published calendar only to agents that name a browser.
USER_AGENT = "Mozilla/5.0 (X11; Linux x86_64) Chrome/139.0.0.0 Safari/537.36 elo"

_readers = threading.Semaphore(3)  # the worker's other threads stay free for deliveries


def refresh_due(now: datetime) -> None:
    if _readers.acquire(blocking=False):
        try:
            _refresh_each(now)
        finally:
            _readers.release()


def _refresh_each(now: datetime) -> None:
    known = tenants.all()
    while True:
        with transaction() as tx:
            calendar = calendars.claim(tx, EVERY)
        if not calendar:
            return
        tenant = known.get(calendar.tenant_id)
        schedule = tenant and tenant.settings.schedule
        resource = schedule.resources.get(calendar.resource) if schedule else None
        if tenant and resource and resource.calendar:
            _refresh(tenant, calendar, resource.calendar, now)


def _refresh(tenant: Tenant, calendar: Record, url: str, now: datetime) -> None:
    window = Period(now - ONE_DAY, now + schedule_of(tenant).horizon + 2 * ONE_DAY)
    try:
        contents = reader.read(_fetch(url), window, tenant.settings.timezone)
    except (OutboundError, UnreadableCalendar) as error:
        log.warning("%s: cannot read %s's calendar: %s", tenant.name, calendar.resource, error)
        with transaction() as tx:
            calendars.save_error(tx, calendar, str(error))
            if not calendar.error:
                _tell_owner(tx, tenant, "calendar_failed", calendar.resource, str(error))
        return
    busy = joined(map(Period._make, contents.busy))
    free_days = sorted(set(map(Period._make, contents.free_days)))
    faults = _summary(contents.faulty_events)
    with transaction() as tx:
        known = {each.id for each in listing.under_own_events(tx, tenant, now, calendar.resource)}
        calendars.save_contents(tx, calendar, busy, free_days, faults)
        for visit in listing.under_own_events(tx, tenant, now, calendar.resource):
            if visit.id not in known:
                start = visit.as_json()["start"]
                _tell_owner(tx, tenant, "calendar_clash", calendar.resource, None, start=start)
        if calendar.error:
            _tell_owner(tx, tenant, "calendar_recovered", calendar.resource, None)
        if faults and faults != calendar.faulty_events:
            _tell_owner(tx, tenant, "calendar_events_faulty", calendar.resource, faults)


def _fetch(url: str) -> bytes:
    headers = {"User-Agent": USER_AGENT}
    reply = allowed_hosts.request("GET", url, timeout=TIMEOUT, headers=headers, max_bytes=MAX_BYTES)
    if not reply.ok:
        raise OutboundError(f"the server answered HTTP {reply.status}")
    return reply.body


def _summary(faults: Sequence[str]) -> str | None:
    """Sorted, since a server may send the same events in another order each time."""
    named = sorted(faults)[:MAX_NAMED_EVENTS]
    rest = len(faults) - len(named)
    return "; ".join([*named, f"and {rest} more"] if rest else named) or None


def _tell_owner(
    tx: Transaction, tenant: Tenant, event: str, resource: str, error: str | None, **data: str
) -> None:
    dialog = dialogs.find_or_begin(tx, tenant, OWNERS_DIALOG)
    outgoing.send_event(tx, dialog, event, resource=resource, error=error, **data)
