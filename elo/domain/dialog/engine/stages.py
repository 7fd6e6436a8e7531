"""Where the funnel goes once a message's facts are in and its questions are answered."""

from elo.domain.catalog.calls import CallToAction
from elo.domain.catalog.stages import Stage, StageField
from elo.domain.dialog import commands as c
from elo.domain.dialog.engine import bookings, checkpoints, funnel, requests
from elo.domain.dialog.engine.booking_words import BookingWords
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.engine.heard import Heard
from elo.domain.dialog.state import Source
from elo.domain.facts.paths import is_filled, value_at
from elo.domain.facts.when import When

_PUTTING_OFF = (c.Ask, c.Unsupported, c.Hold, c.AnotherVisit, c.VisitFor)


def go_on(draft: Draft, heard: Heard, *, is_excused: bool) -> None:
    """`is_excused` says that a missing answer is our fault, and costs the customer no try."""
    call, stage = _call_to_a_stage(draft, heard), draft.stage
    if not stage and call:
        funnel.greet(draft)
        funnel.follow(draft, call)
    elif not stage:
        funnel.begin(draft)
    elif _lets_go(draft, heard):
        funnel.cancel(draft)
    elif funnel.rewind(draft):
        return
    elif call:
        funnel.follow(draft, call)
    elif field := _field_to_change(draft, heard):
        funnel.ask(draft, field)
    elif draft.is_at_end:
        _linger(draft, heard)
    elif gate := draft.funnel.stage(draft.state.request.gate):
        funnel.enter(draft, gate)
    else:
        _stay(draft, heard, stage, is_excused)


def _call_to_a_stage(draft: Draft, heard: Heard) -> CallToAction | None:
    """Wanting a time is a way to agree, and a fact outranks a no: "no, it's the 14"."""
    own = (call for call, each in requests.calls_in(draft, heard) if call.to and each.is_sure)
    has_news = draft.changed or draft.merged.refusals or heard.has(c.Reopen)
    asks_a_price = any(each.prices for each in heard.of(c.Ask))
    wishes = (e for e in heard.of(c.Prefer) if not (asks_a_price and e.when == When() and e.staff))
    wants_a_time = any(not each.is_refusal for each in wishes)
    code = None
    if heard.has(c.Later) or (heard.has(c.No) and not (has_news or wants_a_time)):
        code = "decline"
    elif (wants_a_time or any(each.is_sure for each in heard.of(c.Yes))) and not heard.has(c.Hold):
        code = "agree"
    answer = draft.funnel.call(draft.state.stage, code) if code else None
    return next(own, answer)


def _lets_go(draft: Draft, heard: Heard) -> bool:
    """Whether somebody who was choosing a time would rather not book after all."""
    is_choosing = bool(draft.open and draft.open.kind in ("when", "proposal"))
    return is_choosing and heard.has(c.Later) and not (draft.is_at_end or draft.open.visit)  # type: ignore[union-attr]


def _field_to_change(draft: Draft, heard: Heard) -> StageField | None:
    reopen, stage = heard.last(c.Reopen), draft.stage
    field = draft.funnel.field(reopen.path) if reopen else None
    is_busy = bool(draft.run and draft.run.status == "running")
    is_possible = field and field.ask and field.path in draft.tenant.fields
    is_of_a_time = bool(
        field and draft.form and field.path in draft.form.moment and draft.is_at_end
    )
    return (
        field
        if is_possible and not (is_busy or is_of_a_time or (stage and stage.cancels))
        else None
    )


def _stay(draft: Draft, heard: Heard, stage: Stage, is_excused: bool) -> None:
    if heard.has(c.Hold) or (heard.has(c.Later) and not stage.workflow):
        draft.say(draft.wording.replies.take_your_time)
        draft.holds_question_back = not (draft.changed or stage.workflow)
    elif heard.has_talk("thanks") and _is_only_leaving(draft, heard):
        draft.say(draft.wording.replies.farewell)
        draft.holds_question_back = True
    if stage.fetch:
        _await_answer(draft, stage)
    elif stage.workflow:
        checkpoints.attend(draft, heard, stage)
    elif stage.behaviour == "send" and not draft.before.prompts:  # the caller named this stage
        funnel.enter(draft, stage)
    elif stage.advances_by_itself:
        _collect(draft, heard, stage, is_excused)
    elif stage.behaviour != "wait":
        funnel.leave(draft, stage)
    elif not heard.has(c.Ask, c.No, c.Hold) and (target := funnel.transition(draft, stage)):
        funnel.enter(draft, target)
    else:
        funnel.await_call(draft, stage)


def _is_only_leaving(draft: Draft, heard: Heard) -> bool:
    """Whether somebody who came with questions alone has no more."""
    rest = heard.without(c.SmallTalk, c.No)
    has_more = any(getattr(each, "path", None) not in draft.tenant.fleeting for each in rest)
    is_first_question = draft.open and draft.open.field in draft.tenant.service_fields
    return bool(is_first_question) and not (has_more or requests.is_described(draft))


def _await_answer(draft: Draft, stage: Stage) -> None:
    if not (awaited := draft.state.awaited):
        funnel.enter(draft, stage)
    elif draft.now >= awaited.until:  # each message has put the dialog's timer off
        funnel.time_out(draft, stage)
    else:
        draft.wait(draft.say(draft.wording.replies.working))


def _collect(draft: Draft, heard: Heard, stage: Stage, is_excused: bool) -> None:
    prompt = draft.open if draft.open and draft.open.kind in ("field", "when") else None
    asked = next((each for each in stage.fields if prompt and each.path == prompt.field), None)
    if asked and not is_filled(value_at(draft.state.context, asked.path)):
        _count_miss(draft, heard, asked, is_excused)
    elif prompt and prompt.field and draft.form and prompt.field in draft.form.details:
        draft.state.skipped += [prompt.field] * heard.has(c.No, c.Hold)  # the price is then a range
    if draft.response or (draft.form and bookings.asks_for_details(draft, stage)):
        return
    if field := funnel.open_field(draft, stage):
        funnel.ask(draft, field)
    else:
        funnel.leave(draft, stage)


def _count_miss(draft: Draft, heard: Heard, field: StageField, is_excused: bool) -> None:
    """The open question is still open. An optional one is not pressed, unless it was put off."""
    state, is_refused = draft.state, field.path in draft.merged.refusals
    is_put_off = draft.merged.replaced or heard.has(*_PUTTING_OFF)
    said_something_else = draft.changed or not heard.without(c.Unread, c.No, c.Yes).has_only_asides(
        draft.tenant.fleeting
    )
    if not is_refused and (is_put_off or not heard):
        return
    if not is_refused and not field.required:
        state.skipped.append(field.path)
    elif is_refused or not (said_something_else or is_excused or heard.has(c.SmallTalk, c.Show)):
        if heard.has(c.No) and draft.open and draft.open.offered:
            return
        state.failed_tries += 1
        if field.tries and state.failed_tries >= field.tries:
            _give_up(draft, field)


def _give_up(draft: Draft, field: StageField) -> None:
    if field.then == "default":
        draft.state.put(field.path, field.default, Source(by="default"))
    elif field.then == "skip" or not field.required:
        draft.state.skipped.append(field.path)
    else:
        draft.hand_over(f"no answer for {field.path}")


def _linger(draft: Draft, heard: Heard) -> None:
    """At the end of the funnel. A closing line is said only if nothing else has been."""
    replies = draft.wording.replies
    if (heard.has_talk("greeting") or heard.has(c.Later)) and draft.standing and not draft.lines:
        BookingWords(draft).say("stands", *draft.standing)
    if any(draft.lines) or any(each.suggestions for each in draft.answers):
        draft.end(next(filter(None, reversed(draft.lines)), None))
    else:
        is_leaving = heard.has_talk("thanks") or heard.has(c.No, c.Later)
        draft.end(draft.say(replies.farewell if is_leaving else replies.finished))
