"""What the business writes first about a visit. Each is a prompt, so its answer is understood."""

from elo.domain.dialog import commands as c
from elo.domain.dialog.engine import bookings, messages, visits, wishes
from elo.domain.dialog.engine.booking_words import BookingWords
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.events import Said
from elo.domain.dialog.prompts import Option, Prompt, numbered
from elo.domain.facts.paths import value_at
from elo.domain.facts.when import When
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.notices import Notice


def tell(draft: Draft, notice: Notice) -> None:
    """While a person has the dialog, only news of a change is sent, and it asks nothing."""
    visit = notice.appointment
    if draft.form:
        bookings.catch_up(draft)
    if notice.kind in ("booked", "moved", "cancelled"):
        _tell_of_a_change(draft, notice)
    elif draft.state.mode == "operator":
        draft.quote(
            _trouble(draft, notice) if notice.kind == "needs_attention" and draft.form else ""
        )
    elif notice.kind == "reminder":
        _remind(draft, visit)
    elif draft.form and notice.kind == "needs_attention":
        draft.quote(_trouble(draft, notice))
        visits.offer_to_move(draft, visit, wishes.of_visit(visit))
    elif draft.form and notice.slot:
        _propose_freed_time(draft, visit, When.at(notice.slot.start.replace(tzinfo=None)))
    elif draft.form:
        words = BookingWords(draft)
        text = words.worded("due", service=words.service(visit.service), name=visit.for_whom)
        options = draft.yes_or_no(_once_more(draft, visit), on_no=(c.SmallTalk(kind="thanks"),))
        draft.ask(Prompt(kind="invitation", text=text, options=options))


def _worded(draft: Draft, template: str, visit: Appointment) -> str:
    names = {"date": str(visit.start.date()), "time": f"{visit.start:%H:%M}", "name": visit.name}
    return draft.worded(template, visit=names)


def _tell_of_a_change(draft: Draft, notice: Notice) -> None:
    visit, ids = notice.appointment, (notice.appointment.id,)
    news = "changed_staff" if notice.is_same_time else notice.kind
    text = _worded(draft, getattr(draft.wording.replies, f"we_{news}"), visit)
    staff = BookingWords(draft).staff(visit.resources) if draft.form else ""
    if text and staff and notice.kind == "moved":
        text = f"{text}\n{BookingWords(draft).worded('with_whom', staff=staff)}"
    if draft.state.mode == "operator" or not text:
        draft.quote(text)
    elif notice.kind == "cancelled":
        again = Option(answer="yes", commands=(_once_more(draft, visit),))
        draft.ask(Prompt(kind="invitation", text=text, options=(again,)))
    else:
        yes = Option(answer="yes", commands=(c.Tell(news="coming", visits=ids, by="option"),))
        no = Option(answer="no", commands=(c.Move(visits=ids, by="option"),))
        draft.ask(Prompt(kind="notice", text=text, options=(yes, no), visit=visit.id))


def _remind(draft: Draft, visit: Appointment) -> None:
    labels, ids = draft.wording.options, (visit.id,)
    if not (text := _worded(draft, draft.wording.replies.visit_reminder, visit)):
        return
    options = (
        Option(
            label=labels.get("confirm", ""),
            answer="yes",
            commands=(c.Tell(news="coming", visits=ids),),
        ),
        *visits.move_or_cancel(visit, labels.get("move", ""), labels.get("cancel", "")),
        Option(answer="no", commands=(c.Tell(news="cannot_come", visits=ids),)),
    )
    text = f"{text}\n{numbered(each.label for each in options if each.label)}".strip()
    draft.ask(Prompt(kind="notice", text=text, options=options, visit=visit.id))


def _trouble(draft: Draft, notice: Notice) -> str:
    reason = notice.reason_as_sentence
    return BookingWords(draft).worded("cannot_keep", notice.appointment, reason=reason)


def _propose_freed_time(draft: Draft, visit: Appointment, when: When) -> None:
    """Plays the customer's asking for that time on a copy, and sends the proposal that it gets."""
    prefer = c.Prefer(when=when, staff=(visit.staff,) if visit.staff else None, by="option")
    asking: tuple[c.Command, ...] = (c.Move(visits=(visit.id,), by="option"), prefer)
    if not draft.visit(visit.id):
        asking = (_once_more(draft, visit).model_copy(update={"prefer": prefer}),)
    trial = Draft(draft.tenant, draft.state, draft.now, draft.diary)
    messages.hear(trial, Said(now=draft.now, commands=asking))
    words, proposal = BookingWords(draft), trial.state.prompt
    is_ready = bool(proposal and proposal.kind == "proposal")
    moment = words.moment(when.start or visit.start)
    text = proposal.text if proposal and is_ready else words.worded("offer_one", moment=moment)
    terms = proposal.options[0].terms if proposal and is_ready else None
    options = draft.yes_or_no(*asking, on_no=(c.PassOver(by="option"),), terms=terms)
    draft.ask(
        Prompt(kind="confirm", text=f"{words.worded('freed')}\n{text}".strip(), options=options)
    )


def _once_more(draft: Draft, visit: Appointment) -> c.AnotherVisit:
    """A new request for all that an earlier visit was for."""
    form, schedule = draft.form, draft.tenant.settings.schedule
    if not (form and schedule):
        return c.AnotherVisit(is_agreed=True, by="option")
    known = {path: value_at(visit.facts, path) for path in form.subject}
    known |= {form.name: visit.name, form.phone: visit.phone}
    facts: list[c.Set | c.Add] = [
        c.Set(path=path, value=value, by="option")
        for path, value in known.items()
        if value and path not in (form.service, form.further_services)
    ]
    for code in schedule.parts_of(visit.service) if form.service else ():
        facts.append(c.Add(path=form.service or "", value=code, by="option"))
    prefer = c.Prefer(staff=(visit.staff,) if visit.staff else None)
    return c.AnotherVisit(facts=tuple(facts), prefer=prefer, is_agreed=True, by="option")
