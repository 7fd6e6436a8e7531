"""Customers' records, and which dialogs are theirs."""

import re
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Literal, NamedTuple
from uuid import UUID, uuid4

from sqlalchemy import ColumnElement, bindparam, delete, exists, func, select, true, update
from sqlalchemy.dialects.postgresql import insert

from elo.domain.scheduling.customers import Customer, Standing
from elo.domain.text.translatable import Translatable
from elo.store.appointments import IS_SEEN_BY_DIALOG, is_coming
from elo.store.appointments.diary_tables import appointments, customer_dialogs, customers
from elo.store.appointments.waiting import WISHES
from elo.store.database import NotFound, Record, Transaction
from elo.store.prepared import prepared
from elo.store.tables import dialogs

Voucher = Literal["channel", "operator"]

FEWEST_DIGITS = 3  # of a number that is searched for

_RECORD = select(*customers.c[*Customer.model_fields])
_LINK = prepared(
    _RECORD.add_columns(customer_dialogs.c.vouched_by)
    .join(customer_dialogs)
    .where(customer_dialogs.c.dialog == bindparam("dialog"))
)
_linked = select(customer_dialogs.c.customer_id).filter_by(dialog=bindparam("dialog"))
_numbered = select(customers.c.id).filter_by(
    tenant_id=bindparam("tenant"), phone=bindparam("number")
)
_is_its_own = appointments.c.dialog == bindparam("dialog")
_is_theirs = _is_its_own | (appointments.c.customer_id == _linked.scalar_subquery())
_is_of_number = appointments.c.customer_id == _numbered.scalar_subquery()
_STANDING = prepared(
    select(
        func.count().filter(_is_theirs).label("visits"),
        (func.count().filter(_is_of_number, IS_SEEN_BY_DIALOG.is_not(true())) > 0).label(
            "is_number_in_use"
        ),
        func.array(WISHES.scalar_subquery()).label("waits"),
    ).where(_is_theirs | _is_of_number, is_coming(bindparam("now")))
)
_ADD = prepared(insert(customers).on_conflict_do_nothing().returning(customers.c.id))
_linking = insert(customer_dialogs)
_RELINK = prepared(
    _linking.on_conflict_do_update(
        index_elements=["dialog"],
        set_={name: _linking.excluded[name] for name in ("customer_id", "vouched_by")},
    )
)
_FILL_IN = {
    name: prepared(
        update(customers).where(customers.c.id == bindparam("of"), customers.c[name].is_(None))
    )
    for name in ("name", "email")
}
IS_ORPHAN = ~exists().where(customer_dialogs.c.customer_id == customers.c.id) & ~exists().where(
    appointments.c.customer_id == customers.c.id
)


class Link(NamedTuple):
    customer: Customer
    vouched_by: Voucher | None


def _customer_in(row: Record) -> Customer:
    return Customer(**{name: getattr(row, name) for name in Customer.model_fields})


def find(tx: Transaction, tenant_id: UUID, id: UUID) -> Customer:
    if row := tx.first(_RECORD.where(customers.c.tenant_id == tenant_id, customers.c.id == id)):
        return _customer_in(row)
    raise NotFound("id", Translatable("there is no such customer"))


def link_of(tx: Transaction, dialog: int) -> Link | None:
    row = tx.first(_LINK, dialog=dialog)
    return Link(_customer_in(row), row.vouched_by) if row else None


def find_or_add(tx: Transaction, tenant_id: UUID, number: str | None) -> UUID:
    """Returns the number's record. With no number it is always a new one."""
    added = tx.execute(_ADD, {"id": uuid4(), "tenant_id": tenant_id, "phone": number}).scalar()
    known = added or tx.execute(_numbered, {"tenant": tenant_id, "number": number}).scalar_one()
    return UUID(str(known))


def link(tx: Transaction, dialog: int, customer_id: UUID, vouched_by: Voucher | None) -> None:
    tx.execute(_RELINK, {"dialog": dialog, "customer_id": customer_id, "vouched_by": vouched_by})


def hand_over_visits(tx: Transaction, dialog: int, former: UUID, customer_id: UUID) -> None:
    """Gives the visits that the dialog booked as one customer to another."""
    theirs = update(appointments).filter_by(dialog=dialog, customer_id=former)
    tx.execute(theirs.values(customer_id=customer_id))


def fill_in(tx: Transaction, id: UUID, name: str | None, email: str | None) -> None:
    """Only adds what the record lacks, since anybody can type a number."""
    for column, value in (("name", name), ("email", email)):
        if value:
            tx.execute(_FILL_IN[column], {"of": id, column: value})


def change(tx: Transaction, id: UUID, **values: object) -> None:
    tx.execute(update(customers).where(customers.c.id == id).values(values))


def drop_orphans(tx: Transaction, ids: Collection[UUID]) -> None:
    tx.execute(delete(customers).where(customers.c.id.in_(ids), IS_ORPHAN))


def of_dialogs(tx: Transaction, rows: Collection[int]) -> list[UUID]:
    linked, booked = (
        select(table.c.customer_id).where(table.c.dialog.in_(rows))
        for table in (customer_dialogs, appointments)
    )
    return [id for id in tx.execute(linked.union(booked)).scalars() if id]


def forget_erased(tx: Transaction, ids: Collection[UUID]) -> None:
    """Drops the records that have nothing left, and leaves the rest only what their visits say."""
    drop_orphans(tx, ids)
    theirs = appointments.c.customer_id == customers.c.id
    first_known = {
        name: select(appointments.c[name])
        .where(theirs, appointments.c[name].is_not(None))
        .order_by(appointments.c.created_at)
        .limit(1)
        .scalar_subquery()
        for name in ("name", "email")
    }
    tx.execute(update(customers).where(customers.c.id.in_(ids)).values(first_known))


def standing(
    tx: Transaction, tenant_id: UUID, dialog: int, number: str | None, now: datetime
) -> Standing:
    """Its `waits` are all that the dialog has, past ones too."""
    asked = {"tenant": tenant_id, "number": number, "dialog": dialog, "now": now}
    return Standing.model_validate(tx.execute(_STANDING, asked).one()._asdict())


def dialogs_of(tx: Transaction, id: UUID) -> Sequence[Record]:
    """Returns their conversations, the latest first, each with its `vouched_by`."""
    theirs = select(dialogs, customer_dialogs.c.vouched_by).join(customer_dialogs)
    theirs = theirs.where(customer_dialogs.c.customer_id == id, dialogs.c.last_seq > 0)
    return tx.execute(theirs.order_by(dialogs.c.updated_at.desc())).all()


def search(
    tx: Transaction, tenant_id: UUID, sought: str | None, limit: int, after: UUID | None = None
) -> list[Customer]:
    """Finds by every word of a name, also of one who was booked for, or by part of a number."""
    query = _RECORD.where(customers.c.tenant_id == tenant_id).order_by(customers.c.id)
    if sought:
        query = query.where(*_conditions_for(sought))
    if after:
        query = query.where(customers.c.id > after)
    return [_customer_in(row) for row in tx.execute(query.limit(limit))]


def _conditions_for(sought: str) -> list[ColumnElement[bool]]:
    def has(text: ColumnElement[str], part: str) -> ColumnElement[bool]:
        return text.contains(part, autoescape=True)

    def in_record_or_visit(
        own: ColumnElement[bool], visits: ColumnElement[bool]
    ) -> ColumnElement[bool]:
        theirs = select(appointments.c.customer_id).where(visits)
        return own | customers.c.id.in_(theirs)

    digits = re.sub(r"\D", "", sought)
    if len(digits) >= FEWEST_DIGITS and not any(map(str.isalpha, sought)):
        digits = digits[-10:].lstrip("0") or digits  # without a trunk prefix, such as 0 or 8
        typed = func.regexp_replace(appointments.c.phone, r"\D", "", "g")
        return [in_record_or_visit(has(customers.c.phone, digits), has(typed, digits))]
    own = _lowered(customers.c.name, customers.c.email)
    booked = _lowered(appointments.c.name, appointments.c.for_whom)
    words = sought.lower().replace("ё", "е").split()
    return [in_record_or_visit(has(own, word), has(booked, word)) for word in words]


def _lowered(*columns: ColumnElement[str]) -> ColumnElement[str]:
    """Lowers Cyrillic too, which a database in the C locale does not do by itself."""
    small = "абвгдежзийклмнопрстуфхцчшщъыьэюяàáâãäåçèéêëíîïñóôõöøúüý"
    joined = func.lower(func.concat_ws(" ", *columns))
    return func.translate(joined, f"{small.upper()}Ёё", f"{small}ее")
