"""Resources' own calendars: when each is fetched next, and the busy times last read from it."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from uuid import UUID

from sqlalchemy import ColumnElement, and_, delete, func, or_, select, update
from sqlalchemy.dialects.postgresql import insert

from elo.domain.scheduling.opening import Period
from elo.store.appointments import range_of
from elo.store.appointments.diary_tables import calendar_busy, calendars
from elo.store.database import Record, Transaction


def keep_only(tx: Transaction, tenant_id: UUID, url_digests: Mapping[str, str]) -> None:
    """Drops the other calendars. One whose address has changed counts as never read."""
    its = calendars.c.tenant_id == tenant_id
    tx.execute(delete(calendars).where(its, calendars.c.resource.not_in(url_digests)))
    never_read = dict.fromkeys(["fetched_at", "error", "faulty_events"])
    for resource, digest in url_digests.items():
        new = insert(calendars).values(tenant_id=tenant_id, resource=resource, url_digest=digest)
        tx.execute(
            new.on_conflict_do_update(
                index_elements=["tenant_id", "resource"],
                set_={"url_digest": digest, "fetch_at": func.now()} | never_read,
                where=calendars.c.url_digest != digest,
            )
        )


def claim(tx: Transaction, pause: timedelta) -> Record | None:
    """Returns a calendar that is due, which is then not due again for `pause`."""
    due = select(calendars.c.id).where(calendars.c.fetch_at <= func.now()).correlate(None)
    first = due.order_by(calendars.c.fetch_at).limit(1).with_for_update(skip_locked=True)
    claiming = update(calendars).where(calendars.c.id == first.scalar_subquery())
    return tx.first(claiming.values(fetch_at=func.now() + pause).returning(calendars))


def save_contents(
    tx: Transaction,
    calendar: Record,
    busy: Sequence[Period],
    free_days: Sequence[Period],
    faulty_events: str | None,
) -> None:
    read = {"fetched_at": func.now(), "error": None, "faulty_events": faulty_events}
    if tx.execute(update(calendars).where(_is_still(calendar)).values(read)).rowcount:
        tx.execute(delete(calendar_busy).where(calendar_busy.c.calendar == calendar.id))
        rows = [
            {"calendar": calendar.id, "during": range_of(period), "is_busy": is_busy}
            for is_busy, periods in ((True, busy), (False, free_days))
            for period in periods
        ]
        if rows:
            tx.execute(insert(calendar_busy), rows)


def save_error(tx: Transaction, calendar: Record, error: str) -> None:
    tx.execute(update(calendars).where(_is_still(calendar)).values(error=error))


def _is_still(calendar: Record) -> ColumnElement[bool]:
    """A load may have changed the address while the old one was being read."""
    return and_(calendars.c.id == calendar.id, calendars.c.url_digest == calendar.url_digest)


def read_at_least_once(tx: Transaction, tenant_id: UUID) -> set[str]:
    its = select(calendars.c.resource).where(calendars.c.tenant_id == tenant_id)
    return set(tx.execute(its.where(calendars.c.fetched_at.is_not(None))).scalars())


def with_faults(tx: Transaction, tenant_id: UUID) -> Sequence[Record]:
    its = select(calendars).where(calendars.c.tenant_id == tenant_id)
    faulty = or_(calendars.c.error.is_not(None), calendars.c.faulty_events.is_not(None))
    return tx.execute(its.where(faulty).order_by("resource")).all()


def busy_during(
    tx: Transaction, tenant_id: UUID, period: Period, *, is_busy: bool = True
) -> list[tuple[str, Period]]:
    """Lists the busy times by resource, or else the all-day events that block nothing."""
    during = calendar_busy.c.during
    rows = tx.execute(
        select(calendars.c.resource, func.lower(during), func.upper(during))
        .join_from(calendars, calendar_busy)
        .where(calendars.c.tenant_id == tenant_id, during.overlaps(range_of(period)))
        .where(calendar_busy.c.is_busy == is_busy)
    )
    return [(resource, Period(start, end)) for resource, start, end in rows]
