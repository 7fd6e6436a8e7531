"""Requests about a booking. A dialog holds one: the facts with which its funnel succeeded."""

from elo.domain.catalog.requests import ABOUT_A_BOOKING
from elo.domain.dialog import checkpoints
from elo.domain.dialog.conversation.turn import Turn
from elo.domain.facts.paths import is_filled, value_at
from elo.domain.text.words import mentions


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
    is_unheld = (is_named and (requests or "cancel" in turn.requests)) or (
        _is_opening(turn) and (requests or ("cancel" in turn.requests and not turn.before.stage))
    )
    return "unknown booking" if is_unheld else None


def attend(turn: Turn) -> bool:
    """Whether a request about the dialog's own booking has been answered."""
    walk, stage, requests = turn.walk, turn.walk.stage, _requests(turn)
    if not (stage and turn.has_succeeded and requests) or turn.calls:
        return False
    if "move" in requests and not (walk.changed or turn.to_confirm or turn.merged.refusals):
        checkpoints.ask_what_to_change(walk)
        return True
    if walk.changed or turn.to_confirm or turn.merged.refusals:
        return False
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


def _is_opening(turn: Turn) -> bool:
    """Whether nothing was known of a request before this message."""
    tenant = turn.tenant
    return turn.is_at_end or not any(
        is_filled(value_at(turn.before.context, path))
        for path, details in tenant.details.items()
        if not details.keep and path not in tenant.fleeting
    )
