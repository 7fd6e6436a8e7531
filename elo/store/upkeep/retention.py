"""Deleting what is old and finished. Unfinished work and dead letters are kept at any age."""

from datetime import timedelta

from sqlalchemy import ColumnElement, Table, delete, exists, func, select

from elo.store.acts import acts
from elo.store.appointments.customers import IS_ORPHAN
from elo.store.appointments.diary_tables import appointments, customers, waits
from elo.store.database import transaction
from elo.store.dialogs.journal import journal
from elo.store.dialogs.past_requests import past_requests
from elo.store.jobs.job_table import is_open, jobs
from elo.store.runs import ACTIVE
from elo.store.tables import dead_letters, deliveries, dialogs, events, is_unfinished, runs, turns

BATCH = 500
MAX_BATCHES = 200  # of each table in one call, so that a first call on years of data ends


def drop_older_than(age: timedelta) -> None:
    cutoff = func.now() - age
    is_idle = (dialogs.c.updated_at < cutoff) & dialogs.c.timer_at.is_(None)
    is_present_run = exists().where(dialogs.c.id == runs.c.dialog, dialogs.c.run_id == runs.c.id)
    expired = {
        appointments: appointments.c.ends_at < cutoff,
        dialogs: is_idle & ~_has_work(),
        customers: IS_ORPHAN,
        turns: (turns.c.status == "done") & (turns.c.finished_at < cutoff),
        past_requests: past_requests.c.followed_at < cutoff,
        journal: journal.c.created_at < cutoff,
        events: events.c.created_at < cutoff,
        acts: acts.c.created_at < cutoff,
        runs: runs.c.status.not_in(ACTIVE) & (runs.c.updated_at < cutoff) & ~is_present_run,
        jobs: ~is_open & (jobs.c.finished_at < cutoff),
    }
    for table, is_expired in expired.items():
        for _ in range(MAX_BATCHES):
            if _drop_batch(table, is_expired) < BATCH:
                break


def _has_work() -> ColumnElement[bool]:
    return (
        exists().where(turns.c.dialog == dialogs.c.id, is_unfinished())
        | exists().where(runs.c.dialog == dialogs.c.id, runs.c.status.in_(ACTIVE))
        | exists().where(jobs.c.dialog == dialogs.c.id, is_open)
        | exists().where(appointments.c.dialog == dialogs.c.id)
        | exists().where(waits.c.dialog == dialogs.c.id)
        | exists().where(deliveries.c.dialog == dialogs.c.id)
        | exists().where(dead_letters.c.dialog == dialogs.c.id)
    )


def _drop_batch(table: Table, is_expired: ColumnElement[bool]) -> int:
    """Locks, then looks again: the first look may have missed a message that was just coming in."""
    batch = select(table.c.id).where(is_expired).limit(BATCH).with_for_update(skip_locked=True)
    with transaction() as tx:
        ids = tx.execute(batch).scalars().all()
        tx.execute(delete(table).where(table.c.id.in_(ids), is_expired))
    return len(ids)
