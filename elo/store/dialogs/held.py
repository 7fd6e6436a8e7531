"""Turns that are held back for a while, so that those written earlier can still get ahead."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import case, func, select, update

from elo.store import leases
from elo.store.database import Record, Transaction
from elo.store.tables import turns


def hold_in_order(tx: Transaction, dialog: int, turn: int, pause: timedelta) -> None:
    """Holds a new turn, ahead of the held ones with a later `sent_at`. Lock the dialog first."""
    is_held = (turns.c.attempt == 0) & (turns.c.lease_until > func.clock_timestamp())
    held = tx.execute(
        select(turns.c.id, turns.c.seq, turns.c.message["sent_at"].astext.label("sent_at"))
        .where(turns.c.dialog == dialog, turns.c.status == "pending")
        .where(is_held | (turns.c.id == turn))
        .order_by(turns.c.seq)
        .with_for_update(key_share=True)
    ).all()
    pairs = zip(sorted(held, key=_written_at), held, strict=True)
    places = {row.id: place.seq for row, place in pairs if row is not place or row.id == turn}
    moving = update(turns).where(turns.c.id.in_(places))
    # In two steps, since a dialog's `seq` is unique after each row. The new lease also turns away
    # a claim that chose its row before the move.
    tx.execute(moving.values(seq=-turns.c.seq))
    tx.execute(moving.values(seq=case(places, value=turns.c.id), **leases.renewed(pause)))


def _written_at(turn: Record) -> datetime:
    moment = datetime.fromisoformat(turn.sent_at)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
