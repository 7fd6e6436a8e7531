"""Which of the loaded tenants have data, and so must not be dropped by mistake."""

from uuid import UUID

from sqlalchemy import exists, func, select

from elo.store.access.keys import keys
from elo.store.appointments.diary_tables import appointments
from elo.store.catalog.catalog_tables import tenants
from elo.store.database import transaction
from elo.store.jobs.job_table import jobs
from elo.store.tables import dialogs

TERMINAL_PREFIX = "elo-chat-"
"""Begins the ids of the dialogs of `elo chat`, which are trials and do not count as data."""


def tenants_with_data() -> dict[UUID, str]:
    """Returns their names by id. Every appointment and run belongs to a dialog."""
    owner = tenants.c.tenant_id
    is_trial = dialogs.c.dialog_id.startswith(TERMINAL_PREFIX)
    has_data = (
        exists().where(dialogs.c.tenant_id == owner, ~is_trial)
        | exists().where(jobs.c.tenant_id == owner, jobs.c.dialog.is_(None))
        | exists().where(keys.c.tenant_id == owner, keys.c.revoked_at.is_(None))
    )
    with transaction() as tx:
        rows = tx.execute(select(owner, tenants.c.name).where(has_data).order_by(tenants.c.name))
        return {row.tenant_id: row.name for row in rows}


def tenants_with_coming_visits() -> set[UUID]:
    is_coming = (appointments.c.status == "booked") & (appointments.c.starts_at > func.now())
    is_coming &= ~appointments.c.is_rehearsal
    with transaction() as tx:
        rows = select(appointments.c.tenant_id).where(is_coming, appointments.c.dialog.is_not(None))
        return set(tx.execute(rows.distinct()).scalars())
