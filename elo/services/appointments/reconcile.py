"""Brings the diary into line with a schedule that is new or has changed."""

import threading
from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from hashlib import sha256
from uuid import UUID
from zoneinfo import ZoneInfo

from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling import trouble
from elo.domain.scheduling.appointments import Appointment, Flag, Move, Taken
from elo.domain.scheduling.opening import Period
from elo.domain.values import Value
from elo.services.appointments import adoption, placing, time_zone, writing
from elo.store import appointments
from elo.store.appointments import calendars, listing, reconciled
from elo.store.appointments.diary import StoredDiary, schedule_of
from elo.store.catalog import tenants
from elo.store.database import NotFound, Transaction, lone_statements, snapshot, transaction

LOOK_AGAIN_AFTER = timedelta(seconds=40)
"""A turn that began before a load may still book by the old schedule, for as long as it lasts."""

_LATELY = timedelta(days=1)  # since the second look may come late, after an outage

_at_work = threading.Lock()


class Basis(Value):
    """What of a tenant's settings the rows depend on. An earlier release noted less of it."""

    digest: str = ""
    timezone: str | None = None
    services: tuple[str, ...] = ()
    reminders: tuple[float, ...] = ()
    due_again: dict[str, float] = {}
    calendars: dict[str, str] = {}
    look_again_at: datetime | None = None


def reconcile_all(now: datetime) -> None:
    """One query when nothing has changed. Each step can be repeated, so a crash loses nothing."""
    if not _at_work.acquire(blocking=False):
        return  # a large diary takes longer than the second between two sweeps
    try:
        if _outdated(now):
            tenants.expire()  # or a process with an older catalog would undo a newer one's work
            for tenant, noted in _outdated(now):
                _reconcile(tenant, noted, now)
    finally:
        _at_work.release()


def coming_visits() -> dict[UUID, Appointment]:
    """Returns every tenant's, to compare before and after a load."""
    tenants.expire()
    known, now = tenants.all().values(), datetime.now(UTC)
    with snapshot() as tx:
        booked = (each for tenant in known for each in listing.still_booked(tx, tenant, now))
        return {each.id: each for each in booked if not each.is_block}


def touched_among(promised: dict[UUID, Appointment]) -> list[Appointment]:
    """Reconciles after a load, and returns those of the visits that it changed."""

    def terms(visit: Appointment) -> object:
        return visit.start, visit.resources, visit.needs_attention

    reconcile_all(datetime.now(UTC))
    return [
        now for id, now in coming_visits().items() if terms(promised.get(id, now)) != terms(now)
    ]


def preview(before: Tenant, after: Tenant, now: datetime) -> list[Appointment]:
    """Returns the visits that other settings would put in trouble, or give to a colleague."""
    if not (before.settings.schedule and (schedule := after.settings.schedule)):
        return []
    removed = before.settings.schedule.services.keys() - schedule.services.keys()
    with snapshot() as tx:
        booked = listing.still_booked(tx, before, now)
    return [
        visit
        for visit in booked
        if not (visit.is_block or visit.needs_attention)
        if trouble.has_lost_its_place(schedule, visit)
        or trouble.found_in(schedule, ZoneInfo(before.settings.timezone), visit, removed)
    ]


def _outdated(now: datetime) -> list[tuple[Tenant, Basis | None]]:
    known = tenants.all().values()
    with lone_statements() as tx:
        stored = reconciled.all_noted(tx)
    found = []
    for tenant in known:
        noted = (
            Basis.model_validate(stored[tenant.id], extra="ignore") if tenant.id in stored else None
        )
        wanted = _basis_of(tenant)
        is_due = noted and noted.look_again_at and noted.look_again_at <= now
        if is_due or (noted and noted.digest) != (wanted and wanted.digest):
            found.append((tenant, noted))
    return found


@lru_cache(maxsize=1024)
def _basis_of(tenant: Tenant) -> Basis | None:
    if not (schedule := tenant.settings.schedule):
        return None
    services, resources = schedule.services.items(), schedule.resources.items()
    return Basis(
        digest=_digest(tenant.settings.timezone + schedule.model_dump_json()),
        timezone=tenant.settings.timezone,
        services=tuple(schedule.services),
        reminders=tuple(lead.total_seconds() for lead in schedule.reminders),
        due_again={c: each.due_again.total_seconds() for c, each in services if each.due_again},
        calendars={code: _digest(each.calendar) for code, each in resources if each.calendar},
    )


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def _reconcile(tenant: Tenant, noted: Basis | None, now: datetime) -> None:
    if wanted := _basis_of(tenant):
        before = noted or Basis()
        if is_shifted := before.timezone not in (None, wanted.timezone):
            time_zone.keep_the_hours(tenant, now)
        if is_shifted or (before.reminders, before.due_again) != (
            wanted.reminders,
            wanted.due_again,
        ):
            _reset_reminders(tenant, timedelta(seconds=max([0, *wanted.due_again.values()])), now)
        is_second_look = before.digest == wanted.digest
        removed = set(before.services) - set(wanted.services)
        _review(tenant, removed, now, changed_within=_LATELY if is_second_look else None)
        if not noted:
            adoption.adopt_promises(tenant, now)
        elif not before.digest:
            adoption.match_numbers(tenant, now)
        if not is_second_look:
            wanted = wanted.model_copy(update={"look_again_at": now + LOOK_AGAIN_AFTER})
    with transaction() as tx:
        calendars.keep_only(tx, tenant.id, wanted.calendars if wanted else {})
        reconciled.note(tx, tenant.id, wanted.as_json() if wanted else None)


def _reset_reminders(tenant: Tenant, reach_back: timedelta, now: datetime) -> None:
    with transaction() as tx:
        entries = listing.during(
            tx, tenant, Period(now - reach_back, datetime.max.replace(tzinfo=UTC))
        )
    for entry in entries:
        if entry.holds_its_time and not entry.is_block:
            with suppress(NotFound), transaction() as tx:  # not found: erased meanwhile
                writing.set_reminders(
                    tx, tenant, appointments.find(tx, tenant, entry.id, lock=True), now
                )


def _review(
    tenant: Tenant, removed: Collection[str], now: datetime, changed_within: timedelta | None
) -> None:
    with transaction() as tx:
        booked = listing.still_booked(tx, tenant, now, changed_within)
    schedule, zone = schedule_of(tenant), ZoneInfo(tenant.settings.timezone)
    for visit in booked:
        is_sound = not trouble.has_lost_its_place(schedule, visit)
        if visit.is_block or (
            is_sound and trouble.found_in(schedule, zone, visit, removed) == visit.needs_attention
        ):
            continue
        with suppress(NotFound), transaction() as tx:  # not found: erased meanwhile
            dialog = writing.lock_dialog_of(tx, tenant, visit)
            while (current := appointments.find(tx, tenant, visit.id)).status == "booked":
                with suppress(Taken), writing.all_or_nothing(tx):
                    for change in _remedies(tx, tenant, current, removed, now):
                        writing.write(tx, tenant, dialog, change, now, tell=True)
                    break


def _remedies(
    tx: Transaction, tenant: Tenant, visit: Appointment, removed: Collection[str], now: datetime
) -> list[Move | Flag]:
    """A visit whose resource is gone gets another at the same time, if one is free.

    What a block displaced is for the desk to give away.
    """
    diary = StoredDiary(tx, tenant, now)
    if visit.needs_attention == "blocked":
        return []
    found = trouble.found_in(diary.schedule, diary.zone, visit, removed)
    if not trouble.has_lost_its_place(diary.schedule, visit):
        return [Flag(id=visit.id, trouble=found)]
    known = diary.schedule.resources
    asked = visit.staff if visit.staff in known else None
    former = [code for code in visit.resources or visit.was_with if code in known]
    staff = [asked] if asked else [*former, None]
    for waived in (False, True) if visit.outside else (False,):
        for slot in placing.slots_at_its_time(tenant, diary, visit, staff, outside_hours=waived):
            still = [Flag(id=visit.id, trouble=found)] if found == "service_removed" else []
            return [Move(id=visit.id, slot=slot, staff=asked), *still]
    return [Flag(id=visit.id, trouble="nobody_free")]
