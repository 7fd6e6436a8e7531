"""Where the funnel meets the diary: a stage that speaks of a booking is entered only with one."""

from elo.domain.catalog.stages import Stage, StageField
from elo.domain.dialog.commands import Set
from elo.domain.dialog.engine import limits, wishes
from elo.domain.dialog.engine.booking_words import BookingWords
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.engine.proposals import Arrangement, details_of, has_new_subject
from elo.domain.dialog.prompts import Option, Prompt, Wish, numbered
from elo.domain.dialog.state import Request, Source, label_of, shown
from elo.domain.facts.paths import is_filled, value_at
from elo.domain.facts.when import When
from elo.domain.scheduling.appointments import Book, Note


def admits(draft: Draft, stage: Stage) -> bool:
    """Whether the funnel may enter the stage. If not, the reply has been settled instead."""
    assert draft.form
    state = draft.state
    if stage.cancels and draft.current:
        drop_change(draft)
        return False
    if asks_for_details(draft, stage):
        return False
    if not draft.form.books_at(stage):
        return True
    if not (draft.current or limits.may_book(draft)):
        return False
    if visit := Arrangement(draft, _wish(draft)).settle():
        own_name = state.request.own_name
        state.request = Request(appointment=visit.id, agreed=state.context, own_name=own_name)
        return True
    if not wishes.of_request(draft).when.start or draft.is_at_end:
        state.go_to(draft.form.asking.code)
    state.request.gate = stage.code if state.prompt and state.prompt.kind == "proposal" else None
    return False


def is_wanted(draft: Draft) -> bool:
    """Whether the customer has shown that they want it booked, as by naming a day and a time."""
    return draft.state.request.is_wanted or bool(wishes.of_request(draft).when.start)


def ask_when(draft: Draft, field: StageField) -> None:
    """The funnel's own question comes with free times, until the customer has said more."""
    if not (draft.current or limits.may_book(draft)):
        return
    wish = _wish(draft)
    when = wish.when
    if when.hour and not when.names_days:
        question = BookingWords(draft).worded("which_day", time=f"{when.hour:%H:%M}")
    else:
        question = draft.worded(field.ask) if when.but(days=()) == When() else ""
    Arrangement(draft, wish).offer(question)


def whose_name(draft: Draft) -> str:
    return BookingWords(draft).worded("whose_name")


def show_times(draft: Draft, *, are_asked_for: bool) -> None:
    """Times come early, beside the funnel's question, if asked for or if the wished one is gone.

    Nobody should give their name and number only to hear that the shop is closed that day.
    """
    assert draft.form
    prompt = draft.state.prompt
    things = draft.tenant.things_in(draft.state.context, draft.form.service)
    if prompt and prompt.kind == "call" and things:
        _say_if_shut(draft)
    if not prompt or prompt.kind != "field" or prompt.options:
        return
    is_of_the_customer = prompt.field in (draft.form.name, draft.form.phone)
    if not (are_asked_for or (is_of_the_customer and things)):
        return
    arrangement = Arrangement(draft, _wish(draft))
    if (are_asked_for or arrangement.is_out_of_reach()) and (slots := arrangement.best_slots()):
        options, menu = arrangement.options_for(slots, are_binding=False)
        draft.quote(menu)
        draft.ask(prompt.model_copy(update={"options": options}))


def _say_if_shut(draft: Draft) -> None:
    """Comes before "Shall I book you in?", whose answer may depend on it."""
    arrangement = Arrangement(draft, _wish(draft))
    if (day := arrangement.wish.when.day) and arrangement.times.is_shut_on(day):
        arrangement.words.say("none_that_day", is_shut=True, days=[str(day)], staff=None)


def check_staff(draft: Draft) -> None:
    """Says who does not do the service as soon as it is known, and before any yes to its price."""
    assert draft.form
    wish = draft.state.request.wish
    if wish.staff and draft.tenant.things_in(draft.state.context, draft.form.service):
        Arrangement(draft, wishes.of_request(draft))


def add_to(draft: Draft, stage: Stage) -> None:
    """Says what a last stage's own words leave out: who it is with, and what else is booked."""
    assert draft.form
    words, current, is_booked = BookingWords(draft), draft.current, draft.form.books_at(stage)
    if current and is_booked and (current.staff or current.parts):
        words.say("with_whom", staff=words.staff(current.resources))
    others = [each for each in draft.standing if each is not current]
    if others and stage.say and (stage.cancels or is_booked):
        words.say("stands" if stage.cancels else "also", *others)
    if is_booked and draft.state.queued:
        options = draft.yes_or_no(draft.state.queued[0].model_copy(update={"is_agreed": True}))
        draft.ask(Prompt(kind="invitation", text=words.worded("other_too"), options=options))


def catch_up(draft: Draft) -> None:
    """Brings the context into line with the appointment, which the staff may have changed."""
    assert draft.form
    state = draft.state
    if not draft.form.books_at(draft.stage):
        if not state.request.agreed and (current := draft.current):
            state.request.agreed = current.facts
        return
    if not state.request.appointment and draft.standing:  # booked before there was a diary
        day = wishes.of_request(draft).when.day
        same_day = (each for each in draft.standing if each.start.date() == day)
        state.request.appointment = next(same_day, draft.standing[0]).id
    if current := draft.current:
        wishes.put_moment(draft, current.start)
        state.request.agreed = state.request.agreed or state.context


def is_out_of_date(draft: Draft) -> bool:
    """Whether the context no longer describes what is booked, where no `depends_on` says so."""
    assert draft.form
    is_touched = {*draft.form.moment, *draft.form.subject} & set(draft.changed)
    return bool(draft.form.books_at(draft.stage) and is_touched and draft.current)


def drop_change(draft: Draft) -> None:
    return_to_appointment(draft)
    draft.say(draft.wording.replies.kept)
    draft.end(BookingWords(draft).say("stands", *draft.standing))


def return_to_appointment(draft: Draft) -> None:
    """After a change that came to nothing, makes the context describe the appointment again."""
    assert draft.form
    state = draft.state
    for path in draft.form.subject if has_new_subject(draft) and state.request.agreed else ():
        state.put(path, value_at(state.request.agreed, path), Source(by="default"))
    state.go_to(draft.form.booked[0].code)
    state.request.wish, state.prompts, draft.changed = Wish(), [], []
    catch_up(draft)


def note_corrections(draft: Draft) -> None:
    """Lets the staff see the name, the number and the other facts as they now are."""
    assert draft.form
    tenant, state, form = draft.tenant, draft.state, draft.form
    paths = [
        path
        for path in dict.fromkeys(draft.changed)
        if path not in form.moment and (tenant.funnel.field(path) or path in form.subject)
    ]
    is_new = any(isinstance(change, Book) for change in draft.changes)
    if not paths or is_new or not (current := draft.current):
        return
    unagreed = form.subject if has_new_subject(draft) else ()
    corrected = [
        f"{label_of(tenant, state, path)}: {shown(tenant, state, path)}"
        for path in paths
        if path not in (form.name, form.phone, *unagreed)
        and is_filled(value_at(state.context, path))
    ]
    details = details_of(draft)
    if unagreed:
        details = {key: details[key] for key in ("name", "phone") if key in details}
    draft.write(Note(id=current.id, text="; ".join(corrected) or None, **details))
    if form.phone in paths and state.request.own_name is None:  # else it may be the other's number
        for each in [each for each in draft.standing if each.phone == current.phone]:
            draft.write(Note(id=each.id, phone=details.get("phone")))


def asks_for_details(draft: Draft, entering: Stage) -> bool:
    """Before the funnel passes the service, asks what its price depends on, and who it is for."""
    tenant, state, form, stages = draft.tenant, draft.state, draft.form, draft.funnel.stages
    own = next(
        (each for each in stages if form and any(f.path == form.service for f in each.fields)), None
    )
    if not (
        form and own and tenant.asks_price_list_facts and (price_list := tenant.settings.price_list)
    ):
        return False
    if (
        stages.index(entering) <= stages.index(own)
        or entering.cancels
        or entering.behaviour == "escalate"
    ):
        return False
    words, things = BookingWords(draft), tenant.things_in(state.context, form.service)
    fact = price_list.next_question(things, state.context)
    if fact and len(fact.options) > 1 and fact.path not in state.skipped:
        options = [
            Option(label=each, commands=(Set(path=fact.path, value=each, by="option"),))
            for each in fact.options
        ]
        bands = form.bands.get(fact.path, {})
        lines = (
            f"{each} ({bands[each].words})"
            if each in bands and bands[each].words not in each
            else each
            for each in fact.options
        )
        text = words.worded("which_value", label=fact.label, menu=numbered(lines))
        prompt = Prompt(kind="field", field=fact.path, text=text, options=tuple(options))
    elif (
        (entering.fields or form.books_at(entering))  # and so after the price
        and form.for_whom in form.details
        and form.for_whom not in state.skipped
        and not value_at(state.context, form.for_whom or "")
    ):
        is_one_of_several = state.queued or draft.standing
        species = value_at(state.context, form.species or "") if is_one_of_several else None
        text = words.worded("pets_name", species=species)
        prompt = Prompt(kind="field", field=form.for_whom, text=text)
        own = entering if entering.fields else form.asking
    else:
        return False
    state.go_to(own.code)
    draft.ask(prompt)
    return True


def drop_removed_services(draft: Draft) -> None:
    """A service that has left the price list since it was quoted is asked for again."""
    form, tenant, state = draft.form, draft.tenant, draft.state
    if not (form and form.service) or draft.is_at_end or draft.current:
        return
    kind, field = tenant.fields[form.service]
    if any(
        kind.schema_fault(field, code) for code in tenant.things_in(state.context, form.service)
    ):
        BookingWords(draft).say("no_longer_offered")
        for path in filter(None, (form.service, form.further_services)):
            state.put(path, None)
            state.unseen_changes.append(path)


def _wish(draft: Draft) -> Wish:
    """A change to a booking stays with the member of staff who was asked for."""
    wish, current = wishes.of_request(draft), draft.current
    is_kept = current and current.staff and not (wish.staff or wish.not_staff)
    return wish.model_copy(update={"staff": (current.staff,)}) if current and is_kept else wish
