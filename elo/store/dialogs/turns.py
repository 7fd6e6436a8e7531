"""A stored turn's row: claimed, read, and ended once, by the attempt that is running."""

from datetime import datetime, timedelta

from sqlalchemy import bindparam, func, select, update

from elo.domain.text.auto_replies import FEW_REPLIES, LOOK_BACK, Exchange
from elo.store import leases
from elo.store.database import Record, Transaction
from elo.store.prepared import prepared
from elo.store.tables import dialogs, is_unfinished, turns

_age = (func.clock_timestamp() - turns.c.accepted_at).label("age")
_line = select(turns.c.id).where(turns.c.dialog == bindparam("of"), is_unfinished())
_oldest = _line.order_by(turns.c.seq).limit(1).correlate(None).scalar_subquery()
_has_files = turns.c.message["media"]["attachments"].is_not(None).label("has_files")
_for_extractors = (
    *turns.c["id", "attempt", "dialog", "seq", "trace_id", "tenant_id", "message", "accepted_at"],
    *dialogs.c["current_stage", "mode", "context", "memory"],
    _age,
)
# A crash that loses a claim loses all that came of it, so a claim need not wait for the disk.
_not_flushed = func.set_config("synchronous_commit", "off", True)
_CLAIM = prepared(
    update(turns)
    .where(turns.c.id == _oldest, is_unfinished(), leases.is_free(turns))
    .where(dialogs.c.id == turns.c.dialog)
    .values(status="running", **leases.claimed(turns))
    .returning(*_for_extractors, _has_files, turns.c.tries, turns.c.traceparent, _not_flushed)
)
_is_live = (turns.c.attempt == bindparam("held")) & (turns.c.status == "running")
_is_held = (turns.c.id == bindparam("turn")) & _is_live
_READ = prepared(
    select(*_for_extractors, leases.is_running_out(turns).label("is_late"))
    .join_from(turns, dialogs)
    .where(_is_held)
)
_EXCHANGES = (
    select(turns.c.message["text"].astext, turns.c.reply)
    .where(turns.c.dialog == bindparam("of"), turns.c.finished_at > func.now() - LOOK_BACK)
    .order_by(turns.c.seq.desc())
    .limit(FEW_REPLIES)
)
_END = update(turns).where(_is_held).values(finished_at=func.clock_timestamp())
_FINISH = prepared(_END.values(status="done"))


def claim_oldest(tx: Transaction, dialog: int) -> Record | None:
    """Begins an attempt at the dialog's oldest unfinished turn, unless a worker holds it."""
    return tx.first(_CLAIM, of=dialog)


def read(tx: Transaction, turn: int, attempt: int) -> Record | None:
    """None if the attempt is over."""
    return tx.first(_READ, turn=turn, held=attempt)


def finish(tx: Transaction, turn: int, attempt: int, **results: object) -> bool:
    """False if the attempt is over."""
    return bool(tx.execute(_FINISH, {"turn": turn, "held": attempt, **results}).rowcount)


def put_in_words(tx: Transaction, turn: int, attempt: int, text: str, *, is_whole: bool) -> bool:
    """Gives it the text that its voice notes came to. False if the attempt is over."""
    held = {"turn": turn, "held": attempt}
    if not (row := tx.first(select(turns.c.message).where(_is_held).with_for_update(), **held)):
        return False
    changes = {"text": text, "media": row.message["media"] | {"transcribed": is_whole}}
    changing = (
        update(turns).where(_is_held).values(message=row.message | changes, **leases.renewed())
    )
    tx.execute(changing, held)
    return True


def mark_dead(tx: Transaction, turn: int, attempt: int) -> Record | None:
    return tx.first(_END.values(status="dead").returning(turns), turn=turn, held=attempt)


def put_back(tx: Transaction, turn: int, attempt: int, until: datetime) -> None:
    waiting = update(turns).values(status="pending", tries=0, lease_until=None, wake_at=until)
    tx.execute(waiting.where(_is_held), {"turn": turn, "held": attempt})


def move_to_end_of_line(tx: Transaction, turn: int, dialog: int, seq: int) -> None:
    """For a dead turn. Its "tomorrow" is still the day after it was written."""
    tx.execute(update(dialogs).where(dialogs.c.id == dialog).values(last_seq=seq, timer_at=None))
    written = func.jsonb_build_object("sent_at", turns.c.accepted_at)
    tx.execute(
        update(turns)
        .where(turns.c.id == turn, turns.c.status == "dead")
        .values(
            status="pending",
            seq=seq,
            first_seq=func.coalesce(turns.c.first_seq, turns.c.seq),
            message=written.concat(turns.c.message),
            accepted_at=func.now(),
            finished_at=None,
            **leases.awaiting_claim(turns),
        )
    )


def latest_waiting(tx: Transaction, dialog: int) -> datetime | None:
    """When the last of the dialog's unfinished turns was accepted."""
    latest = select(func.max(turns.c.accepted_at)).where(turns.c.dialog == dialog, is_unfinished())
    return tx.execute(latest).scalar()


def gap_after(tx: Transaction, dialog: int, seq: int) -> timedelta:
    """Between this turn and the next."""
    pair = (turns.c.dialog == dialog, turns.c.seq.in_([seq, seq + 1]))
    gap = func.max(turns.c.accepted_at) - func.min(turns.c.accepted_at)
    return tx.execute(select(gap).where(*pair)).scalar() or timedelta()


def last_exchanges(tx: Transaction, dialog: int) -> list[Exchange]:
    """Returns the dialog's recent messages with their replies, the oldest first."""
    latest = tx.execute(_EXCHANGES, {"of": dialog})
    return [Exchange(text or "", reply) for text, reply in latest][::-1]
