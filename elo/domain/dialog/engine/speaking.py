"""Puts a finished draft into words, and into the shapes that other programs read."""

from collections.abc import Iterable

from elo.domain.dialog.decision import Decision, FunnelView, Response, masks_of
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.prompts import options_of


def speak(draft: Draft) -> Decision:
    """The greeting comes first, then what was done and answered, and the open question last."""
    state, stage = draft.state, draft.stage or draft.funnel.stages[0]
    is_asking = bool(draft.response and state.prompts)
    # Titles are numbered on from the question's own options. If it has none, they come first.
    shown = state.prompts if state.prompt and state.prompt.options else state.prompts[::-1]
    questions = [
        each.text
        for each in (shown if is_asking else ())
        if each.kind == "titles" or not draft.holds_question_back
    ]
    reply = _without_repeats([draft.greeting, *draft.lines, *questions]) or None
    return Decision(
        state=state,
        reply=reply,
        options=tuple(each.label for each in options_of(state.prompts) if is_asking),
        answers=tuple(draft.answers),
        began_again=draft.began_again,
        changes=tuple(draft.changes),
        funnel=FunnelView(
            previous_stage=draft.before.stage,
            current_stage=stage.code,
            changed=state.stage != draft.before.stage,
            behavior_type=stage.behavior_type,
            masks=masks_of(stage.fields, state.context),
            response=draft.response or Response(),
            actions=tuple(draft.actions),
        ),
    )


def _without_repeats(said: Iterable[str | None]) -> str:
    """Leaves out whatever already stands in the reply as whole lines, as a quote in an answer."""
    reply = "\n"
    for each in filter(None, said):
        reply += "" if f"\n{each}\n" in reply else f"{each}\n"
    return reply[1:-1]
