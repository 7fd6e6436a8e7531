"""A dialog's past, copied into a fork of it."""

from sqlalchemy import ColumnElement, Table, func, insert, literal, select, update

from elo.store.database import Transaction
from elo.store.dialogs.journal import journal
from elo.store.tables import dialogs, turns
from elo.store.views.customers import PLAYGROUND


def prefix_of(source: int) -> str:
    """Of its forks' ids, by which they are erased with it."""
    return f"{PLAYGROUND}-of-{source}-"


def copy_past(tx: Transaction, source: int, fork: int, *, before: int) -> None:
    """The turns before this one, without their costs, which were counted once."""
    marked = update(dialogs).values(channel=PLAYGROUND, last_seq=before - 1)
    tx.execute(marked.where(dialogs.c.id == fork))

    def copy(table: Table, names: list[str], *which: ColumnElement[bool], **new: object) -> None:
        earlier = (table.c.dialog == source, table.c.seq < before, *which)
        rows = select(*table.c[*names], literal(fork)).add_columns(*map(func.concat, new.values()))
        rows = rows.where(*earlier).order_by(table.c.id)
        tx.execute(insert(table).from_select([*names, "dialog", *new], rows))

    kept = ["tenant_id", "seq", "status", "message", "reply", "accepted_at", "finished_at"]
    copy(turns, kept, turns.c.status == "done", trace_id=func.gen_random_uuid())
    copy(journal, [name for name in journal.c.keys() if name not in ("id", "dialog")])  # noqa: SIM118
