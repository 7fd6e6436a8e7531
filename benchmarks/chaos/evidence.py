"""What a run leaves behind: the senders' receipts, what the receivers got, and the database."""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from benchmarks.chaos import diary
from elo.domain.values import Json
from tests.support.stack import Stack

# Every time here is on the monotonic clock.


class Spell(NamedTuple):
    """A fault, as it was dealt."""

    action: str
    target: str
    began: float
    ended: float


class Said(NamedTuple):
    """A message in a customer's chat."""

    text: str
    at: float


@dataclass(frozen=True)
class Post:
    """A delivery that the receiver took: a turn's output, or an event."""

    key: str
    body: Json

    @property
    def event(self) -> str | None:
        return event_name(self.body["event"], self.body["data"]) if "event" in self.body else None


@dataclass(frozen=True)
class StoredTurn:
    text: str
    trace_id: str
    status: str
    finished_at: float | None
    output: Json | None


@dataclass
class Record:
    """All that is known of one dialog."""

    acknowledged: Sequence[float] = ()  # when each move was
    posts: Sequence[Post] = ()
    chat: Sequence[Said] | None = None
    context: Json = field(default_factory=dict)
    turns: list[StoredTurn] = field(default_factory=list)  # by seq
    events: list[str] = field(default_factory=list)
    runs: list[str] = field(default_factory=list)  # each one's status
    appointments: list[diary.Row] = field(default_factory=list)
    undelivered: int = 0


def event_name(event: str, data: Json) -> str:
    """A checkpoint goes by its name, a finished run by its status, an appointment by its time."""
    if event.startswith("appointment_"):
        start = datetime.fromisoformat(data["start"])
        return f"{event.removeprefix('appointment_')} {diary.in_words(start)}"
    return {"checkpoint": data.get("name"), "run_finished": data.get("status")}.get(event, event)


def stored(stack: Stack) -> defaultdict[str, Record]:
    """What the database has, by dialog_id."""

    def rows(table: str, columns: str, order: str = "id") -> list:
        joined = f"{table} t JOIN elo_t_dialogs d ON d.id = t.dialog"
        return stack.sql(f"SELECT d.dialog_id, {columns} FROM {joined} ORDER BY t.{order}")

    records = defaultdict[str, Record](Record)
    for dialog_id, context in stack.sql("SELECT dialog_id, context FROM elo_t_dialogs"):
        records[dialog_id].context = context
    finished_at = f"date_part('epoch', finished_at) - {time.time() - time.monotonic()}"
    turn = f"message->>'text', trace_id, status, {finished_at}, output"
    for dialog_id, *columns in rows("elo_turns", turn, order="seq"):
        records[dialog_id].turns.append(StoredTurn(*columns))
    for dialog_id, event, data in rows("elo_events", "event, data"):
        records[dialog_id].events.append(event_name(event, data))
    for dialog_id, status in rows("elo_runs", "status"):
        records[dialog_id].runs.append(status)
    for row in rows("elo_appointments", "status, starts_at, ends_at, resources", "created_at"):
        records[row.dialog_id].appointments.append(diary.Row(*row))
    for dialog_id, _ in rows("elo_deliveries", "t.id"):
        records[dialog_id].undelivered += 1
    return records
