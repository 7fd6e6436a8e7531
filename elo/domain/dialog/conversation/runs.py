"""Talk while a workflow's run is under way, or waits at a checkpoint."""

from elo.domain.catalog.stages import Stage, StageField
from elo.domain.dialog import checkpoints
from elo.domain.dialog.conversation.turn import Turn
from elo.domain.dialog.state import label_of
from elo.domain.facts.merging import merge
from elo.domain.facts.paths import touches
from elo.domain.text.phrases import CallToAction
from elo.domain.text.words import find, split
from elo.domain.workflows.agent import Option

_STEM = 4  # letters, so that a label is known in any of its forms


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
    return bool(_described_option(turn) or (turn.before.is_changing and named_field(turn)))


def described_cancellation(turn: Turn) -> CallToAction | None:
    """Words that mean a checkpoint's way out are the request to cancel, and need its yes."""
    option = _described_option(turn)
    call = turn.call("cancel")
    return call if option and option.effect == "cancel" else None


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
    elif is_vague and not turn.was_aside and (field := named_field(turn)):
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


def named_field(turn: Turn) -> StageField | None:
    """The field that the message names by its label, as in "the budget"."""
    walk, words = turn.walk, split(turn.heard.text)
    depends_on = walk.stage.depends_on if walk.stage else ()

    def fit(field: StageField) -> float:
        label = [word.text for word in split(label_of(turn.tenant, turn.state, field.path))]
        stems = [f"{w[: max(_STEM, len(w) - 2)]}*" if len(w) > 3 else w[:3] for w in label]
        stems = [stem for stem in stems if stem not in turn.tenant.marks.fillers]
        return sum(any(find([stem], words)) for stem in stems) / (len(stems) or 1)

    fields = [
        field
        for stage in walk.funnel.stages
        for field in stage.fields
        if field.ask and field.path in turn.tenant.fields and touches(field.path, depends_on)
    ]
    best = max(fields, key=fit, default=None)
    return best if best and fit(best) and not turn.facts else None


def _described_option(turn: Turn) -> Option | None:
    if not turn.checkpoint or turn.merged.refusals or (turn.before.pending and turn.was_aside):
        return None
    is_spent = turn.before.pending and "agree" not in turn.requests
    option = checkpoints.described(
        turn.tenant, turn.checkpoint, turn.text, turn.requests.get("agree")
    )
    is_supposed = option and option.effect == "cancel" and "cancel" in turn.unsure_requests
    return None if is_supposed or (is_spent and option and option.effect == "approve") else option
