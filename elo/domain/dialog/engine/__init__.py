"""The conversation engine: an event, a dialog's state and its diary in; a decision out.

It is pure, and never sees a customer's text. `messages.py` has the order of a turn.
"""

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog import events
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.engine import messages, notices, operators, waiting
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.engine.speaking import speak
from elo.domain.dialog.state import DialogState
from elo.domain.scheduling.diary import Diary


def decide(
    tenant: Tenant, state: DialogState, event: events.Event, diary: Diary | None = None
) -> Decision:
    """Changes nothing. Whoever stores the decision applies its changes to the diary with it."""
    draft = Draft(tenant, state, event.now, diary)
    match event:
        case events.Said():
            messages.hear(draft, event)
        case events.Silence():
            waiting.ring(draft)
        case events.Fetched():
            waiting.take_answer(draft, event)
        case events.RunEnded():
            waiting.end_run(draft, event)
        case events.Corrected():
            operators.correct(draft, event)
        case events.HandedBack():
            operators.hand_back(draft)
        case events.RunRequested():
            operators.start_run(draft, event)
        case events.CheckpointAnswered():
            operators.answer_checkpoint(draft, event)
        case events.Notified():
            notices.tell(draft, event.notice)
    return speak(draft)
