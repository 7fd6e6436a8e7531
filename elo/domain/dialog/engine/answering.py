"""The one picker: turns a yes, a no or a pick into the commands that it stands for."""

from elo.domain.dialog import commands as c
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.engine.heard import ANSWERS, Heard
from elo.domain.dialog.prompts import Option, Prompt, options_of


def resolved(draft: Draft, heard: Heard, stack: list[Prompt]) -> Heard:
    """Also notes the customer's consent, if they gave it beyond doubt."""
    heard = _without_void_yes(heard)
    if heard.has(c.Later) and draft.open and draft.open.kind == "proposal":
        heard = heard.without(c.No)  # "no, I'll think about it" asks for no other time
    option, answer = _chosen(draft, heard, stack)
    if not (option and answer):
        return Heard(_as_no_answer(draft, each) for each in heard)
    rest = heard.without(*ANSWERS)
    if draft.open and draft.open.field and option.answer == "no":  # "no, I don't need any of it"
        rest = rest.after(heard.of(c.Later) if draft.open.kind == "confirm" else ())
    is_beyond_doubt = answer.is_sure and answer.by != "model" and not rest.has(c.Unread, c.Hold)
    if is_beyond_doubt:
        draft.consent = option.terms
    elif (
        draft.open
        and draft.open.kind == "checkpoint"
        and (rest.has(c.Unread, c.Hold) or (isinstance(answer, c.Yes) and not answer.is_sure))
    ):
        return rest
    quoted = (
        each.model_copy(update={"words": each.words or answer.words}) for each in option.commands
    )
    return rest.after(quoted)


def _as_no_answer(draft: Draft, command: c.Command) -> c.Command:
    """A pick of what is not on offer was not understood, and nor was a yes to "Which one?"."""
    if isinstance(command, c.Yes) and draft.open and draft.open.kind == "choose":
        return c.Unread(words=command.words, is_sure=False)
    return c.Unread(words=command.words) if isinstance(command, c.Pick) else command


def _without_void_yes(heard: Heard) -> Heard:
    """ "Sounds good, but I'll think about it" agrees to nothing."""
    return heard.without(c.Yes) if heard.has(c.No, c.Later, c.Hold) else heard


def _passing_over(heard: Heard, offer: Option) -> c.Command | None:
    """To refuse a freed time by its hour, or to ask to stay on the list, is a no to it."""
    start = offer.terms.start if offer.terms else None
    for each in heard.of(c.Prefer):
        if not each.is_refusal:
            return None
        if start and any(when.covers(start.date(), start.time()) for when in each.when.refused):
            return each
    return None if any(e.is_sure for e in heard.of(c.Yes)) else heard.last(c.JoinWaitingList)


def _chosen(
    draft: Draft, heard: Heard, stack: list[Prompt]
) -> tuple[Option | None, c.Command | None]:
    shown, prompt = options_of(stack), draft.open
    if (pick := heard.last(c.Pick)) and 1 <= pick.number <= len(shown):
        return shown[pick.number - 1], pick
    options = [each for one in stack for each in one.options]
    yes: c.Command | None = heard.last(c.Yes)
    no: c.Command | None = heard.last(c.No)
    if prompt and prompt.kind == "invitation":
        is_own = heard.has(c.AnotherVisit) or (draft.current and heard.has(c.Move))
        yes = yes or (None if is_own else heard.last(c.Prefer) or heard.last(c.Move))
    if prompt and prompt.kind in ("confirm", "invitation") and not no:
        no = heard.last(c.Later)
    if prompt and prompt.kind == "notice" and not no:
        no = heard.last(c.OtherOptions)
    if not no and any(isinstance(e, c.PassOver) for each in options for e in each.commands):
        no = _passing_over(heard, options[0])
    for answer, command in (("no", no), ("yes", yes)):
        if command and (option := next((o for o in options if o.answer == answer), None)):
            return option, command
    if yes and prompt and prompt.kind == "when" and shown and not heard.has(c.Prefer, c.Move):
        return shown[0], c.Pick(number=1, is_sure=False)  # a yes to several is a yes to none
    return None, None
