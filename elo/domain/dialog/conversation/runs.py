"""Talk while a workflow's run is under way, or waits at a checkpoint."""

from elo.domain.catalog.stages import Stage
from elo.domain.dialog import checkpoints
from elo.domain.dialog.conversation import changes
from elo.domain.dialog.conversation.turn import Turn
from elo.domain.facts.merging import merge
from elo.domain.text.phrases import CallToAction
from elo.domain.text.words import find, split
from elo.domain.workflows.agent import Option


def picked_option(turn: Turn) -> Option | None:
    """A number is an option's only while the options are the open question."""
    before = turn.before
    if not turn.checkpoint or before.pending:
        return None
    trial = turn.state.model_copy(deep=True)
    if trial.asked in merge(turn.tenant, trial, turn.offers, turn.heard.sent_at).changed:
        return None
    option = checkpoints.picked(turn.tenant, turn.checkpoint, turn.text)
    is_number = any(map(str.isdigit, turn.text))
    is_aside = before.is_changing or (before.asked and option and option.effect == "cancel")
    return None if is_number and is_aside else option


def is_spoken_to(turn: Turn) -> bool:
    return _described_option(turn) is not None


def described_cancellation(turn: Turn) -> CallToAction | None:
    """Words that mean a checkpoint's way out need a yes, unless they are just its own phrase."""
    option = _described_option(turn)
    if not option or option.effect != "cancel":
        return None
    words = split(turn.text)
    is_chosen = any(len(place) == len(words) for place in find(option.phrases, words))
    return None if is_chosen else turn.call("cancel")


def cancel_at_checkpoint(turn: Turn, call: CallToAction) -> bool:
    """So that the checkpoint records how it was answered."""
    options = turn.checkpoint.options if turn.checkpoint and call.effect == "cancel" else ()
    if option := next((option for option in options if option.effect == "cancel"), None):
        checkpoints.choose(turn.walk, option, turn.as_option)
    return option is not None


def attend(turn: Turn, stage: Stage) -> None:
    walk, run, replies = turn.walk, turn.run, turn.walk.wording.replies
    option = _described_option(turn)
    is_vague = not option or (option.effect == "change" and not (option.asks or option.changes))
    if not run or not turn.has_live_run:
        walk.enter(stage)
    elif run.status == "running" or (run.status == "waiting" and not turn.checkpoint):
        walk.wait(walk.say(replies.working))
    elif is_vague and not turn.was_aside and (field := changes.named_field(turn)):
        walk.ask(field)
    elif not turn.checkpoint:
        checkpoints.ask_what_to_change(walk)
    elif option:
        checkpoints.choose(walk, option, turn.as_option)
    elif field := walk.funnel.field(turn.state.asked or ""):
        walk.ask(field)
    else:
        turn.state.question = walk.say(replies.choose, menu=checkpoints.menu(turn.checkpoint))
        walk.options = tuple(each.label for each in turn.checkpoint.options)
        walk.wait(turn.state.question)


def _described_option(turn: Turn) -> Option | None:
    if not turn.checkpoint or turn.merged.refusals or (turn.before.pending and turn.was_aside):
        return None
    is_spent = turn.before.pending and "agree" not in turn.requests
    option = checkpoints.described(
        turn.tenant, turn.checkpoint, turn.text, turn.requests.get("agree")
    )
    is_supposed = option and option.effect == "cancel" and "cancel" in turn.unsure_requests
    return None if is_supposed or (is_spent and option and option.effect == "approve") else option
