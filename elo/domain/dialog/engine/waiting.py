"""What a dialog waits for besides its customer: a timer, a fetched answer, the end of a run."""

from typing import Any

from elo.domain.dialog.commands import Set
from elo.domain.dialog.engine import funnel
from elo.domain.dialog.engine.booking_words import BookingWords
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.events import Fetched, RunEnded
from elo.domain.dialog.merging import merge
from elo.domain.dialog.timers import due


def ring(draft: Draft) -> None:
    state, stage, prompt = draft.state, draft.stage, draft.state.prompt
    if stage and due(draft.tenant, state) == "reminder":
        state.is_reminded = True
        if draft.form and prompt and prompt.kind == "proposal":
            BookingWords(draft).say("nudge")
        elif stage.reminder:
            draft.say(stage.reminder.say)
        if prompt:
            draft.ask(prompt)
    elif stage and stage.timeout:
        state.is_reminded = False
        funnel.time_out(draft, stage)


def take_answer(draft: Draft, fetched: Fetched) -> None:
    """An answer with a value that fails its checks is taken no more than a failure is."""
    draft.state.awaited = None
    if not (stage := draft.stage) or not stage.fetch or draft.state.mode == "operator":
        return  # after a person has had the dialog, the stage fetches anew
    body, trial = (fetched.answer.result or {}).get("body"), draft.state.copied()
    places = stage.fetch.into.items()
    facts = [Set(path=path, value=_part_of(body, place), by="api") for path, place in places]
    merged = merge(draft.tenant, trial, facts, draft.now)
    if fetched.answer.error or merged.refusals or not isinstance(body, dict | list):
        funnel.time_out(draft, stage)
    else:
        draft.state, draft.changed = trial, merged.changed + merged.cleared
        funnel.leave(draft, stage)


def end_run(draft: Draft, ended: RunEnded) -> None:
    """A finished run leaves its stage. Any other ending stays, unless a transition says where."""
    draft.run_outputs = ended.outputs | {"status": ended.status}
    if ended.status == "failed":
        draft.say(draft.wording.replies.run_failed)
    draft.lines += ended.said
    if stage := draft.stage:
        onward = funnel.successor if ended.status == "done" else funnel.transition
        if target := onward(draft, stage):
            funnel.enter(draft, target)


def _part_of(body: Any, place: str) -> Any:
    """The value at a place such as `order.items.0.name`."""
    for key in place.split("."):
        by_key = dict(enumerate(body)) if isinstance(body, list) else body
        if not isinstance(by_key, dict):
            return None
        body = by_key.get(int(key) if isinstance(body, list) and key.isdecimal() else key)
    return body
