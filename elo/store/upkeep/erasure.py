"""Erasing one client. Everything of a dialog hangs from its row, and goes with it."""

import json
from dataclasses import replace
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import ColumnElement, Select, Table, Text, cast, delete, func, or_, select, union
from sqlalchemy.dialects.postgresql import JSONB, JSONPATH

from elo.store.appointments import customers, waiting
from elo.store.appointments.diary_tables import appointments, customer_dialogs
from elo.store.appointments.diary_tables import customers as records
from elo.store.database import Transaction, transaction
from elo.store.dialogs import copies
from elo.store.jobs.job_table import jobs
from elo.store.tables import dead_letters, dialogs, turns
from elo.store.upkeep.mentions import Customer

_PHONES = cast('strict $.** ? (@ like_regex "^[+][0-9]{7,15}$")', JSONPATH)


class Erased(NamedTuple):
    dialogs: int
    jobs: int  # like the letters, besides those of the dialogs
    dead_letters: int
    with_the_same_phone: list[str]  # dialogs that stay, since they may be another person's


def erase_client(tenant_id: UUID, client_id: str) -> Erased:
    """Every dialog that the client wrote in, even if another has written in it since."""
    wrote_in = select(turns.c.dialog).where(
        turns.c.tenant_id == tenant_id, turns.c.message["client_id"].astext == client_id
    )
    is_theirs = (dialogs.c.client_id == client_id) | dialogs.c.id.in_(wrote_in)
    return _erase(Customer(tenant_id, client_ids=[client_id]), is_theirs)


def erase_dialog(tenant_id: UUID, dialog_id: str) -> Erased:
    return _erase(Customer(tenant_id, dialog_ids=[dialog_id]), dialogs.c.dialog_id == dialog_id)


def _erase(customer: Customer, which: ColumnElement[bool]) -> Erased:
    with transaction() as tx:
        theirs = select(dialogs.c.id).where(dialogs.c.tenant_id == customer.tenant_id, which)
        rows = tx.execute(theirs).scalars().all()
        phones = _phones_given_in(tx, dialogs.c.id.in_(rows))
        customer_ids = customers.of_dialogs(tx, rows)
        waiting.open_up_after(tx, rows)
        gone = _erase_dialogs(tx, customer.tenant_id, dialogs.c.id.in_(rows))
        customers.forget_erased(tx, customer_ids)
        customer = replace(customer, dialog_ids=[*customer.dialog_ids, *gone], phones=phones)
        return Erased(
            dialogs=len(gone),
            jobs=_erase_jobs(tx, customer),
            dead_letters=_erase_letters(tx, customer),
            with_the_same_phone=_dialogs_with_phone(tx, customer) if phones else [],
        )


def _phones_given_in(tx: Transaction, which: ColumnElement[bool]) -> list[str]:
    """Also a number that was corrected later."""
    earlier = func.jsonb_path_query(cast(turns.c.output["context"], JSONB), _PHONES)
    in_turns = select(dialogs.c.dialog_id, _unquoted(earlier)).join_from(turns, dialogs)
    found = tx.execute(union(*_phones_of_dialogs(which), in_turns.where(which)))
    return sorted({phone for _, phone in found})


def _dialogs_with_phone(tx: Transaction, customer: Customer) -> list[str]:
    found = tx.execute(union(*_phones_of_dialogs(dialogs.c.tenant_id == customer.tenant_id)))
    return sorted({dialog_id for dialog_id, phone in found if customer.has_phone_in(phone)})


def _phones_of_dialogs(which: ColumnElement[bool]) -> list[Select[Any, Any]]:
    in_facts = _unquoted(func.jsonb_path_query(dialogs.c.context, _PHONES))
    of_visits = select(dialogs.c.dialog_id, appointments.c.phone).join_from(appointments, dialogs)
    of_records = select(dialogs.c.dialog_id, records.c.phone).select_from(
        dialogs.join(customer_dialogs).join(records)
    )
    return [
        select(dialogs.c.dialog_id, in_facts).where(which),
        of_records.where(which, records.c.phone.is_not(None)),
        of_visits.where(which, appointments.c.phone.is_not(None)),
        select(dialogs.c.dialog_id, "+" + dialogs.c.client_id).where(
            which, dialogs.c.channel == "whatsapp", dialogs.c.client_id.regexp_match("^[0-9]+$")
        ),
    ]


def _unquoted(string: ColumnElement[Any]) -> ColumnElement[Any]:
    return func.btrim(cast(string, Text), '"')


def _erase_dialogs(tx: Transaction, tenant_id: UUID, which: ColumnElement[bool]) -> list[str]:
    """With their forks in the playground, and those forks' own."""
    erasing = delete(dialogs).where(dialogs.c.tenant_id == tenant_id, which)
    gone = tx.execute(erasing.returning(dialogs.c.id, dialogs.c.dialog_id)).all()
    forks = [dialogs.c.dialog_id.startswith(copies.prefix_of(row.id)) for row in gone]
    forks_gone = _erase_dialogs(tx, tenant_id, or_(*forks)) if forks else []
    return [*(row.dialog_id for row in gone), *forks_gone]


def _erase_jobs(tx: Transaction, customer: Customer) -> int:
    loose = _in_no_dialog(jobs, customer, "client_id", "config", "result")
    theirs = [
        job.id
        for job in tx.execute(loose)
        if customer.owns(
            {"client_id": job.client_id, "of": [job.config, job.result]}, job.tenant_id
        )
    ]
    return tx.execute(delete(jobs).where(jobs.c.id.in_(theirs))).rowcount


def _erase_letters(tx: Transaction, customer: Customer) -> int:
    loose = _in_no_dialog(dead_letters, customer, "payload")
    theirs = [
        letter.id
        for letter in tx.execute(loose)
        if customer.owns(json.loads(letter.payload), letter.tenant_id)
    ]
    return tx.execute(delete(dead_letters).where(dead_letters.c.id.in_(theirs))).rowcount


def _in_no_dialog(table: Table, customer: Customer, *names: str) -> Select[*tuple[Any, ...]]:
    may_be_theirs = (table.c.tenant_id == customer.tenant_id) | table.c.tenant_id.is_(None)
    rows = select(*table.c["id", "tenant_id", *names]).execution_options(yield_per=500)
    return rows.where(may_be_theirs, table.c.dialog.is_(None))
