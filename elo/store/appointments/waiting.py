"""The waiting list, and the freed time that is on its way down it."""

from collections.abc import Collection, Sequence
from datetime import date, datetime
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import ColumnElement, bindparam, delete, exists, func, insert, select, update

from elo.domain.scheduling.customers import Wait
from elo.domain.scheduling.opening import Period
from elo.store.appointments import range_of
from elo.store.appointments.diary_tables import appointments, occupancy, openings, waits
from elo.store.database import Record, Transaction
from elo.store.prepared import prepared
from elo.store.tables import dialogs
from elo.store.views.customers import PLAYGROUND

BATCH = 100

WISHES = prepared(
    select(waits.c.wish).filter_by(dialog=bindparam("dialog")).order_by(waits.c.place)
)
_DUE = (
    select(openings)
    .where(openings.c.due_at <= bindparam("now"), openings.c.tenant_id.in_(bindparam("tenants")))
    .order_by(openings.c.id)
    .limit(BATCH)
)


class Waiter(NamedTuple):
    wait: Wait
    dialog: int
    dialog_id: str
    place: int
    has_offer: bool


def add(tx: Transaction, tenant_id: UUID, dialog: int, wait: Wait) -> None:
    """A dialog that waits for that day already keeps its place."""
    row = {"id": wait.id, "last_day": wait.last_day or wait.day, "wish": wait.as_json()}
    key = {"dialog": dialog, "first_day": wait.day}
    if not tx.execute(update(waits).filter_by(**key).values(row)).rowcount:
        tx.execute(insert(waits), row | key | {"tenant_id": tenant_id})


def of_dialog(tx: Transaction, dialog: int) -> list[Wait]:
    wishes = tx.execute(WISHES, {"dialog": dialog}).scalars()
    return [Wait.model_validate(wish) for wish in wishes]


def in_order(tx: Transaction, tenant_id: UUID, first: date, last: date = date.max) -> list[Waiter]:
    """Returns the real customers who wait for any of these days."""
    has_offer = exists().where(openings.c.reached == waits.c.place)
    query = (
        select(waits.c.wish, waits.c.dialog, dialogs.c.dialog_id, waits.c.place, has_offer)
        .join(dialogs)
        .where(waits.c.tenant_id == tenant_id, dialogs.c.channel.is_distinct_from(PLAYGROUND))
        .where(waits.c.last_day >= first, waits.c.first_day <= last)
    )
    rows = tx.execute(query.order_by(waits.c.place))
    return [Waiter(Wait.model_validate(wish), *rest) for wish, *rest in rows]


def remove(tx: Transaction, dialog: int, ids: Collection[UUID], now: datetime) -> None:
    theirs = (waits.c.dialog == dialog) & waits.c.id.in_(ids)
    _end_offers(tx, theirs, now)
    tx.execute(delete(waits).where(theirs))


def decline(tx: Transaction, dialog: int, now: datetime) -> None:
    _end_offers(tx, waits.c.dialog == dialog, now)


def _end_offers(tx: Transaction, which: ColumnElement[bool], now: datetime) -> None:
    offered = openings.c.reached.in_(select(waits.c.place).where(which))
    tx.execute(update(openings).where(offered).values(due_at=now))


def open_up(tx: Transaction, tenant_id: UUID, resource: str, period: Period, now: datetime) -> None:
    row = {"tenant_id": tenant_id, "resource": resource, "during": range_of(period), "due_at": now}
    tx.execute(insert(openings), row)


def open_up_after(tx: Transaction, erased: Collection[int]) -> None:
    """Opens up the coming time that these dialogs hold, which goes with them."""
    held = (
        select(*occupancy.c["tenant_id", "resource", "during"], func.now())
        .join(appointments)
        .where(appointments.c.dialog.in_(erased), appointments.c.starts_at > func.now())
    )
    tx.execute(insert(openings).from_select(["tenant_id", "resource", "during", "due_at"], held))


def due_openings(tx: Transaction, tenant_ids: Collection[UUID], now: datetime) -> Sequence[Record]:
    return tx.execute(_DUE, {"now": now, "tenants": list(tenant_ids)}).all()


def pass_on(tx: Transaction, opening: Record, place: int, until: datetime) -> bool:
    """Returns false if another sweep has passed it on meanwhile."""
    same = update(openings).filter_by(id=opening.id, reached=opening.reached)
    return bool(tx.execute(same.values(reached=place, due_at=until)).rowcount)


def close(tx: Transaction, opening: Record) -> None:
    tx.execute(delete(openings).filter_by(id=opening.id, reached=opening.reached))


def drop_past(tx: Transaction) -> None:
    tx.execute(delete(waits).where(waits.c.last_day < func.current_date() - 1))
