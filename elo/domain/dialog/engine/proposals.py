"""Offers times and proposes changes. This is the only place where the chat changes the diary.

Each turn works out the terms anew. If they are the very ones that the customer has just said yes
to, they are carried out. Otherwise they are proposed.
"""

from collections.abc import Sequence
from datetime import date, datetime

from elo.domain.catalog.quotes import Quoter
from elo.domain.dialog import commands as c
from elo.domain.dialog.engine import limits, wishes
from elo.domain.dialog.engine.booking_words import BookingWords
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.engine.free_times import FreeTimes
from elo.domain.dialog.prompts import Option, Prompt, Terms, Wish, numbered
from elo.domain.facts.paths import value_at
from elo.domain.facts.when import Day, When
from elo.domain.prices.price_list import Price
from elo.domain.scheduling import pricing
from elo.domain.scheduling.appointments import Appointment, Book, Cancel, Move, Slot
from elo.domain.scheduling.diary import Obstacle
from elo.domain.scheduling.schedule import Service
from elo.domain.values import Json


class Arrangement:
    """Finding a time: for the request that the context describes, or else for `moving` alone."""

    def __init__(self, draft: Draft, wish: Wish, moving: Appointment | None = None) -> None:
        self.draft, self.wish, self.moving = draft, wish, moving
        self.words = BookingWords(draft)
        self.form, self.diary = self.words.form, self.words.diary
        self.visit = moving or draft.current
        self.service = self._service()
        self.obstacle: Obstacle | None = None
        staff = self._able_staff()
        usual = [code for code in self.form.staff if self.visit and code in self.visit.resources]
        visit_id = self.visit.id if self.visit else None
        self.times = FreeTimes(self.diary, self.service, staff, visit_id, usual)

    def settle(self, question: str = "") -> Appointment | None:
        """Returns the appointment once it is as wished. Until then, asks the customer."""
        start = self.wish.when.start
        if start and self._is_as_booked(start):
            return self.visit
        if self.visit and not limits.may_change(self.draft, self.visit):
            return None
        if not (slot := start and self._try(start)):
            self.offer(question)
            return None
        if (terms := self._terms(slot)) != self.draft.consent:
            self._propose(slot, terms)
            return None
        self.draft.consent = None
        is_asked_for = self.wish.staff or self.wish.not_staff
        staff = next((code for code in self.times.staff if code in slot.resources), None)
        staff = staff if is_asked_for else None
        if self.visit:
            facts = None if self.moving else details_of(self.draft)["facts"]
            move = Move(id=self.visit.id, slot=slot, staff=staff, price=slot.price, facts=facts)
            return self.draft.write(move)
        request = self.draft.state.request
        note, reason = (" ".join(each) or None for each in (request.notes, request.reasons))
        details = details_of(self.draft)
        return self.draft.write(Book(slot=slot, staff=staff, note=note, reason=reason, **details))

    def offer(self, question: str = "") -> None:
        """Asks when, with the free times that fit best. With none at all, calls a person."""
        day, hour, slots = self.wish.when.day, self.wish.when.hour, self.best_slots()
        is_another_day = day and all(each.start.date() != day for each in slots)
        is_another_hour = hour and not self.visit and all(e.start.time() != hour for e in slots)
        question = "" if is_another_day or is_another_hour else question
        if not slots:
            is_bookable = self.diary.schedule.is_bookable(self.service)
            self.words.say("none_at_all" if is_bookable else "nobody_for_all")
            self.draft.hand_over("no free time")
        elif len(slots) == 1:
            self._narrow_to(When.at(_wall(slots[0].start)))
            self._propose(slots[0], self._terms(slots[0]))
        else:
            options, menu = self.options_for(slots, are_binding=True)
            is_one_day = len({each.start.date() for each in slots}) == 1
            field = self.form.time if is_one_day else self.form.day
            text = "\n".join(filter(None, [question, menu]))
            self._ask(Prompt(kind="when", text=text, field=field.path, options=options))

    def is_out_of_reach(self) -> bool:
        """Whether the day or the time that is wished for cannot be had. Of a time, says why."""
        if start := self.wish.when.start:
            return not self._try(start)
        return self.wish.when.names_days and not self.times.has_any(self.wish.when)

    def best_slots(self) -> Sequence[Slot]:
        """Says so if they are not as wished, and then waits for a time on one of their days."""
        when, horizon = self.wish.when, (self.diary.now + self.diary.schedule.horizon).date()
        if min((each.on for each in when.days), default=when.first_day or date.min) > horizon:
            self.words.say("too_far")
            when = when.but(days=(), first_day=None, last_day=None)
        slots, lack = self.times.best_for(when)
        if lack and not self.obstacle:
            self.wish = self.wish.model_copy(update={"missed": when})
        if lack and slots and (lack == "none_then" or self.obstacle in (None, "taken")):
            days = [str(each) for each in (when.day, when.first_day, when.last_day) if each]
            is_shut = bool(when.day and self.times.is_shut_on(when.day))
            told = {"days": days[: 1 if when.day else 2], "staff": self._only_staff()}
            self.words.say(lack, is_shut=is_shut, **told)
        if slots and (lack or when is not self.wish.when or (when.first_day and not when.last_day)):
            days_offered = tuple(Day(on=day) for day in sorted({s.start.date() for s in slots}))
            times = tuple(t for t in when.times if any(s.start.time() == t for s in slots))
            self._narrow_to(when.but(days=days_offered, times=times), is_said=False)
        return slots

    def options_for(
        self, slots: Sequence[Slot], *, are_binding: bool
    ) -> tuple[tuple[Option, ...], str]:
        """With the words that show them. A plain pick of a binding one is consent."""
        every = [self._terms(slot) for slot in slots]
        options = tuple(
            Option(
                label=self.words.moment(slot.start),
                commands=self._commands_for(slot),
                terms=terms if are_binding else None,
                start=terms.start,
            )
            for slot, terms in zip(slots, every, strict=True)
        )
        lines, common = [each.label for each in options], every[0]
        if len({(each.staff, each.price) for each in every}) > 1:
            common = common.model_copy(update={"staff": (), "price": None})
            own = ([self.words.staff(t.staff), self.words.price(t.price)] for t in every)
            lines = [f"{a} ({', '.join(filter(None, b))})" for a, b in zip(lines, own, strict=True)]
        names = {
            "staff": None if are_binding else self._only_staff(),
            "is_move": bool(self.visit),
            "menu": numbered(lines),
        }
        said = [self.words.terms(common) * are_binding, self.words.worded("offer", **names)]
        return options, "\n".join(filter(None, said))

    def _service(self) -> Service:
        draft, schedule = self.draft, self.diary.schedule
        price_list, context = draft.tenant.settings.price_list, draft.state.context
        if self.moving or (self.visit and not has_new_subject(draft)):
            assert self.visit
            return pricing.service_of(schedule, price_list, self.visit)
        things = draft.tenant.things_in(context, self.form.service)
        return pricing.priced_visit(schedule, price_list, things, context)

    def _able_staff(self) -> list[str]:
        """Those who may take the visit, or nobody for anybody. Says who was asked for in vain."""
        schedule, wish = self.diary.schedule, self.wish
        others = [code for code in self.form.staff if code not in wish.not_staff]
        asked = [code for code in wish.staff if code in schedule.resources]
        able = [code for code in asked if schedule.is_bookable(self.service, code)]
        if asked and not able:
            self.words.say("nobody", staff=self.words.staff(asked))
            self.wish = wish.model_copy(update={"staff": ()})
            self._narrow_to(wish.when)
        if able or not wish.not_staff:
            return able
        if not (able := [code for code in others if schedule.is_bookable(self.service, code)]):
            self.words.say("nobody_else")
        return able

    def _is_as_booked(self, start: datetime) -> bool:
        visit, staff = self.visit, self.times.staff
        return bool(
            visit
            and not visit.needs_attention
            and (start, self.service.code) == (_wall(visit.start), visit.service)
            and self.service.price_with(visit.resources) == visit.price
            and (not staff or set(staff) & set(visit.resources))
        )

    def _try(self, start: datetime) -> Slot | None:
        """If the time is not free, says why and wishes for the nearest."""
        if isinstance(found := self.times.at(start), Slot):
            return found
        if found == "closed" and not self.times.staff and self.times.is_anybody_in(start):
            self.words.say("none_then", days=[str(start.date())], staff=None)
        elif found != "nobody" and not self._was_only_tried(start):
            minutes = int(self.service.length.total_seconds() // 60)
            moment = self.words.moment(start)
            self.words.say(found, moment=moment, minutes=minutes, staff=self._only_staff())
        self.obstacle = found
        self.wish = self.wish.model_copy(update={"missed": self.wish.when})
        day = Day(on=max(start.date(), self.diary.now.date()))
        days = () if found == "too_far" else (day,)
        hours = self.wish.when.hours_around([start.time()])
        self._narrow_to(self.wish.when.but(days=days, times=(), hours=hours, near=start.time()))
        return None

    def _was_only_tried(self, start: datetime) -> bool:
        """A second person is put beside the first if that is free, though nobody asked for it."""
        source = self.draft.state.sources.get(self.form.time.path)
        is_beside = any(_wall(each.start) == start for each in self.draft.standing)
        return bool(is_beside and source and source.by == "default" and not self.visit)

    def _terms(self, slot: Slot) -> Terms:
        """The member of staff is among them where it matters who it is."""
        staff = tuple(code for code in slot.resources if code in self.form.staff)
        is_another = bool(self.visit and not set(staff) <= set(self.visit.resources))
        matters = self.times.staff or self.service.prices or slot.parts or is_another
        details = details_of(self.draft)
        name = details.get("for_whom") or details.get("name")
        return Terms(
            act="move" if self.visit else "book",
            visits=(self.visit.id,) if self.visit else (),
            start=_wall(slot.start),
            service=slot.service,
            name=self.moving.for_whom or self.moving.name if self.moving else name,
            staff=staff if matters else (),
            price=slot.price and Price(low=slot.price.low, high=slot.price.high),
        )

    def _propose(self, slot: Slot, terms: Terms) -> None:
        words, moment = self.words, self.words.moment(slot.start)
        if not self.visit:
            question = [
                words.worded("beside", each) for each in self._own_visits_during(slot, terms)
            ]
            question += [words.worded("offer_one", moment=moment), words.worded("not_booked_yet")]
        elif self.visit.needs_attention:  # it must not be said to stand
            question = [words.worded("offer_in_place", self.visit, moment=moment)]
        elif slot.start == self.visit.start:
            question = [words.worded("offer_to_change", self.visit)]
        else:
            question = [words.worded("offer_to_move", self.visit, moment=moment)]
        on_no = (c.Keep(by="option"),) if self.visit else (c.OtherOptions(by="option"),)
        yes, no = self.draft.yes_or_no(*self._commands_for(slot), on_no=on_no, terms=terms)
        options = (yes.model_copy(update={"start": terms.start}), no)
        text = "\n".join(filter(None, [words.terms(terms), *question]))
        before = self.draft.open
        listed = (before.passed_over or before.offered) if before else ()
        listed = listed if terms.start in listed and len(listed) > 1 else ()
        self._ask(Prompt(kind="proposal", text=text, options=options, passed_over=listed))

    def _own_visits_during(self, slot: Slot, terms: Terms) -> list[Appointment]:
        """Two at once for one person may be meant, as for two cars, but is more often a change."""
        own = (each for each in self.draft.standing if (each.for_whom or each.name) == terms.name)
        return [each for each in own if each.start < slot.end and slot.start < each.end]

    def _commands_for(self, slot: Slot) -> tuple[c.Command, ...]:
        prefer = c.Prefer(when=When.at(_wall(slot.start)), by="option")
        return (c.Move(visits=(self.moving.id,), by="option"), prefer) if self.moving else (prefer,)

    def _ask(self, prompt: Prompt) -> None:
        about = {"visit": self.moving.id, "wish": self.wish} if self.moving else {}
        self.draft.ask(prompt.model_copy(update=about))
        self._say_the_price_once(prompt)

    def _say_the_price_once(self, prompt: Prompt) -> None:
        """Drops the plain quote of one service from a reply that ends with its terms."""
        draft, terms = self.draft, next(e.terms for e in prompt.options if e.terms)
        if terms.price and self.words.terms(terms) in prompt.text and not draft.answers:
            quote = Quoter(draft.tenant, draft.state.context, draft.language)(terms.service or "")
            is_plain = quote and str(quote) == self.words.price(terms.price)
            draft.lines = [each for each in draft.lines if not (is_plain and each == quote.lines)]

    def _narrow_to(self, when: When, *, is_said: bool = True) -> None:
        """Only what the customer said, or is proposed, stands in the context."""
        self.wish = self.wish.model_copy(update={"when": when})
        if self.moving:
            return
        if is_said:
            wishes.keep(self.draft, self.wish, by="default")
        else:
            was = wishes.of_request(self.draft).when
            for path, is_same in zip(
                self.form.moment, (was.day == when.day, was.hour == when.hour), strict=True
            ):
                if not is_same:
                    self.draft.state.put(path, None)
            self.draft.state.request.wish = self.wish

    def _only_staff(self) -> str | None:
        return self.words.staff(self.wish.staff) if len(self.wish.staff) == 1 else None


def cancel(draft: Draft, visits: Sequence[Appointment]) -> bool:
    """Returns whether they are cancelled. If not, the customer has been asked."""
    words, terms = BookingWords(draft), terms_of_cancelling(visits)
    if not limits.may_change(draft, *visits):
        return False
    if terms != draft.consent:
        options = draft.yes_or_no(
            c.Cancel(visits=terms.visits, is_for_all=True, by="option"),
            on_no=(c.Keep(by="option"),),
            terms=terms,
        )
        text = words.worded("shall_cancel", *visits)
        draft.ask(Prompt(kind="confirm", text=text, options=options, visit=visits[0].id))
        return False
    words.say("cancelled", *visits)
    for each in visits:
        draft.write(Cancel(id=each.id))
    return True


def terms_of_cancelling(visits: Sequence[Appointment]) -> Terms:
    ids = tuple(each.id for each in visits)
    return Terms(act="cancel", visits=ids, start=_wall(visits[0].start))


def has_new_subject(draft: Draft) -> bool:
    """Whether what the visit is for has changed in the context since it was booked."""
    assert draft.form
    context, agreed = draft.state.context, draft.state.request.agreed
    return any(value_at(context, path) != value_at(agreed, path) for path in draft.form.subject)


def details_of(draft: Draft) -> Json:
    """What an appointment takes from the context."""
    assert draft.form
    context, fleeting = draft.state.context, draft.tenant.fleeting
    paths = {
        "name": draft.form.name,
        "phone": draft.form.phone,
        "for_whom": draft.form.for_whom or "",
    }
    known = {key: str(value) for key, path in paths.items() if (value := value_at(context, path))}
    return known | {"facts": {key: value for key, value in context.items() if key not in fleeting}}


def _wall(moment: datetime) -> datetime:
    return moment.replace(tzinfo=None)
