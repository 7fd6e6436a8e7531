"""Stands before the stages that speak of a booking, so that what they say is in the diary."""

from contextlib import suppress
from datetime import date, datetime, time
from functools import cached_property
from typing import TYPE_CHECKING
from uuid import UUID

from elo.domain.catalog.requests import ANSWERS
from elo.domain.catalog.stages import Stage, StageField
from elo.domain.dialog.booking.form import Form
from elo.domain.dialog.booking.memory import BookingMemory, Wish
from elo.domain.dialog.booking.times import Search
from elo.domain.dialog.booking.voice import Voice
from elo.domain.dialog.state import Choice, Pending, Source, label_of, shown
from elo.domain.facts.paths import is_filled, value_at
from elo.domain.scheduling.appointments import (
    Appointment,
    Book,
    Cancel,
    Change,
    Move,
    Note,
    Slot,
    booked,
    changed,
)
from elo.domain.scheduling.diary import Diary, Obstacle
from elo.domain.text.display import shortened

if TYPE_CHECKING:
    from elo.domain.dialog.funnel import Walk

TIME_OPTION = "time"  # the request of an option that is a free time
LONGEST_NOTE = 200  # characters


class Clerk:
    """Only reads the diary. Whoever stores the walk's decision applies `changes` with it."""

    def __init__(self, walk: "Walk", form: Form, diary: Diary) -> None:
        self.walk, self.form, self.diary = walk, form, diary
        self.voice = Voice(walk, form, diary.schedule)
        self.changes: list[Change] = []
        self.obstacle: Obstacle | None = None  # to the last time that was tried

    @property
    def memory(self) -> BookingMemory:
        return self.walk.state.booking

    @cached_property
    def _appointments(self) -> dict[UUID, Appointment]:
        return {each.id: each for each in self.diary.appointments()}

    @property
    def standing(self) -> list[Appointment]:
        """The dialog's coming appointments, as this walk has left them."""
        kept = (each for each in self._appointments.values() if each.status == "booked")
        return sorted(kept, key=lambda each: each.start)

    @property
    def current(self) -> Appointment | None:
        """The one that the context describes."""
        own = self.memory.appointment
        return next((each for each in self.standing if each.id == own), None) if own else None

    @property
    def day(self) -> date | None:
        written = value_at(self.walk.state.context, self.form.day.path)
        return date.fromisoformat(written) if written else None

    @property
    def hour(self) -> time | None:
        written = value_at(self.walk.state.context, self.form.time.path)
        with suppress(ValueError):  # a tenant's own schema may let any text in
            return time.fromisoformat(str(written)) if written else None
        return None

    def catch_up(self) -> None:
        """The staff may have moved the appointment, or it may be from before the diary."""
        if not self.form.books_at(self.walk.stage):
            return
        if not self.memory.appointment and self.standing:
            same_day = (each for each in self.standing if each.start.date() == self.day)
            self.memory.appointment = next(same_day, self.standing[0]).id
            self.memory.things = self.form.things_in(self.walk.state.context)
        if current := self.current:
            self.put_moment(current.start)

    def admits(self, stage: Stage) -> bool:
        """If not, the customer has been asked something instead."""
        if self.form.books_at(stage):
            return self._book()
        if stage.cancels and (current := self.current):
            self.return_to_appointment()
            self.read_back_cancellation(current)
            return False
        return True

    def add_to(self, stage: Stage) -> None:
        """What a stage's own words leave out: who it is with, and what else is booked."""
        current = self.current
        if current and current.staff and self.form.books_at(stage):
            self.voice.say("with_whom", staff=self.voice.staff([current.staff]))
        others = [each for each in self.standing if each is not current]
        if others and stage.say and (stage.cancels or self.form.books_at(stage)):
            self.voice.say_of("stands" if stage.cancels else "also", *others)
        if current and self.form.books_at(stage) and self.memory.companion == "named":
            self.memory.companion = "offered"
            self.voice.say("other_too")

    def ask(self, field: StageField) -> str | None:
        """A better question than the field's own, if there is one. It has been said."""
        memory, day = self.memory, self.day
        if field.path == self.form.name and memory.own_name is not None:
            return self.voice.say("whose_name")
        if field.path not in self.form.moment:
            return None
        if field is self.form.day and self.hour:
            memory.offered = []
            return self.voice.say("which_day", time=f"{self.hour:%H:%M}")
        search = self.search()
        if not memory.wish and not (day and search.is_full(day)):
            memory.offered = []
            return None
        wish = memory.wish or Wish()
        question = self.offer(search, wish.on(day) if day else wish)
        if day and memory.offered and memory.offered[0].date() != day:
            self.walk.state.put(self.form.day.path, None)
            memory.wish = wish.on(day)
        self.walk.state.asked = self.form.time.path
        return question

    def search(self, moving: Appointment | None = None) -> Search:
        """For the visit that the context describes, or else for one that is only being moved."""
        schedule, staff, own = self.diary.schedule, self.memory.staff, moving or self.current
        if moving:
            service = schedule.service(moving.service, moving.end - moving.start)
        else:
            service = schedule.visit_for(self.form.things_in(self.walk.state.context))
        staff = staff or ([own.staff] if own and own.staff else [])
        known = [code for code in staff if code in schedule.resources]
        able = [code for code in known if schedule.resources[code].does_all_of(service)]
        if known and not able:
            self.voice.say("nobody", staff=self.voice.staff(known))
            self.memory.staff, self.obstacle = [], "nobody"
        return Search(self.diary, service, able, own.id if own else None)

    def is_staff_unable(self) -> bool:
        """Whether nobody who was asked for does what the context describes."""
        schedule = self.diary.schedule
        service = schedule.visit_for(self.form.things_in(self.walk.state.context))
        asked = [each for code, each in schedule.resources.items() if code in self.memory.staff]
        return bool(asked) and not any(each.does_all_of(service) for each in asked)

    def offer(self, search: Search, wish: Wish) -> str | None:
        """Says the free times. If there are none at all, a person takes over."""
        if (wish.first_day or date.min) > (self.diary.now + self.diary.schedule.horizon).date():
            self.voice.say("too_far")
            wish = wish.on(None)
        staff = self.voice.staff(search.staff) if len(search.staff) == 1 else None
        slots, lack = search.best_for(wish)
        if lack and slots and (lack == "none_then" or self.obstacle in (None, "taken")):
            days = [str(day) for day in (wish.first_day, wish.last_day) if day]
            self.voice.say(lack, days=days, staff=staff)
        starts = [slot.start.replace(tzinfo=None) for slot in slots]
        self.memory.offered = starts
        if not starts:
            self.voice.say("none_at_all" if search.is_anybody_able else "nobody_for_all")
            self.walk.hand_over("no free time")
            return None
        choices = [Choice(label=self.voice.moment(each), request=TIME_OPTION) for each in starts]
        reply = "offer_one" if len(starts) == 1 else "offer"
        names = {"moment": choices[0].label, "staff": staff, "is_move": bool(search.ignoring)}
        return self.voice.ask(reply, choices, **names)

    def try_for(self, search: Search, start: datetime) -> Slot | None:
        """If the time is not free, says why and wishes for the nearest."""
        found = "nobody" if self.obstacle == "nobody" else search.at(start)
        if isinstance(found, Slot):
            return found
        if found == "closed" and not search.staff and search.is_anybody_in(start):
            self.voice.say("none_then", days=[str(start.date())], staff=None)
        elif found != "nobody":
            minutes = int(search.service.length.total_seconds() // 60)
            staff = self.voice.staff(search.staff) if len(search.staff) == 1 else None
            self.voice.say(found, moment=self.voice.moment(start), minutes=minutes, staff=staff)
        self.obstacle = found
        day = None if found == "too_far" else max(start.date(), self.diary.now.date())
        self.memory.wish = Wish(first_day=day, near=start.time())
        return None

    def move(self, appointment: Appointment, slot: Slot, search: Search) -> Appointment:
        staff = next((code for code in search.staff if code in slot.resources), None)
        moved = self.write(Move(id=appointment.id, slot=slot, staff=staff))
        if moved.id == self.memory.appointment:
            self.put_moment(moved.start)
        return moved

    def write(self, change: Book | Move | Cancel | Note) -> Appointment:
        known = self._appointments
        after = (
            booked(change, "") if isinstance(change, Book) else changed(known[change.id], change)
        )
        if after is not known.get(after.id):
            self.changes.append(change)
        known[after.id] = after
        return after

    def follow_corrections(self) -> bool:
        """Where no `depends_on` does. Returns whether the appointment had to be booked again."""
        walk, form = self.walk, self.form
        paths = {*form.moment, form.service, form.further_services}
        is_stale = form.books_at(walk.stage) and self.current and paths & set(walk.changed)
        if is_stale:
            walk.enter(walk.stage)
        return bool(is_stale)

    def move_as_corrected(self) -> Obstacle | None:
        """An operator's day or time moves the appointment at once, or not at all."""
        current, day, time = self.current, self.day, self.hour
        if not (current and day and time and set(self.form.moment) & set(self.walk.changed)):
            return None
        search = self.search(current)
        if not isinstance(found := search.at(datetime.combine(day, time)), Slot):
            return found
        self.move(current, found, search)
        return None

    def note_corrections(self, paths: list[str]) -> None:
        """So that the staff see the name, the number and the model as they now are."""
        tenant, state, form = self.walk.tenant, self.walk.state, self.form
        is_new = any(isinstance(change, Book) for change in self.changes)
        if not paths or is_new or not (current := self.current):
            return
        corrected = [
            f"{label_of(tenant, state, path)}: {shown(tenant, state, path)}"
            for path in dict.fromkeys(paths)
            if path not in (*form.moment, form.name, form.phone)
            and tenant.funnel.field(path)
            and is_filled(value_at(state.context, path))
        ]
        self.write(Note(id=current.id, text="; ".join(corrected) or None, **self._customer()))

    def pass_on(self, text: str) -> bool:
        """Leaves the customer's words with their appointment, if there is one."""
        if appointment := self.current or next(iter(self.standing), None):
            self.write(Note(id=appointment.id, text=shortened(text, LONGEST_NOTE)))
            self.voice.say("passed_on")
            self.voice.say_of("stands", appointment)
        return bool(appointment)

    def return_to_appointment(self) -> None:
        """After a change that came to nothing, the context describes it again."""
        walk, form, things = self.walk, self.form, self.memory.things
        if form.service and things and things != form.things_in(walk.state.context):
            walk.state.put(form.service, things[0], Source(by="default"))
            if form.further_services:
                walk.state.put(form.further_services, things[1:] or None)
        walk.state.close_question()
        walk.return_to(form.booked[0])
        self.memory.wish, self.memory.offered = None, []
        self.catch_up()

    def read_back_cancellation(self, *appointments: Appointment) -> None:
        walk, labels = self.walk, self.walk.wording.options
        self.memory.drop_topic()
        self.memory.topic, self.memory.subjects = "cancel", [each.id for each in appointments]
        walk.state.close_question()
        walk.state.pending = Pending(request="cancel")
        walk.state.question = self.voice.say_of("shall_cancel", *appointments)
        walk.offer(Choice(label=labels[code], request=code) for code in ANSWERS if code in labels)
        walk.wait(walk.state.question)

    def put_moment(self, start: datetime) -> None:
        state = self.walk.state
        for path, value in zip(self.form.moment, (start.date(), f"{start:%H:%M}"), strict=True):
            if value_at(state.context, path) != str(value):
                state.put(path, str(value), Source(by="api"))

    def _book(self) -> bool:
        walk, form, memory, current = self.walk, self.form, self.memory, self.current
        things = form.things_in(walk.state.context)
        start = datetime.combine(self.day, self.hour) if self.day and self.hour else None
        is_as_booked = current and start == current.start.replace(tzinfo=None)
        if is_as_booked and things == memory.things and not memory.staff:
            return True
        search = self.search(current if things == memory.things else None)
        if not (slot := start and self.try_for(search, start)):
            self._ask_again(was_refused=bool(start))
            return False
        if current:
            self.move(current, slot, search)
        else:
            staff = next((code for code in search.staff if code in slot.resources), None)
            book = Book(slot=slot, staff=staff, facts=self._facts(), **self._customer())
            memory.appointment = self.write(book).id
        memory.things, memory.wish, memory.offered, memory.staff = things, None, [], []
        return True

    def _ask_again(self, *, was_refused: bool) -> None:
        walk, form = self.walk, self.form
        if was_refused:
            walk.state.put(form.time.path, None)
            if self.obstacle == "too_far" or (self.day or date.max) < self.diary.now.date():
                walk.state.put(form.day.path, None)
            if current := self.current:
                self.voice.say_of("stands", current)
        walk.return_to(form.asking)
        walk.ask(form.time if self.day else form.day)

    def _customer(self) -> dict[str, str]:
        paths = {"name": self.form.name, "phone": self.form.phone}
        known = {key: value_at(self.walk.state.context, path) for key, path in paths.items()}
        return {key: str(value) for key, value in known.items() if value}

    def _facts(self) -> dict[str, object]:
        context, fleeting = self.walk.state.context, self.walk.tenant.fleeting
        return {key: value for key, value in context.items() if key not in fleeting}
