"""How tenants share the workers.

Work in a short line gets a wake-up of its own. A long line stays in PostgreSQL, and has one ticket
in Redis, behind all other work. Whoever gets the ticket takes one row, and sends the ticket to the
back again if more wait. So long lines take turns, and have every thread that the short ones leave.

A ticket costs a tenth of a turn. So while a tenant is alone and short of a flood, each of its turns
has a wake-up of its own, in the ticket's place.
"""

from collections.abc import Callable
from contextlib import suppress
from uuid import UUID

from elo import broker
from elo.broker import wake
from elo.services import pacing
from elo.store.database import Record, Transaction, lone_statements
from elo.store.lines import FLOOD, JOBS, RUNS, SHORT, TURNS, Line


def wake_turn(tx: Transaction, tenant_id: UUID, dialog: int, in_line: int | None = None) -> None:
    """`in_line` is the length of the tenant's line, if the caller has counted it."""
    tx.after_commit(_wake_turn, tenant_id, dialog, in_line or TURNS.length(tx, tenant_id))


def wake_run(tx: Transaction, tenant_id: UUID, run_id: UUID) -> None:
    _wake(tx, RUNS, tenant_id, lambda: wake.run(run_id))


def wake_job(tx: Transaction, tenant_id: UUID | None, job_id: UUID, job_type: str) -> None:
    _wake(tx, JOBS, tenant_id, lambda: wake.job(job_id, job_type, tenant_id))


def wake_all_due(tx: Transaction) -> None:
    """These tickets go in front, so that a line moves however busy the others keep the workers."""
    for line in (TURNS, RUNS, JOBS):
        for tenant_id in line.tenants_due(tx):
            tx.after_commit(wake.line, line.kind, tenant_id, is_behind=False)


def give_way(tenant_id: UUID) -> None:
    """For whoever holds the ticket of a tenant's turns."""
    if pacing.are_others_served(tenant_id):
        with lone_statements() as tx:
            is_flood = TURNS.length(tx, tenant_id) > FLOOD
        if is_flood:
            pacing.pace.wait()


def take(line: Line, tenant_id: UUID | None) -> Record | None:
    """The next in line, for whoever holds its ticket."""
    with lone_statements() as tx:
        row = line.take(tx, tenant_id)
    if row and row.has_more:
        with suppress(*broker.UNREACHABLE):
            wake.line(line.kind, tenant_id)
    return row


def _wake_turn(tenant_id: UUID, dialog: int, in_line: int) -> None:
    if in_line <= SHORT:
        wake.turn(dialog, is_behind=False)
        pacing.note_served(tenant_id)
    elif in_line <= FLOOD and not pacing.are_others_served(tenant_id):
        wake.turn(dialog, is_behind=True)
    else:
        wake.line(TURNS.kind, tenant_id)


def _wake(tx: Transaction, line: Line, tenant_id: UUID | None, alone: Callable[[], None]) -> None:
    """Call it with the row already written."""
    if line.length(tx, tenant_id) > SHORT:
        tx.after_commit(wake.line, line.kind, tenant_id)
    else:
        tx.after_commit(alone)
        tx.after_commit(pacing.note_served, tenant_id)
