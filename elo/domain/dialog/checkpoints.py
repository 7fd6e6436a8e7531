"""How an answer to a checkpoint is understood, and what choosing an option does."""

from collections.abc import Iterable
from typing import Literal

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.funnel import Walk
from elo.domain.dialog.state import Source, label_of, shown
from elo.domain.facts.merging import Merged, Offer, merge
from elo.domain.text.phrases import Cue, meant
from elo.domain.text.words import find, fold, mentions, split
from elo.domain.values import Value
from elo.domain.workflows.agent import Option, Question

RunStatus = Literal["running", "waiting", "done", "blocked", "cancelled", "failed"]


class RunState(Value):
    """As much of a dialog's run as the funnel needs."""

    status: RunStatus
    question: Question | None = None  # only if it was open before the message came


def numbered(labels: Iterable[str]) -> str:
    return "\n".join(f"{number}. {label}" for number, label in enumerate(labels, 1))


def menu(question: Question) -> str:
    return numbered(option.label for option in question.options)


def text_of(question: Question) -> str:
    return f"{question.text}\n\n{menu(question)}".strip()


def picked(tenant: Tenant, question: Question, text: str) -> Option | None:
    """The option that the whole message names by number, code or label."""
    wordings = tenant.wordings.values()
    filler = {fold(word) for wording in wordings for word in wording.option_words}
    words = [word for word in split(text) if word.text not in filler]
    for number, option in enumerate(question.options, 1):
        ordinals = [
            name for w in wordings for names in w.ordinals[number - 1 : number] for name in names
        ]
        is_numbered = len(words) == 1 and any(find([str(number), *ordinals], words))
        if is_numbered or fold(text.strip()) in (fold(option.code), fold(option.label)):
            return option
    return None


def described(
    tenant: Tenant, question: Question, text: str, agreement: str | None = None
) -> Option | None:
    """The option that the message means in words. A plain yes is the one that approves.

    `agreement` is the words in which the message was read as a yes.
    """
    cues = [
        Cue(code=str(index), phrases=(*option.phrases, option.label, option.code))
        for index, option in enumerate(question.options)
    ]
    if mentions((phrase for cue in cues for phrase in cue.phrases), text):
        cue = meant(cues, text, tenant.negations)
        return question.options[int(cue.code)] if cue else None
    approving = [option for option in question.options if option.effect == "approve"]
    return approving[0] if len(approving) == 1 and _approves(tenant, text, agreement) else None


def choose(walk: Walk, option: Option, source: Source) -> None:
    if option.effect != "cancel" and walk.rewind():
        return  # facts changed while the bot was silent, so the question is stale
    if option.effect == "approve":
        walk.state.close_question()
        walk.act("answer_checkpoint", option=option.code)
        walk.wait(walk.say(walk.wording.replies.working))
    elif option.effect == "cancel":
        walk.act("answer_checkpoint", option=option.code)
        walk.cancel()
    elif option.changes:
        offers = {path: Offer(value, source) for path, value in option.changes.items()}
        acknowledge(walk, merge(walk.tenant, walk.state, offers, walk.now), also_new=True)
        if walk.rewind():
            walk.act("answer_checkpoint", option=option.code)
    elif field := walk.funnel.field(option.asks or ""):
        walk.ask(field)
    else:
        ask_what_to_change(walk)


def acknowledge(walk: Walk, merged: Merged, *, also_new: bool = False) -> None:
    """Tell the customer what was corrected and what was refused."""
    walk.changed += merged.changed + merged.cleared
    changes = [
        {
            "label": label_of(walk.tenant, walk.state, path),
            "value": shown(walk.tenant, walk.state, path),
        }
        for path in merged.changed
        if also_new or path in merged.replaced
    ]
    if changes:
        walk.say(walk.wording.replies.noted, changes=changes)
    for reason in merged.refusals.values():
        walk.quote(reason)


def ask_what_to_change(walk: Walk) -> None:
    walk.state.close_question()
    walk.state.is_changing = True
    walk.wait(walk.say(walk.wording.replies.what_to_change))


def _approves(tenant: Tenant, text: str, agreement: str | None) -> bool:
    """ "ok but..." and "ok, I am not sure" are no approval, though "why not" is."""
    is_yes = agreement or meant(
        [Cue(code="yes", phrases=tenant.marks.approvals)], text, tenant.negations
    )
    rest = text.replace(agreement, " ") if agreement else text
    return bool(is_yes) and not mentions(tenant.marks.reservations, rest)
