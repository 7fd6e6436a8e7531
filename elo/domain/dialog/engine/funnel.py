"""The funnel controller: a walk through the stages that ends where the customer is needed."""

from typing import Any
from uuid import uuid4

from elo.domain.catalog.calls import CallToAction
from elo.domain.catalog.requests import ANSWERS, replaces_words
from elo.domain.catalog.stages import Action, Stage, StageField
from elo.domain.dialog import commands as c
from elo.domain.dialog.decision import FunnelAction
from elo.domain.dialog.engine import bookings
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.prompts import Option, Prompt
from elo.domain.dialog.state import Awaited, DialogState
from elo.domain.facts.paths import is_filled, touches, value_at
from elo.domain.jobs.kinds import TEMPLATED_KEYS
from elo.domain.prices.price_list import ITEMS
from elo.domain.text.templates import holds, render
from elo.domain.values import Json


def enter(draft: Draft, stage: Stage | None, *, quietly: bool = False) -> None:
    """Runs the stage's behaviour, and those of the stages that it advances to."""
    while stage:
        if draft.form and not bookings.admits(draft, stage):
            return None
        if agreed := _already_agreed(draft, stage):
            arrive(draft, stage)
            start_actions(draft, stage)
            stage = agreed
            continue
        arrive(draft, stage)
        if not quietly:
            _greet_or_say(draft, stage)
            start_actions(draft, stage)
        if not stage.advances_by_itself:
            return _rest(draft, stage)
        if field := open_field(draft, stage):
            return ask(draft, field)
        stage, quietly = successor(draft, stage), False
    draft.state.prompts = []
    return None


def arrive(draft: Draft, stage: Stage) -> None:
    """Makes it the dialog's stage, without a word and without its behaviour."""
    draft.state.go_to(stage.code)


def leave(draft: Draft, stage: Stage) -> None:
    enter(draft, successor(draft, stage))


def begin(draft: Draft) -> None:
    """From the top; or, if the dialog's stage was removed, from the first that needs more."""
    stages = draft.funnel.stages
    unsent = (stage for stage in stages if stage.behaviour != "send")
    draft.state.trail = []
    enter(draft, next(unsent, stages[0]) if draft.state.stage else stages[0])


def greet(draft: Draft) -> None:
    """Opens a new dialog with its greeting, and goes no further."""
    if draft.state.stage is None and (first := draft.funnel.stages[0]).behaviour == "send":
        arrive(draft, first)
        _greet_or_say(draft, first)
        start_actions(draft, first)


def forget(draft: Draft) -> None:
    """Drops the request, and keeps what is known of the customer."""
    old = draft.state
    draft.state = state = DialogState(
        mode=old.mode, language=old.language, reached=old.reached, repeats=old.repeats
    )
    kept = [path for path, details in draft.tenant.details.items() if details.keep]
    for path in kept:
        state.put(path, value_at(old.context, path), old.sources.get(path), old.names.get(path))
    if draft.form and old.request.own_name is not None:
        state.put(draft.form.name, old.request.own_name or None)
    state.skipped = [path for path in old.skipped if path in kept]
    draft.began_again, draft.open, draft.changed = True, None, []


def rewind(draft: Draft) -> bool:
    """Goes back to the first stage that the changed facts have undone, if there is one."""
    form, changed = draft.form, draft.changed
    if form and form.service and (price_list := draft.tenant.settings.price_list):
        things = draft.tenant.things_in(draft.state.context, form.service)
        if price_list.facts_of(things) & {*form.details, ITEMS} & set(changed):
            changed = [*changed, form.service]
    for stage in filter(None, map(draft.funnel.stage, draft.state.trail)):
        is_reopened = stage.code != draft.state.stage and any(
            field.required and field.path in draft.changed and is_open(draft, field)
            for field in stage.fields
        )
        if is_reopened or any(touches(path, stage.depends_on) for path in changed):
            enter(draft, stage, quietly=is_reopened)
            return True
    if draft.form and bookings.is_out_of_date(draft):
        enter(draft, draft.stage)
        return True
    return False


def follow(draft: Draft, call: CallToAction) -> None:
    if call.effect == "escalate":
        draft.hand_over(call.code)
    elif call.effect == "cancel":
        cancel(draft)
    elif call.effect == "restart":
        forget(draft)
        begin(draft)
    else:
        enter(draft, draft.funnel.stage(call.to))


def cancel(draft: Draft) -> None:
    if draft.funnel.cancellation:
        enter(draft, draft.funnel.cancellation)
    elif draft.current:
        bookings.drop_change(draft)
    else:
        forget(draft)
        draft.end(draft.say(draft.wording.replies.cancelled))


def time_out(draft: Draft, stage: Stage) -> None:
    target = draft.funnel.stage(stage.timeout.to if stage.timeout else None)
    if target and target.cancels and draft.current:
        bookings.return_to_appointment(draft)  # silence gives up a change, and not the visit
    else:
        enter(draft, target)


def ask(draft: Draft, field: StageField) -> None:
    if draft.form and field.path in draft.form.moment:
        bookings.ask_when(draft, field)
        return
    question = draft.worded(field.ask)
    if draft.form and field.path == draft.form.name and draft.state.request.own_name is not None:
        question = bookings.whose_name(draft)
    draft.ask(Prompt(kind="field", field=field.path, text=question))


def await_call(draft: Draft, stage: Stage) -> None:
    """Its Yes and No have no numbers: at "Shall I book you in?", a "2" is not a no."""
    plain = {call.code for call in stage.calls_to_action if not replaces_words(call)}
    labels = draft.wording.options
    answers = zip(ANSWERS, (c.Yes(by="option"), c.No(by="option")), strict=True)
    options = (Option(label=labels.get(code, ""), commands=(each,)) for code, each in answers)
    shown = tuple(options) if plain >= set(ANSWERS) else ()
    draft.ask(Prompt(kind="call", text=draft.worded(stage.say), options=shown, is_numbered=False))


def open_field(draft: Draft, stage: Stage) -> StageField | None:
    """The next field to ask for. None means that the stage is complete."""
    return next((field for field in stage.fields if is_open(draft, field)), None)


def is_open(draft: Draft, field: StageField) -> bool:
    is_switched_on = field.path in draft.tenant.fields
    is_wanted = bool(field.ask) and is_switched_on and field.path not in draft.state.skipped
    return is_wanted and not is_filled(value_at(draft.state.context, field.path))


def transition(draft: Draft, stage: Stage, **names: Any) -> Stage | None:
    scope = draft.scope() | names
    targets = (each.to for each in stage.transitions if holds(each.when, scope))
    return draft.funnel.stage(next(targets, None))


def successor(draft: Draft, stage: Stage) -> Stage | None:
    return transition(draft, stage) or draft.funnel.after(stage)


def start_actions(draft: Draft, stage: Stage) -> None:
    for action in stage.actions:
        _start(draft, action)


def _already_agreed(draft: Draft, stage: Stage) -> Stage | None:
    """Where a stage leads that would only ask "Shall I book you in?" of somebody who has said so.

    It is one that a day or a time would leave. The proposal still waits for its own yes.
    """
    agree = next((call for call in stage.calls_to_action if call.code == "agree"), None)
    if not (draft.form and agree and agree.to and bookings.is_wanted(draft)):
        return None
    if draft.stage is not stage and transition(draft, stage, changed=draft.form.moment):
        return draft.funnel.stage(agree.to)
    return None


def _greet_or_say(draft: Draft, stage: Stage) -> None:
    if stage.advances_by_itself and stage is draft.funnel.stages[0]:
        draft.greeting = draft.worded(stage.say)
    elif stage.advances_by_itself:
        draft.say(stage.say)


def _start(draft: Draft, action: Action, key: str | None = None) -> None:
    templated = {name: action.config[name] for name in TEMPLATED_KEYS if name in action.config}
    config = action.config | _filled_in(templated, draft.scope())
    draft.actions.append(FunnelAction(type=action.type, config=config, key=key))


def _rest(draft: Draft, stage: Stage) -> None:
    if stage.behaviour == "terminal":
        draft.end(draft.say(stage.say))
        if draft.form:
            bookings.add_to(draft, stage)
    elif stage.behaviour == "escalate":
        draft.hand_over(stage.code, draft.say(stage.say))
    elif stage.fetch and stage.timeout:
        draft.wait(draft.say(stage.say))
        for path in stage.fetch.into:  # or an earlier answer would pass for this one
            draft.state.put(path, None)
        draft.state.awaited = Awaited(key=uuid4().hex, until=draft.now + stage.timeout.after)
        query = _filled_in(stage.fetch.query, draft.scope())
        _start(draft, stage.fetch.action(query), draft.state.awaited.key)
    elif stage.workflow:
        draft.act("start_workflow", workflow=stage.workflow)
        draft.wait(draft.say(stage.say))
    else:
        await_call(draft, stage)


def _filled_in(template: Any, scope: Json) -> Any:
    if isinstance(template, dict):
        return {key: _filled_in(value, scope) for key, value in template.items()}
    if isinstance(template, list):
        return [_filled_in(item, scope) for item in template]
    return render(template, scope) if isinstance(template, str) else template
