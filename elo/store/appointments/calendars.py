"""Resources' own calendars: when each is fetched next, and the busy times last read from it."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from uuid import UUID

from sqlalchemy import delete, func, select, update
from sqlalchemy.dialects.postgresql import insert

from elo.domain.scheduling.opening import Period
from elo.store.appointments import range_of
from elo.store.appointments.diary_tables import calendar_busy, calendars
from elo.store.database import Record, Transaction


def keep_only(tx: Transaction, tenant_id: UUID, url_digests: Mapping[str, str]) -> None:
    """One whose address has changed is due at once, and its times hold until it is read."""
    its = calendars.c.tenant_id == tenant_id
    tx.execute(delete(calendars).where(its, calendars.c.resource.not_in(url_digests)))
    for resource, digest in url_digests.items():
        new = insert(calendars).values(tenant_id=tenant_id, resource=resource, url_digest=digest)
        tx.execute(
            new.on_conflict_do_update(
                index_elements=["tenant_id", "resource"],
                set_={"url_digest": digest, "fetch_at": func.now()},
                where=calendars.c.url_digest != digest,
            )
        )


def claim(tx: Transaction, pause: timedelta) -> Record | None:
    """One that is due, which is then not due again for `pause`."""
    due = select(calendars.c.id).where(calendars.c.fetch_at <= func.now()).correlate(None)
    first = due.order_by(calendars.c.fetch_at).limit(1).with_for_update(skip_locked=True)
    claiming = update(calendars).where(calendars.c.id == first.scalar_subquery())
    return tx.first(claiming.values(fetch_at=func.now() + pause).returning(calendars))


def save_busy(tx: Transaction, calendar: int, busy: Sequence[Period]) -> None:
    saving = update(calendars).where(calendars.c.id == calendar)
    if tx.execute(saving.values(fetched_at=func.now(), error=None)).rowcount:
        tx.execute(delete(calendar_busy).where(calendar_busy.c.calendar == calendar))
        if rows := [{"calendar": calendar, "during": range_of(period)} for period in busy]:
            tx.execute(insert(calendar_busy), rows)


def save_error(tx: Transaction, calendar: int, error: str) -> None:
    tx.execute(update(calendars).where(calendars.c.id == calendar).values(error=error))


def failing(tx: Transaction, tenant_id: UUID) -> Sequence[Record]:
    its = select(calendars).where(calendars.c.tenant_id == tenant_id)
    return tx.execute(its.where(calendars.c.error.is_not(None)).order_by("resource")).all()


def busy_during(tx: Transaction, tenant_id: UUID, period: Period) -> list[tuple[str, Period]]:
    during = calendar_busy.c.during
    rows = tx.execute(
        select(calendars.c.resource, func.lower(during), func.upper(during))
        .join_from(calendars, calendar_busy)
        .where(calendars.c.tenant_id == tenant_id, during.overlaps(range_of(period)))
    )
    return [(resource, Period(start, end)) for resource, start, end in rows]
