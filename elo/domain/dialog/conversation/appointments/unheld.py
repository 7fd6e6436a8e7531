"""Requests about a booking. A dialog holds one: the facts with which its funnel succeeded."""

from elo.domain.catalog.requests import ABOUT_A_BOOKING
from elo.domain.dialog import checkpoints
from elo.domain.dialog.conversation.turn import Turn
from elo.domain.facts.paths import is_filled, touches, value_at
from elo.domain.text.words import mentions, split


def is_meant(turn: Turn) -> bool:
    return bool(_requests(turn))


def reason_for_a_person(turn: Turn) -> str | None:
    """Only a person can find a booking that elo does not hold."""
    requests = _requests(turn)
    if turn.has_succeeded:
        return "cannot_come" if requests == ["cannot_come"] and not turn.walk.changed else None
    if _is_being_made(turn):
        return None
    is_named = mentions(turn.tenant.marks.bookings, turn.text)
    opens_by_cancelling = not turn.before.stage and len(split(turn.text)) > 1
    is_unheld = (requests and (is_named or _is_out_of_the_blue(turn))) or (
        "cancel" in turn.requests and (is_named or opens_by_cancelling)
    )
    return "unknown booking" if is_unheld else None


def attend(turn: Turn) -> bool:
    """Whether a request about the dialog's own booking has been answered."""
    walk, stage, requests = turn.walk, turn.walk.stage, _requests(turn)
    if not (stage and turn.has_succeeded and requests) or turn.calls:
        return False
    if walk.changed or turn.to_confirm or turn.merged.refusals:
        return False
    if "move" in requests:
        fields = (field for each in walk.funnel.stages for field in each.fields if field.ask)
        if field := next((each for each in fields if touches(each.path, stage.depends_on)), None):
            walk.ask(field)
        else:
            checkpoints.ask_what_to_change(walk)
        return True
    if "late" in requests:
        walk.say(walk.wording.replies.late)
    walk.end(walk.say(stage.say or walk.wording.replies.finished))
    return True


def _requests(turn: Turn) -> list[str]:
    """Those that the funnel has no call of its own for."""
    return [code for code in ABOUT_A_BOOKING if code in turn.requests and not turn.call(code)]


def _is_being_made(turn: Turn) -> bool:
    """Past the first questions, "my booking" is the one that is being talked over."""
    trail = filter(None, map(turn.tenant.funnel.stage, turn.state.trail))
    return not turn.is_at_end and sum(stage.behaviour != "send" for stage in trail) > 1


def _is_out_of_the_blue(turn: Turn) -> bool:
    """Whether no request is being described: not before this message, and not in it."""
    if turn.is_at_end:
        return True
    details, stages = turn.tenant.details, turn.tenant.funnel.stages
    first_questions = next((stage.fields for stage in stages if stage.fields), ())
    return not any(
        is_filled(value_at(turn.state.context, field.path)) and not details[field.path].keep
        for field in first_questions
        if field.path in details
    )
