"""A dialog's turns and events in the order that they happened, with what each turn took."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select

from elo.domain.dialog.answers import Answer
from elo.domain.dialog.commands import COMMANDS, Command
from elo.domain.dialog.output import Entity
from elo.domain.facts.entities import Outcome
from elo.domain.values import Value
from elo.store import acts
from elo.store.acts import ActView
from elo.store.database import Transaction
from elo.store.tables import turns
from elo.store.views import dialog_views
from elo.store.views.dialog_views import EventView, TurnView


class Turn(Value):
    view: TurnView
    outcomes: list[Outcome]  # without what they found
    unsure: list[Entity]
    answers: list[Answer]
    commands: list[Command]

    @property
    def extraction_ms(self) -> int:
        """The slowest context type's time, since they run side by side."""
        return max((each.duration_ms for each in self.outcomes), default=0)


class Moment(NamedTuple):
    """A turn makes two: its message, and later its ending."""

    at: datetime
    message: Turn | None = None
    ending: Turn | None = None
    event: EventView | None = None
    act: ActView | None = None  # with the event that reports it, if one does


class Timeline(NamedTuple):
    moments: list[Moment]
    is_cut: bool  # older moments were left out

    @property
    def is_busy(self) -> bool:
        return any(each.message and not each.message.view.finished_at for each in self.moments)


def of(tx: Transaction, dialog: int, last: int | None = None) -> Timeline:
    """`last` keeps to that many of the latest moments."""
    views = dialog_views.turns_of(tx, dialog, last and last + 1)
    shown = (turns.c.dialog == dialog, turns.c.seq >= (views[0].seq if views else 0))
    unsure = turns.c.output["extracted"]["unsure"].label("unsure")
    parts = [turns.c.output[key].label(key) for key in ("answers", "commands")]
    stored = tx.execute(select(turns.c.seq, turns.c.extraction, unsure, *parts).where(*shown))
    rows = {row.seq: row for row in stored}
    moments = []
    for view in views:
        row = rows[view.seq]
        turn = Turn(
            view=view,
            outcomes=row.extraction or [],
            unsure=row.unsure or [],
            answers=row.answers or [],
            commands=COMMANDS.validate_python(row.commands or [], extra="ignore"),
        )
        moments.append(Moment(view.accepted_at, message=turn))
        if view.finished_at:
            moments.append(Moment(view.finished_at, ending=turn))
    events = dialog_views.events_of(tx, dialog, last and last + 1)
    done = acts.latest(tx, last and last + 1, dialog=dialog)
    reported = {act.event: act for act in done}
    moments += [Moment(act.created_at, act=act) for act in reversed(done) if not act.event]
    moments += [Moment(each.created_at, event=each, act=reported.get(each.id)) for each in events]
    moments.sort(key=lambda moment: moment.at)
    latest = moments[-last:] if last else moments
    return Timeline(latest, is_cut=len(latest) < len(moments))
