"""One turn of a conversation: the state and what was heard in; a decision out."""

from elo.domain.catalog.requests import ANSWERS
from elo.domain.catalog.tenant import Tenant
from elo.domain.catalog.wording import language_of
from elo.domain.dialog import checkpoints
from elo.domain.dialog.checkpoints import RunState
from elo.domain.dialog.conversation import (
    acts,
    appointments,
    confirming,
    facts,
    loops,
    questions,
    runs,
    stages,
    suggestions,
)
from elo.domain.dialog.conversation.turn import ReadMessage, Turn
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.state import DialogState
from elo.domain.scheduling.diary import Diary

__all__ = ["ReadMessage", "respond"]


def respond(
    tenant: Tenant,
    state: DialogState,
    heard: ReadMessage,
    run: RunState | None = None,
    diary: Diary | None = None,
) -> Decision:
    turn = suggestions.take_pick(Turn(tenant, state, heard, run, diary))
    turn.state.language = language_of(turn.heard.text, tenant.wordings, state.language)
    turn.state.is_reminded = False
    for path in tenant.fleeting:
        turn.state.put(path, None)
    facts.take_senders_phone(turn)
    questions.drop_what_is_only_asked_for(turn)
    if state.mode == "operator" or heard.more_is_coming:
        _only_listen(turn)
    else:
        _answer(turn)
        loops.break_out(turn)
        suggestions.offer(turn)
    return turn.walk.decision().model_copy(update={"answers": tuple(turn.answers)})


def _only_listen(turn: Turn) -> None:
    """The funnel catches up with these changes when the bot next speaks."""
    is_burst = turn.state.mode == "bot"
    bookings = appointments.of(turn)
    if bookings.overhear(is_burst and stages.is_new_request(turn)):
        bookings.forget()
    facts.take(turn)
    bookings.remember()
    state = turn.state
    state.unanswered_changes += turn.merged.changed + turn.merged.cleared
    if is_burst:
        state.unanswered.append(turn.heard.text)
        state.unanswered_asides.append(questions.aside_in(turn))
        state.unanswered_requests = list(_with_earlier_requests(turn))
        state.unanswered_values |= confirming.proposals(turn.to_confirm)
    else:  # a later yes may be to the operator's question
        state.pending, state.choices = None, []


def _answer(turn: Turn) -> None:
    walk, bookings = turn.walk, appointments.of(turn)
    turn.requests = _with_earlier_requests(turn)
    if not bookings.take_pick():
        loops.take_choice(turn)
    walk.catch_up()
    confirming.settle(turn)

    if option := runs.picked_option(turn):  # first, or "2" would also be a number of something
        checkpoints.choose(walk, option, turn.as_option)
        return
    bookings.hear()
    if acts.starts_anew(turn, bookings):
        bookings.forget()
    elif bookings.asks_what_is_meant():
        return
    facts.take(turn)
    bookings.remember()
    checkpoints.acknowledge(walk, turn.merged, also_new=turn.checkpoint is not None)
    if acts.hand_over(turn, bookings):
        return
    questions.answer(turn)
    if bookings.attend() or acts.carry_out(turn) or confirming.ask_about_values(turn):
        return
    stages.go_on(turn)
    bookings.add_times()


def _with_earlier_requests(turn: Turn) -> dict[str, str]:
    """Those of a whole burst, in which a later yes or no takes an earlier one back."""
    has_answer = any(code in turn.requests for code in ANSWERS)
    earlier = [c for c in turn.before.unanswered_requests if not (has_answer and c in ANSWERS)]
    return dict.fromkeys(earlier, "") | turn.requests
