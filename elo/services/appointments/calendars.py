"""Reading resources' own calendars. One that fails keeps its last known busy times."""

import logging
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling.opening import ONE_DAY, Period
from elo.net import allowed_hosts
from elo.net.outbound import OutboundError
from elo.services.deliveries import outgoing
from elo.store import dialogs
from elo.store.appointments import calendars
from elo.store.appointments.diary import schedule_of
from elo.store.catalog import tenants
from elo.store.database import Record, Transaction, transaction

log = logging.getLogger(__name__)

EVERY = timedelta(minutes=5)
TIMEOUT = 20  # seconds
OWNERS_DIALOG = "elo-diary"  # holds the events that concern no customer


def refresh_due(now: datetime) -> None:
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
    from elo.domain.scheduling import ical

    window = Period(now, now + schedule_of(tenant).horizon + 2 * ONE_DAY)
    try:
        busy = ical.busy_in(_fetch(url), window, ZoneInfo(tenant.settings.timezone))
    except (OutboundError, ical.Unreadable) as error:
        log.warning("%s: cannot read %s's calendar: %s", tenant.name, calendar.resource, error)
        with transaction() as tx:
            calendars.save_error(tx, calendar.id, str(error))
            if not calendar.error:
                _tell_owner(tx, tenant, "calendar_failed", calendar.resource, str(error))
        return
    with transaction() as tx:
        calendars.save_busy(tx, calendar.id, busy)
        if calendar.error:
            _tell_owner(tx, tenant, "calendar_recovered", calendar.resource, None)


def _fetch(url: str) -> str:
    reply = allowed_hosts.request("GET", url, timeout=TIMEOUT)
    if not reply.ok:
        raise OutboundError(f"the server answered HTTP {reply.status}")
    return reply.text


def _tell_owner(
    tx: Transaction, tenant: Tenant, event: str, resource: str, error: str | None
) -> None:
    dialog = dialogs.find_or_begin(tx, tenant, OWNERS_DIALOG)
    outgoing.send_event(tx, dialog, event, resource=resource, error=error)
