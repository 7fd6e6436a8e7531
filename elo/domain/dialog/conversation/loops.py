"""No loops: the same question is asked twice, then with options, and then a person is called."""

from elo.domain.catalog.stages import StageField
from elo.domain.dialog.checkpoints import numbered
from elo.domain.dialog.conversation.turn import Turn
from elo.domain.dialog.state import Choice
from elo.domain.facts.merging import merge
from elo.domain.text.templates import in_language, render
from elo.domain.text.words import split

_WITH_OPTIONS = 2  # repeats
_MOST_OPTIONS = 10
_SHORTEST_QUESTION = 3  # words


def take_choice(turn: Turn) -> None:
    """A picked option is its request, unless its number is a good answer to the question."""
    before, choice = turn.before, turn.before.choice(turn.heard.text)
    turn.state.choices, turn.state.is_changing = [], False
    if not choice or not choice.request:
        return
    trial = before.model_copy(deep=True)
    if before.asked not in merge(turn.tenant, trial, turn.offers, turn.heard.sent_at).changed:
        turn.requests = {choice.request: ""}
        turn.offers, turn.unsure, turn.doubts = {}, {}, {}


def break_out(turn: Turn) -> None:
    walk, state, before = turn.walk, turn.state, turn.before
    if (doubt := turn.doubts.get(state.asked or "")) and state.asked in walk.asked_back:
        walk.offer(Choice(label=label) for label in doubt.options)
    state.repeats = before.repeats + 1 if _is_repeat(turn) else 0
    if state.repeats < _WITH_OPTIONS:
        return
    field = walk.funnel.field(state.asked or "")
    has_own_limit = bool(field and field.tries) and not (state.pending or state.booking.topic)
    may_pick = any(each.suggestions for each in turn.answers) and not before.suggested
    if (turn.was_answered or may_pick) and not before.pending:
        walk.unsay(state.question)  # they are asking, not stuck: let the answer stand alone
        state.repeats = 0
    elif _asks_in_earnest(turn):  # they have been told how to get a person
        state.repeats = _WITH_OPTIONS - 1
        _offer_options(turn, field)
    elif state.repeats > _WITH_OPTIONS and not (has_own_limit and _was_counted(turn)):
        walk.unsay(state.question)
        for reply in (walk.wording.replies.not_understood, walk.wording.replies.no_answer):
            walk.unsay(render(reply, walk.scope()))
        walk.hand_over(f"no answer for {state.asked or state.stage}")
    else:
        _offer_options(turn, field)


def _is_repeat(turn: Turn) -> bool:
    """Whether the turn ends on the question that it began with, and nothing was gained."""
    state, before, response = turn.state, turn.before, turn.walk.response
    is_asking = state.mode == "bot" and response.prompt and response.prompt == state.question
    is_same = (state.stage, state.asked) == (before.stage, before.asked)
    stage = turn.walk.stage
    takes_answers = (
        state.asked
        or state.choices
        or state.pending
        or turn.checkpoint
        or (stage and stage.calls_to_action)
    )
    is_gain = (turn.walk.changed and not state.pending) or state.booking != before.booking
    return bool(is_asking and is_same and takes_answers and not is_gain)


def _asks_in_earnest(turn: Turn) -> bool:
    """Unlike "what?", which is somebody who is stuck."""
    return any(len(split(each.question)) >= _SHORTEST_QUESTION for each in turn.answers)


def _was_counted(turn: Turn) -> bool:
    """A field's own `tries` win, as long as the answers count towards them."""
    field = turn.walk.funnel.field(turn.state.asked or "")
    most = (field.tries or 0) if field else 0
    return turn.state.failed_tries > turn.before.failed_tries or turn.state.repeats <= most


def _offer_options(turn: Turn, field: StageField | None) -> None:
    walk, wording = turn.walk, turn.walk.wording
    if walk.options:  # the question has its own
        walk.say(wording.replies.stuck)
        return
    choices = _values_of(turn, field) if field else _calls(turn)
    person = (
        [Choice(label=label, request="person")] if (label := wording.options.get("person")) else []
    )
    walk.offer([*choices, *(person if turn.call("person") else ())])
    if choices:
        walk.say(wording.replies.pick, menu=numbered(walk.options))
    elif not turn.was_aside:  # or "I don't know" has said how to get a person already
        walk.say(wording.replies.stuck)


def _values_of(turn: Turn, field: StageField) -> list[Choice]:
    kind, name = turn.tenant.fields[field.path]
    values, names = kind.properties[name].get("enum", ()), turn.tenant.details[field.path].names
    language = turn.tenant.language(turn.state.language)
    labels = [
        in_language(names[value], language) if value in names else value.replace("_", " ")
        for value in map(str, values)
    ]
    if field.path in turn.tenant.service_fields:  # a price list has the commonest first
        labels = labels[: _MOST_OPTIONS - 1]
    return [Choice(label=label) for label in labels] if len(labels) < _MOST_OPTIONS else []


def _calls(turn: Turn) -> list[Choice]:
    stage, stock = turn.walk.stage, turn.walk.wording.options
    language = turn.tenant.language(turn.state.language)
    return [
        Choice(
            label=in_language(call.label, language)
            if call.label
            else stock.get(call.code) or call.code.replace("_", " ").capitalize(),
            request=call.code,
        )
        for call in (stage.calls_to_action if stage else ())
    ]
