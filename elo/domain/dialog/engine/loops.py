"""No loops: a question is asked twice, then come its options, and then a person is called."""

from elo.domain.catalog.stages import StageField
from elo.domain.dialog import commands as c
from elo.domain.dialog.engine import facts
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.engine.heard import Heard
from elo.domain.dialog.prompts import Option, Prompt, numbered
from elo.domain.dialog.state import label_of
from elo.domain.text.templates import in_language

_MOST_ASKINGS = 2
_MOST_OPTIONS = 10


def break_out(draft: Draft, heard: Heard) -> None:
    state, prompt, before = draft.state, draft.state.prompt, draft.before.prompt
    if not (prompt and before and prompt.text == before.text and prompt.text):
        is_same_field = bool(prompt and before and prompt.field and prompt.field == before.field)
        state.repeats, state.misses = 0, _misses(draft, heard) if prompt == draft.open else 0
        state.failed_tries = state.failed_tries if is_same_field else 0
        state.misses = max(state.misses, int(bool(prompt and not before and draft.open)))
        return
    state.repeats, state.misses = state.repeats + 1, _misses(draft, heard)
    field = draft.funnel.field(prompt.field or "") if prompt.kind == "field" else None
    if state.misses > max(_MOST_ASKINGS, (field.tries or 0) if field else 0):
        draft.lines = [line for line in draft.lines if line != _not_understood(draft)]
        draft.hand_over(f"no answer for {prompt.field or state.stage}")
        return
    is_stuck = state.misses >= _MOST_ASKINGS and state.misses > draft.before.misses
    is_stuck |= _needs_the_list(draft, heard, prompt)
    if state.repeats >= _MOST_ASKINGS:
        draft.holds_question_back, state.repeats = True, -1
        if not any(draft.lines):
            facts.acknowledge(draft, draft.merged, also_new=True)
    has_words = any(draft.lines) or any(each.suggestions for each in draft.answers)
    if draft.holds_question_back and field and not (has_words or state.misses):
        draft.say(
            draft.wording.replies.still_needed, label=label_of(draft.tenant, state, field.path)
        )
    elif is_stuck or (draft.holds_question_back and not has_words):
        _offer_options(draft, prompt, field)


def _needs_the_list(draft: Draft, heard: Heard, prompt: Prompt) -> bool:
    """Whether the customer has tried to say what they want, and it is on no price list."""
    is_of_the_service = draft.tenant.asks_price_list_facts and (
        prompt.field in draft.tenant.service_fields
    )
    return is_of_the_service and not prompt.options and heard.has(c.Unread, c.Remark)


def _misses(draft: Draft, heard: Heard) -> int:
    """Somebody who asks questions is not stuck."""
    if draft.changed or draft.changes or draft.state.request.wish != draft.before.request.wish:
        return 0
    is_busy = heard.has(c.Ask, c.Unsupported, c.Show, c.Remark, c.Keep, c.Hold, c.AnotherVisit)
    is_busy |= heard.has(c.SmallTalk) and not heard.has(c.Unread)
    takes_answers = draft.state.prompt and (draft.state.prompt.field or draft.state.prompt.options)
    has_calls = draft.stage and draft.stage.calls_to_action
    return draft.state.misses + bool(not is_busy and (takes_answers or has_calls))


def _not_understood(draft: Draft) -> str:
    return draft.worded(draft.wording.replies.not_understood)


def _offer_options(draft: Draft, prompt: Prompt, field: StageField | None) -> None:
    replies, label = draft.wording.replies, draft.wording.options.get("person")
    if prompt.is_numbered and prompt.options:  # it has its own
        if draft.holds_question_back:
            draft.say(replies.pick, menu=numbered(each.label for each in prompt.options))
        draft.say(replies.stuck)
        return
    options = _values_of(draft, field) if field else _calls(draft)
    has_own = bool(options)
    if label and draft.funnel.call(draft.state.stage, "person"):
        options.append(Option(label=label, commands=(c.Call(code="person", by="option"),)))
    draft.ask(prompt.model_copy(update={"options": tuple(options), "is_numbered": True}))
    if has_own:
        draft.say(replies.pick, menu=numbered(each.label for each in options))
    else:
        draft.say(replies.stuck)


def _values_of(draft: Draft, field: StageField) -> list[Option]:
    tenant = draft.tenant
    kind, name = tenant.fields[field.path]
    values, names = kind.properties[name].get("enum", []), tenant.details[field.path].names
    if field.path in tenant.service_fields:  # a price list has the commonest first
        values = values[: _MOST_OPTIONS - 1]
    return [
        Option(
            label=in_language(names[str(value)], draft.language)
            if str(value) in names
            else str(value).replace("_", " "),
            commands=(c.Set(path=field.path, value=value, by="option"),),
        )
        for value in (values if len(values) < _MOST_OPTIONS else ())
    ]


def _calls(draft: Draft) -> list[Option]:
    stage, stock = draft.stage, draft.wording.options
    return [
        Option(
            label=in_language(call.label, draft.language)
            if call.label
            else stock.get(call.code) or call.code.replace("_", " ").capitalize(),
            commands=(c.Call(code=call.code, by="option"),),
        )
        for call in (stage.calls_to_action if stage else ())
    ]
