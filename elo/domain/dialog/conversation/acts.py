"""What requests do: hand over, start anew, cancel, or whatever the funnel's calls say."""

from elo.domain.dialog import faq
from elo.domain.dialog.conversation import confirming, runs, stages
from elo.domain.dialog.conversation.appointments import Appointments
from elo.domain.dialog.conversation.turn import Turn
from elo.domain.text.phrases import CallToAction


def starts_anew(turn: Turn, bookings: Appointments) -> bool:
    call = next((call for call in turn.calls if call.effect == "restart"), None)
    if call and not _question_before(turn, call):
        del turn.requests[call.code]
        return True
    return bookings.starts_anew(not turn.calls and stages.is_new_request(turn))


def hand_over(turn: Turn, bookings: Appointments) -> bool:
    """Asking for a person outranks all else, and so does what only a person can help with."""
    walk, funnel = turn.walk, turn.tenant.funnel
    call = next(filter(funnel.hands_over, turn.calls), None)
    is_complaint = "complaint" in turn.requests and not turn.call("complaint")
    reason = "complaint" if is_complaint else bookings.reason_for_a_person()
    if not call and not reason:
        return False
    turn.state.unanswered_changes = list(walk.changed)
    person = turn.call("person")
    if call:
        walk.follow(call)
    elif person and person.to:
        walk.follow(person)
    else:
        walk.hand_over(str(reason))
    return True


def carry_out(turn: Turn) -> bool:
    """Whether a request has settled the turn. A fact outranks a request to drop everything."""
    if turn.merged.replaced:
        return False
    call = next((call for call in turn.calls if call.effect), None)
    call = call or _unsure_call(turn) or runs.described_cancellation(turn)
    if not call:
        return False
    if question := _question_before(turn, call):
        confirming.ask_about_request(turn, call.code, question)
    elif not runs.cancel_at_checkpoint(turn, call):
        turn.walk.follow(call)
    return True


def _unsure_call(turn: Turn) -> CallToAction | None:
    """ "I might have to cancel" is worth asking about. "What if I cancel?" is only a question."""
    calls = filter(None, map(turn.call, turn.unsure_requests))
    call = next((call for call in calls if call.effect in ("cancel", "restart")), None)
    is_by_model = any(u.by == "model" for o in turn.heard.outcomes for u in o.unsure.values())
    is_asking = turn.heard.is_question or faq.is_worded_as_question(turn.tenant, turn.heard.text)
    is_idle = turn.facts or turn.calls or (is_asking and not is_by_model)
    return call if call and not is_idle and _question_before(turn, call) else None


def _question_before(turn: Turn, call: CallToAction) -> str | None:
    """Destroying needs a yes: a run, what was booked, or anything at all on an unsure word."""
    replies = turn.walk.wording.replies
    is_cancelling = call.effect == "cancel"
    is_at_stake = turn.has_live_run or (is_cancelling and turn.has_succeeded)
    if turn.confirmed == call.code or (call.code in turn.requests and not is_at_stake):
        return None
    return replies.confirm_cancel if is_cancelling else replies.confirm_restart
