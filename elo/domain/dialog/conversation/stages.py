"""Where the funnel goes once a message's facts are in and its questions are answered."""

from elo.domain.catalog.stages import Stage, StageField
from elo.domain.dialog.conversation import changes, runs
from elo.domain.dialog.conversation.turn import Turn
from elo.domain.dialog.state import Source
from elo.domain.facts.merging import normalized
from elo.domain.facts.paths import is_filled, is_under, value_at
from elo.domain.text.phrases import CallToAction
from elo.domain.text.words import mentions, split

_LONGEST_VALUE = 4  # words
_FEWEST_TELLING = 3  # words


def go_on(turn: Turn) -> None:
    walk, call = turn.walk, _call_to_a_stage(turn)
    if not (stage := walk.stage):
        if call:
            walk.greet()
            walk.follow(call)
        else:
            walk.begin()
    elif walk.rewind() or (walk.clerk and walk.clerk.follow_corrections()):
        return
    elif call:
        walk.follow(call)
    else:
        _stay(turn, stage)


def is_new_request(turn: Turn) -> bool:
    """At the end, a new subject begins again. A greeting does only if it destroys nothing."""
    stage, facts = turn.walk.stage, turn.facts
    if not stage or not turn.is_at_end or turn.before.pending:
        return False
    if not facts:
        return turn.heard.has("greeting") and not turn.heard.is_question and not turn.has_succeeded
    if stage.cancels:
        return True
    marks = turn.tenant.marks
    subject = [path for path in facts if is_under(path, stage.restart_on)]
    is_correction = mentions(marks.corrections, turn.text) or "decline" in turn.requests
    is_in_passing = mentions(marks.bystanders, turn.text) and len(subject) < len(stage.restart_on)
    return not (is_correction or is_in_passing) and any(
        normalized(turn.tenant, path, facts[path].value) != value_at(turn.state.context, path)
        for path in subject
    )


def _call_to_a_stage(turn: Turn) -> CallToAction | None:
    """Asking what times are free is a way to agree."""
    calls = (c for c in turn.calls if c.to and not (c.code == "decline" and _is_outranked(turn)))
    wants_times = "free_times" in turn.requests and "decline" not in turn.requests
    return next(calls, turn.call("agree") if wants_times else None)


def _is_outranked(turn: Turn) -> bool:
    """A fact outranks a bare "no", and so does what may be one that was not read: "no, 14"."""
    if not turn.says_a_bare_no:
        return False
    words, marks = split(turn.heard.text), turn.tenant.marks
    small = {*marks.bare_noes, *marks.fillers, *marks.corrections}
    rest = [word.text for word in words if word.text not in small]
    may_be_a_value = len(rest) == 1 or (len(rest) <= _LONGEST_VALUE and any(map(str.isdigit, rest)))
    return bool(turn.walk.changed or turn.merged.refusals or turn.unsure) or (
        may_be_a_value and not turn.heard.has("goodbye")
    )


def _stay(turn: Turn, stage: Stage) -> None:
    walk = turn.walk
    if not (stage.workflow or stage.cancels or turn.was_aside) and (
        field := changes.field_to_correct(turn)
    ):
        walk.ask(field)
    elif turn.is_at_end:
        _linger(turn)
    elif doubted := _doubted_field(turn):
        walk.ask(doubted)
    elif stage.fetch:
        _await_answer(turn, stage)
    elif stage.workflow:
        runs.attend(turn, stage)
    elif stage.behaviour == "send" and not turn.before.pending:  # the caller named this stage
        walk.enter(stage)
    elif stage.advances_by_itself:
        _collect(turn, stage)
    elif stage.behaviour == "wait":
        _wait(turn, stage)
    else:
        walk.leave(stage)


def _await_answer(turn: Turn, stage: Stage) -> None:
    walk, awaited = turn.walk, turn.state.awaited
    if not awaited:
        walk.enter(stage)
    elif walk.now >= awaited.until:  # each message has put the dialog's timer off
        walk.time_out(stage)
    else:
        walk.wait(walk.say(walk.wording.replies.working))


def _collect(turn: Turn, stage: Stage) -> None:
    walk, state = turn.walk, turn.state
    asked = next((field for field in stage.fields if field.path == state.asked), None)
    if asked and not is_filled(value_at(state.context, asked.path)):
        _count_miss(turn, asked)
    if state.mode == "operator":
        return
    if field := walk.open_field(stage):
        walk.ask(field)
    else:
        walk.leave(stage)


def _count_miss(turn: Turn, field: StageField) -> None:
    """The open question is still open. An optional one is not pressed, unless it was put off."""
    walk, state = turn.walk, turn.state
    is_refused = field.path in turn.merged.refusals
    is_put_off = turn.was_aside or turn.merged.replaced or turn.before.pending
    if not is_refused and (is_put_off or turn.is_beside_the_question or not turn.text.strip()):
        return
    if not is_refused and not field.required:
        state.skipped.append(field.path)
    elif is_refused or not _said_something_else(turn):
        state.failed_tries += 1
        if field.tries and state.failed_tries >= field.tries:
            _give_up(turn, field)
        elif not is_refused and not turn.hesitates:
            walk.say(walk.wording.replies.not_understood)


def _give_up(turn: Turn, field: StageField) -> None:
    if field.then == "default":
        turn.state.put(field.path, field.default, Source(by="default"))
    elif field.then == "skip" or not field.required:
        turn.state.skipped.append(field.path)
    else:
        turn.walk.hand_over(f"no answer for {field.path}")


def _wait(turn: Turn, stage: Stage) -> None:
    walk = turn.walk
    # "Not tomorrow" or "is tomorrow free?" brings a fact, and agrees to nothing.
    is_hedged = turn.was_aside or mentions(turn.tenant.negations, turn.text)
    if not is_hedged and (target := walk.transition(stage)):
        walk.enter(target)
        return
    if turn.hesitates:
        walk.say(walk.wording.replies.take_your_time)
    turn.state.close_question()
    turn.state.question = walk.say(stage.say)
    walk.wait(turn.state.question)


def _linger(turn: Turn) -> None:
    walk, replies = turn.walk, turn.walk.wording.replies
    if stage := _stage_to_return_to(turn):
        walk.enter(stage)
        return
    turn.state.close_question()
    is_answered = bool(turn.was_aside or turn.merged.replaced or turn.merged.refusals)
    if not is_answered and walk.clerk and _says_something_unread(turn):
        is_answered = walk.clerk.pass_on(turn.text)
    closing = replies.farewell if turn.heard.has("goodbye") else replies.finished
    has_spoken = walk.has_spoken or any(each.suggestions for each in turn.answers)
    walk.end(None if is_answered and has_spoken else walk.say(closing))


def _says_something_unread(turn: Turn) -> bool:
    """As in "my wife will drop it off instead", and unlike "ok great, see you then"."""
    marks, heard = turn.tenant.marks, turn.heard
    idle = {*marks.fillers, *marks.small_words}
    idle |= {word.text for each in turn.requests.values() for word in split(each)}
    telling = [word for word in split(turn.text) if word.text not in idle]
    is_chatter = heard.has("goodbye") or heard.has("greeting")
    is_read = any(map(turn.tenant.funnel.field, turn.walk.changed))
    return not is_read and len(telling) >= _FEWEST_TELLING * (2 if is_chatter else 1)


def _stage_to_return_to(turn: Turn) -> Stage | None:
    """ "Actually yes" after a no opens the question again. A plain "ok" only takes note."""
    marks, stage, words = turn.tenant.marks, turn.walk.stage, turn.requests.get("agree", "")
    means_it = mentions(marks.corrections, turn.text) or not mentions(marks.approvals, words)
    earlier = turn.tenant.funnel.stage(next(iter(turn.state.trail[-2:-1]), None))
    is_open = stage and stage.cancels and earlier and earlier.calls_to_action
    return earlier if is_open and split(words) and means_it else None


def _doubted_field(turn: Turn) -> StageField | None:
    """An ambiguous value needs its own question next, or the answer would go elsewhere."""
    paths = (path for path in turn.walk.asked_back if path != turn.state.asked)
    fields = map(turn.walk.funnel.field, paths)
    return next((field for field in fields if field and field.ask), None)


def _said_something_else(turn: Turn) -> bool:
    has_failed = any(outcome.error for outcome in turn.heard.outcomes)  # our fault, not theirs
    said = (turn.offers, turn.walk.changed, turn.merged.refusals, "free_times" in turn.requests)
    return any(said) or has_failed or turn.was_in_passing
