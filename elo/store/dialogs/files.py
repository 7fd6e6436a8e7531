"""The files of a turn's attachments. A row lasts as long as its turn."""

from collections import defaultdict
from datetime import timedelta

from sqlalchemy import (
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    func,
    select,
    text,
    update,
)
from sqlalchemy.dialects.postgresql import insert

from elo.domain.values import Value
from elo.store.database import Record, Transaction
from elo.store.tables import metadata, moment, turns

RETRY_FOR = timedelta(days=1)

_IS_UNTRIED = "content IS NULL AND fault IS NULL"
_IS_AWAITED = text(f"({_IS_UNTRIED} OR retry_until > now())")

files = Table(
    "elo_files",
    metadata,
    Column("turn", ForeignKey(turns.c.id, ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),  # among its attachments
    Column("kind", Text, nullable=False),
    Column("content", LargeBinary),
    Column("media_type", Text),  # by its first bytes, never by what its sender says
    Column("fault", Text),  # why it has no content, or a voice note no transcript
    moment("created_at", now=True),
    moment("retry_until"),  # after a failure that may pass
    Index(None, "created_at", postgresql_where=text(_IS_UNTRIED)),
    Index(None, "retry_until", postgresql_where=text("retry_until IS NOT NULL")),
)


class FileView(Value):
    position: int
    kind: str
    size: int | None
    media_type: str | None
    fault: str | None


def expect(tx: Transaction, turn: int, kinds: list[str]) -> None:
    rows = [{"turn": turn, "position": number, "kind": kind} for number, kind in enumerate(kinds)]
    if rows:
        tx.execute(insert(files).on_conflict_do_nothing(), rows)


def awaited(tx: Transaction, turn: int) -> list[int]:
    """Returns the positions of the files that are still to be fetched."""
    positions = select(files.c.position).where(files.c.turn == turn, _IS_AWAITED)
    return list(tx.execute(positions.order_by(files.c.position)).scalars())


def turns_left_waiting(tx: Transaction, since: timedelta) -> list[int]:
    is_late = files.c.created_at < func.now() - since
    late = select(files.c.turn).distinct().where(_IS_AWAITED, is_late)
    return list(tx.execute(late.limit(100)).scalars())


def turn_with_id(tx: Transaction, turn: int) -> Record | None:
    return tx.first(select(*turns.c["tenant_id", "message"]).where(turns.c.id == turn))


def note(tx: Transaction, turn: int, position: int, **known: object) -> None:
    is_it = (files.c.turn == turn) & (files.c.position == position)
    tx.execute(update(files).where(is_it).values(known))


def note_fault(tx: Transaction, turn: int, position: int, fault: str, *, may_pass: bool) -> None:
    retry_until = files.c.created_at + RETRY_FOR if may_pass else None
    note(tx, turn, position, fault=fault, retry_until=retry_until)


def read(tx: Transaction, dialog: int, seq: int, position: int) -> Record | None:
    is_it = (turns.c.dialog == dialog, turns.c.seq == seq, files.c.position == position)
    found = select(*files.c["content", "media_type", "kind"]).join(turns)
    return tx.first(found.where(*is_it, files.c.content.is_not(None)))


def of(tx: Transaction, dialog: int) -> dict[int, list[FileView]]:
    """By their turn's `seq`."""
    shown = select(*files.c["position", "kind", "media_type", "fault"], turns.c.seq).join(turns)
    shown = shown.add_columns(func.octet_length(files.c.content).label("size"))
    by_seq = defaultdict(list)
    for row in tx.execute(shown.where(turns.c.dialog == dialog).order_by(files.c.position)):
        fields = row._asdict()
        by_seq[fields.pop("seq")].append(FileView(**fields))
    return dict(by_seq)
