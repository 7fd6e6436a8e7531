"""A dialog as its customer saw it: what was said to and by them, and nothing else."""

from datetime import datetime
from hashlib import sha256
from typing import Literal, NamedTuple
from uuid import UUID

from sqlalchemy import select

from elo.domain.values import Json, Value
from elo.store.database import Transaction
from elo.store.dialogs import Dialog
from elo.store.tables import events, runs, turns
from elo.store.views import run_views

LATEST = 100
"""Of its turns, and of its events."""


class Paper(Value):
    run_id: UUID
    name: str
    title: str


class Line(Value):
    id: str
    by: Literal["customer", "bot", "operator"]
    text: str
    documents: list[Paper] = []


class Offer(Value):
    under: str  # the id of the line that asks
    labels: list[str]


class Spoken(Value):
    lines: list[Line]
    offer: Offer | None
    is_awaiting_bot: bool


class _Said(NamedTuple):
    at: datetime
    line: Line
    options: list[str] | None = None
    is_nudge: bool = False  # which leaves the question before it open


def of(tx: Transaction, dialog: Dialog) -> Spoken:
    in_turns, is_busy = _in_turns(tx, dialog)
    said = sorted([*in_turns, *_in_events(tx, dialog)], key=lambda each: each.at)
    is_bots = dialog.state.mode == "bot"
    return Spoken(
        lines=[each.line for each in said],
        offer=_offer(tx, dialog, said) if is_bots and not is_busy else None,
        is_awaiting_bot=is_bots and is_busy,
    )


def last_words(tx: Transaction, dialog: Dialog, count: int) -> list[str]:
    """The customer's, oldest first."""
    text = turns.c.message["text"].astext
    latest = (
        select(text).where(turns.c.dialog == dialog.id, text != "").order_by(turns.c.seq.desc())
    )
    return list(tx.execute(latest.limit(count)).scalars())[::-1]


def has_run(tx: Transaction, dialog: Dialog, run_id: UUID) -> bool:
    return bool(tx.first(select(1).where(runs.c.id == run_id, runs.c.dialog == dialog.id)))


def _in_turns(tx: Transaction, dialog: Dialog) -> tuple[list[_Said], bool]:
    """Also whether any turn is unfinished."""
    latest = (
        select(*turns.c["trace_id", "reply", "accepted_at", "finished_at"])
        .add_columns(turns.c.message["text"].astext.label("text"))
        .add_columns(turns.c.output["options"].label("options"))
        .where(turns.c.dialog == dialog.id)
        .order_by(turns.c.seq.desc())
    )
    said, rows = [], tx.execute(latest.limit(LATEST)).all()
    for row in reversed(rows):
        own_id = row.trace_id.removeprefix(f"{dialog.dialog_id}-")
        if row.text:
            said.append(_Said(row.accepted_at, Line(id=own_id, by="customer", text=row.text)))
        if row.reply and row.finished_at:
            reply = Line(id=f"re:{own_id}", by="bot", text=row.reply)
            said.append(_Said(row.finished_at, reply, row.options))
    return said, any(not row.finished_at for row in rows)


def _paper(run_id: UUID, link: Json) -> Paper:
    return Paper(run_id=run_id, name=link["name"], title=link.get("title") or link["filename"])


def _in_events(tx: Transaction, dialog: Dialog) -> list[_Said]:
    is_spoken = (events.c.dialog == dialog.id) & events.c.reply.is_not(None)
    latest = select(events).where(is_spoken).order_by(events.c.id.desc()).limit(LATEST)
    said = []
    for row in reversed(tx.execute(latest).all()):
        links = row.data.get("documents", ()) if row.event == "run_finished" else ()
        line = Line(
            # A row's own id would tell a visitor how busy the business is.
            id=sha256(f"{row.id} {row.created_at.timestamp()}".encode()).hexdigest()[:16],
            by="operator" if row.event == "operator_reply" else "bot",
            text=row.reply,
            documents=[_paper(row.data["run_id"], link) for link in links],
        )
        options = None if row.event == "checkpoint" else row.data.get("options")
        said.append(_Said(row.created_at, line, options, is_nudge=row.event == "reminder"))
    return said


def _offer(tx: Transaction, dialog: Dialog, said: list[_Said]) -> Offer | None:
    if not (last := next((each for each in reversed(said) if not each.is_nudge), None)):
        return None
    labels = last.options
    if not labels and dialog.run_id and (asked := run_views.open_checkpoint(tx, dialog.run_id)):
        labels = [option.label for option in asked.options]
    return Offer(under=last.line.id, labels=labels) if labels else None
