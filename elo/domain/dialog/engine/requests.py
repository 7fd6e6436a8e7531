"""Commands about the request as a whole: a person, another request, starting over, cancelling."""

from collections.abc import Sequence

from elo.domain.catalog.calls import CallToAction
from elo.domain.dialog import commands as c
from elo.domain.dialog.engine import checkpoints, facts, funnel, questions, wishes
from elo.domain.dialog.engine.booking_words import BookingWords
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.engine.heard import Heard
from elo.domain.dialog.prompts import Option, Prompt, numbered
from elo.domain.facts.paths import is_filled, value_at
from elo.domain.facts.when import When

_FOR_A_PERSON = ("urgent", "complaint", "person")
_OF_A_VISIT = (c.Move, c.Cancel, c.Tell, c.Show)


def calls_in(draft: Draft, heard: Heard) -> list[tuple[CallToAction, c.Call]]:
    """The funnel's calls to action that the message makes, with the commands that make them."""
    found = ((draft.funnel.call(draft.state.stage, each.code), each) for each in heard.of(c.Call))
    return [(call, command) for call, command in found if call]


def hand_over(draft: Draft, heard: Heard) -> bool:
    """Calls a person if one is asked for or needed. That outranks all else."""
    codes = {each.code for each in heard.of(c.Call) if each.is_sure}
    calls = [call for call, each in calls_in(draft, heard) if each.is_sure]
    own = next(filter(draft.funnel.hands_over, calls), None)
    unheard = (
        code for code in _FOR_A_PERSON if code in codes and code not in (k.code for k in calls)
    )
    reason = next(unheard, None) or _reason_in_a_booking(draft, heard)
    if not (own or reason):
        return False
    facts.take(draft, heard.without(c.VisitFor))
    person = draft.funnel.call(draft.state.stage, "person")
    if reason == "urgent" and not (own and own.to):
        found = (questions.answer_to(draft, e).text for e in heard.of(c.Ask) if e.by == "default")
        emergency = draft.worded(draft.tenant.settings.emergency) or next(found, None)
        words = "\n".join(filter(None, [emergency, draft.worded(draft.wording.replies.urgent)]))
        draft.hand_over(reason, draft.quote(words))
    elif call := own or (person if person and person.to else None):
        funnel.follow(draft, call)
    else:
        draft.hand_over(str(reason))
    for action in draft.actions if reason == "urgent" else ():
        if action.type == "notify_operator":
            action.config["is_urgent"] = True
    return True


def begin_another(draft: Draft, heard: Heard) -> Heard:
    """Starts anew if the message does. Returns its commands, with those of the new request."""
    if visits := heard.of(c.AnotherVisit):
        first, *others = visits
        if first.is_sure and not first.is_agreed and _waits_its_turn(draft):
            _queue(draft, visits)
        elif first.is_sure:
            if first.is_agreed and others and _is_the_same(first, others[0]):  # "yes, him after me"
                first = _together(first, others.pop(0))
            heard = _start(draft, first, heard)
            _queue(draft, others)
        return heard
    for call, command in calls_in(draft, heard):
        if call.effect == "restart" and not _question_before(draft, call, command):
            _forget(draft)
            return Heard(each for each in heard if each is not command)
    if _is_back_after_the_end(draft, heard):
        _forget(draft)
    return heard


def ask_if_another(draft: Draft, heard: Heard) -> bool:
    """A new subject after a booking may correct it, or be for a visit of its own."""
    another = heard.last(c.AnotherVisit)
    if not another or another.is_sure or not (current := draft.current):
        return False
    words, sure = BookingWords(draft), another.model_copy(update={"is_sure": True})
    amending = (*another.facts, *filter(None, [another.prefer])) or (c.Keep(),)
    options = (
        Option(label=words.wording.options["amend"], commands=amending),
        Option(label=words.wording.options["another"], commands=(sure,)),
    )
    text = words.worded("same_or_another", current, menu=numbered(each.label for each in options))
    draft.ask(Prompt(kind="choose", text=text, options=options))
    return True


def carry_out(draft: Draft, heard: Heard) -> bool:
    """Follows a call that cancels or starts over. A corrected fact outranks it."""
    cancelling = heard.last(c.Cancel)
    if cancelling and not draft.response and not _is_of_an_appointment(draft, cancelling):
        heard = heard.after([c.Call(code="cancel", is_sure=cancelling.is_sure, by=cancelling.by)])
    calls = [each for each in calls_in(draft, heard) if each[0].effect or each[0].code == "cancel"]
    if not calls or draft.merged.replaced or heard.has(c.Keep):
        return False
    call, command = calls[0]
    if question := _question_before(draft, call, command):
        funnel.greet(draft)
        confirmed = c.Call(code=call.code, by="option")
        options = draft.yes_or_no(confirmed, on_no=(c.Keep(by="option"),))
        draft.ask(Prompt(kind="confirm", text=draft.worded(question), options=options))
    elif not (call.effect == "cancel" and checkpoints.cancel(draft)):
        funnel.follow(draft, call)
    return True


def is_described(draft: Draft, heard: Heard | None = None) -> bool:
    """Whether a request is under way, of which anything at all is known."""
    if draft.is_at_end:
        return False
    details, context = draft.tenant.details, draft.state.context
    first_questions = next((stage.fields for stage in draft.funnel.stages if stage.fields), ())
    paths = {each.path for each in first_questions if each.path in details}
    paths = {path for path in paths if not details[path].keep}
    given = {each.path for each in heard.of(c.Set)} if heard else set()
    return bool(paths & given) or any(is_filled(value_at(context, path)) for path in paths)


def _is_of_an_appointment(draft: Draft, command: c.Cancel) -> bool:
    is_meant = command.names_booking or command.visits or not is_described(draft)
    return bool(draft.standing and is_meant)


def _reason_in_a_booking(draft: Draft, heard: Heard) -> str | None:
    """Only a person can find a booking that this dialog does not hold."""
    about = [each for each in heard if isinstance(each, _OF_A_VISIT) and each.is_sure]
    about = [each for each in about if not (isinstance(each, c.Tell) and each.news == "coming")]
    if not about or draft.standing or heard.has(c.Keep):
        return None
    if draft.open and draft.open.kind == "invitation":
        return None
    if draft.has_succeeded and not draft.form:  # the context is all that there is of it
        news = [each.news if isinstance(each, c.Tell) else None for each in about]
        return "cannot_come" if news == ["cannot_come"] and not heard.has(c.Set) else None
    trail = filter(None, map(draft.funnel.stage, draft.state.trail))
    is_being_made = not draft.is_at_end and sum(each.behaviour != "send" for each in trail) > 1
    is_named = any(each.names_booking for each in about)
    is_out_of_the_blue = not (is_described(draft, heard) or heard.has(c.Cancel, c.Yes))
    is_out_of_the_blue |= heard.has(c.Show) and not is_described(draft)
    is_relenting = draft.is_at_end and not draft.has_succeeded and heard.has(c.Prefer)
    is_unknown = (is_named or is_out_of_the_blue) and not (is_being_made or is_relenting)
    return "unknown booking" if is_unknown else None


def _waits_its_turn(draft: Draft) -> bool:
    if draft.is_at_end or draft.state.request.appointment:
        return False
    return is_described(draft) or not draft.standing


def _queue(draft: Draft, visits: Sequence[c.AnotherVisit]) -> None:
    """One that only says more of a visit that waits takes its place."""
    queued, waiting = draft.state.queued, dict(enumerate(draft.state.queued))
    count = len(queued)
    for visit in visits:
        same = (place for place, each in waiting.items() if _is_the_same(each, visit))
        place = visit.place if visit.place in waiting else next(same, None)
        if place is None:
            queued.append(visit)
        else:
            queued[place] = _together(waiting.pop(place), visit)
    if draft.form and len(queued) > count:
        BookingWords(draft).say("one_at_a_time")


def _together(visit: c.AnotherVisit, more: c.AnotherVisit) -> c.AnotherVisit:
    """The same visit, with what has now been said of it too."""
    restated = {each.path for each in more.facts}
    kept = (each for each in visit.facts if each.path not in restated)
    return visit.model_copy(
        update={"facts": (*kept, *more.facts), "prefer": more.prefer or visit.prefer}
    )


def _is_the_same(one: c.AnotherVisit, other: c.AnotherVisit) -> bool:
    """Whether the other only says it again, or says more of it."""
    told = {each.path: each.value for each in other.facts}
    return all(told.get(each.path, each.value) == each.value for each in one.facts)


def _start(draft: Draft, another: c.AnotherVisit, heard: Heard) -> Heard:
    tenant, old, form = draft.tenant, draft.state, draft.form
    is_from_queue = another.is_agreed and another.by != "option" and bool(old.queued)
    is_first = is_from_queue or bool(old.queued and _is_the_same(old.queued[0], another))
    is_first |= len(old.queued) == 1 and old.queued[0].is_for_another and another.is_for_another
    queued = old.queued[1:] if is_first else old.queued
    path = form.service if form else None
    is_named = any(each.path == path for each in another.facts)
    alike = tenant.things_in(old.context, path) if another.is_alike and not is_named else []
    (funnel.forget if is_from_queue or heard.has(c.Cancel) else _forget)(draft)
    draft.state.queued, draft.state.request.is_wanted = queued, another.is_agreed
    if another.is_for_another:
        facts.set_own_name_aside(draft)
    first = next(stage for stage in draft.funnel.stages if stage.behaviour != "send")
    if form and first.advances_by_itself and not heard.has_talk("greeting"):
        funnel.arrive(draft, first)
    # People come side by side, and one owner's animals in turn.
    beside = When(is_right_after=True) if form and form.for_whom else When(minutes_on=0)
    together = c.Prefer(when=beside, by="default") if is_from_queue else None
    own: list[c.Command] = [c.Add(path=path or "", value=each, by="default") for each in alike]
    prefer = another.prefer or together
    if prefer and prefer.when.times and not prefer.when.names_days and draft.standing:
        prefer = prefer.model_copy(update={"when": prefer.when.but(days_on=0)})  # "at 3 as well"
    own += [*another.facts, *filter(None, [prefer])]
    return heard.without(c.Yes, c.Move if another.is_agreed else c.Yes).after(own)


def _forget(draft: Draft) -> None:
    """What is booked stands, and the customer is told so."""
    funnel.forget(draft)
    if draft.standing:
        BookingWords(draft).say("stands", *draft.standing)


def _is_back_after_the_end(draft: Draft, heard: Heard) -> bool:
    """With nothing booked to speak of, a wish or a greeting is for a new request."""
    stage = draft.stage
    if not stage or not draft.is_at_end or (draft.open and draft.open.interrupts):
        return False
    lasting = [each for each in heard.of(c.Set) if each.path not in draft.tenant.fleeting]
    has_facts = heard.has(c.Add) or any(each.by != "default" for each in lasting)
    is_greeting = heard.has_talk("greeting") and not heard.has(c.Ask, *_OF_A_VISIT)
    if stage.succeeds:
        is_over = bool(draft.form and draft.form.books_at(stage)) and not draft.current
        wants_one = heard.has(c.Prefer) and not (heard.has(c.Move) and draft.standing)
        return is_over and (has_facts or is_greeting or wants_one)
    is_expired = stage.cancels and not stage.say
    return is_greeting or (stage.cancels and has_facts) or (is_expired and heard.has(c.Prefer))


def _question_before(draft: Draft, call: CallToAction, command: c.Call) -> str | None:
    """Destroying needs a yes: a run, what was booked, or anything at all on an unsure word."""
    replies, is_cancelling = draft.wording.replies, call.effect != "restart"
    is_at_stake = (draft.run and draft.run.is_live) or (is_cancelling and draft.has_succeeded)
    is_trusted = command.is_sure and command.by != "model" and not is_at_stake
    is_trusted |= is_cancelling and not (is_at_stake or draft.standing or is_described(draft))
    if command.by == "option" or is_trusted or call.effect == "escalate":
        return None
    return replies.confirm_cancel if is_cancelling else replies.confirm_restart


def relent(draft: Draft, heard: Heard) -> None:
    """After a no or a cancellation, "oh, go on then" or a time takes the request up again."""
    stage, state = draft.stage, draft.state
    has_a_wish = any(each.is_specific and not each.is_refusal for each in heard.of(c.Prefer))
    is_firm = heard.has(c.Later, c.Hold) or (heard.has(c.No) and not has_a_wish)
    if not (stage and stage.cancels and stage.say) or is_firm:
        return
    is_eager = any(each.is_eager for each in heard.of(c.Yes)) or heard.has(c.Keep)
    if not (heard.has(c.Prefer) or is_eager) or (draft.standing and heard.has(*_OF_A_VISIT)):
        return
    earlier = draft.funnel.stage(next(iter(state.trail[-2:-1]), None))
    if draft.form and draft.form.books_at(earlier):
        if heard.has(c.Keep):
            return
        wishes.put_moment(draft, None)
        earlier = draft.form.asking
    if earlier and not draft.funnel.ends_at(earlier) and not earlier.workflow:
        funnel.arrive(draft, earlier)
