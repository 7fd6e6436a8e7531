"""Dialogs as other programs read them."""

from collections.abc import Callable
from datetime import datetime
from typing import Literal

from sqlalchemy import select

from elo.domain.dialog.state import Mode, Source
from elo.domain.facts.entities import Usage
from elo.domain.values import Json, Value
from elo.domain.workflows.definition import Workflow
from elo.domain.workflows.transcript import Node, Utterance
from elo.store.database import Transaction
from elo.store.dialogs import Dialog, delivery_states
from elo.store.dialogs.delivery_states import DeliveryView
from elo.store.tables import dialogs, events, runs, turns
from elo.store.views import run_views
from elo.store.views.run_views import RunView

REMEMBERED = 200
"""How many of a dialog's latest turns, and of its events, a transcript can draw on."""


class TurnView(Value):
    trace_id: str
    seq: int
    status: Literal["pending", "running", "done", "dead"]
    text: str
    media: Json | None
    reply: str | None
    accepted_at: datetime
    finished_at: datetime | None
    usage: Usage = Usage()
    delivery: DeliveryView | None = None
    """Of the reply. None if it was sent nowhere."""


class EventView(Value):
    id: int
    event: str
    reply: str | None
    data: Json
    created_at: datetime
    delivery: DeliveryView | None = None


class DialogView(Value):
    dialog_id: str
    stage: str | None
    mode: Mode
    language: str
    context: Json
    sources: dict[str, Source]
    turns: list[TurnView]
    events: list[EventView]
    run: RunView | None


def view(tx: Transaction, dialog: Dialog, workflow_at: Callable[[str], Workflow]) -> DialogView:
    return DialogView(
        dialog_id=dialog.dialog_id,
        stage=dialog.state.stage,
        mode=dialog.state.mode,
        language=dialog.tenant.language(dialog.state.language),
        context=dialog.state.context,
        sources=dialog.state.sources,
        turns=turns_of(tx, dialog.id),
        events=events_of(tx, dialog.id),
        run=latest_run(tx, dialog.id, workflow_at),
    )


def latest_run(
    tx: Transaction, dialog: int, workflow_at: Callable[[str], Workflow]
) -> RunView | None:
    its_runs = select(runs, dialogs.c.dialog_id).join(dialogs).where(runs.c.dialog == dialog)
    latest = tx.first(its_runs.order_by(runs.c.created_at.desc()).limit(1))
    return run_views.view(tx, latest, workflow_at) if latest else None


def turns_of(tx: Transaction, dialog: int, last: int | None = None) -> list[TurnView]:
    columns = turns.c["trace_id", "seq", "status", "reply", "accepted_at", "finished_at", "message"]
    latest = select(*columns, turns.c.usage, turns.c.id).where(turns.c.dialog == dialog)
    rows = tx.execute(latest.order_by(turns.c.seq.desc()).limit(last)).all()
    views, sent = [], delivery_states.of(tx, "turn", [row.id for row in rows])
    for row in reversed(rows):
        fields = row._asdict() | {"usage": row.usage or Usage()}
        message, fields["delivery"] = fields.pop("message"), sent.get(fields.pop("id"))
        views.append(TurnView(text=message.get("text", ""), media=message.get("media"), **fields))
    return views


def events_of(tx: Transaction, dialog: int, last: int | None = None) -> list[EventView]:
    columns = events.c["id", "event", "reply", "data", "created_at"]
    latest = select(*columns).where(events.c.dialog == dialog).order_by(events.c.id.desc())
    rows = tx.execute(latest.limit(last)).all()
    sent = delivery_states.of(tx, "event", [row.id for row in rows])
    return [EventView(**row._asdict(), delivery=sent.get(row.id)) for row in reversed(rows)]


def history_of(tx: Transaction, dialog: int) -> list[Node]:
    """The dialog's finished turns and spoken events, as a chain for a transcript."""
    said: list[tuple[datetime, str, list[Utterance], str | None]] = []
    for turn in turns_of(tx, dialog, REMEMBERED):
        if turn.finished_at:
            name = f"turn {turn.seq}"
            utterances = [
                Utterance(role, content, moment.timestamp(), f"{name} {role}")
                for role, content, moment in (
                    ("user", turn.text, turn.accepted_at),
                    ("assistant", turn.reply, turn.finished_at),
                )
                if content
            ]
            error = "it became a dead letter" if turn.status == "dead" else None
            said.append((turn.finished_at, name, utterances, error))
    for event in events_of(tx, dialog, REMEMBERED):
        if event.reply:
            name = f"event {event.id}"
            utterance = Utterance("assistant", event.reply, event.created_at.timestamp(), name)
            said.append((event.created_at, name, [utterance], None))
    said.sort(key=lambda entry: entry[0])
    return [
        Node(name, [before[1]] if before else [], utterances, error)
        for before, (_, name, utterances, error) in zip([None, *said], said, strict=False)
    ]
