"""Turns a model's answer into commands, and drops each one that is not valid."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, time, timedelta
from functools import reduce
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from elo.domain.dialog import commands as c
from elo.domain.facts.entities import Found, Message, Unsure
from elo.domain.facts.when import Day, Hours, When
from elo.domain.text.words import fold, split
from elo.domain.understanding.questions import Questions
from elo.extraction import grounding
from elo.extraction.interpreter.briefing import WEEKDAYS, Briefing
from elo.extraction.model import typed
from elo.extraction.rules import rule_of
from elo.extraction.rules.base import Reading
from elo.extraction.rules.grammar.days import Day as PartialDay

_MOST_COMMANDS = 12
_STEM = 3  # letters of a name that must stand in the message, whatever its ending
_ASKED_ABOUT = {"price": "price", "hours": "hours", "changing": "what_if"}
_PLAIN: dict[str, c.Command] = {
    "yes": c.Yes(is_eager=True),
    "no": c.No(),
    "later": c.Later(),
    "hold": c.Hold(),
    "other_options": c.OtherOptions(),
    "visit_for": c.VisitFor(),
    "keep": c.Keep(),
    "series": c.Unsupported(what="series"),
    "waiting_list": c.JoinWaitingList(),
    "show_waiting_list": c.ShowWaitingList(),
    "leave_waiting_list": c.LeaveWaitingList(),
    "other_staff": c.Prefer(wants_other_staff=True),
    "any_staff": c.Prefer(staff=()),
    "unsubscribe": c.RefuseInvitations(),
    "remark": c.Remark(),
    "greeting": c.SmallTalk(kind="greeting"),
    "thanks": c.SmallTalk(kind="thanks"),
    "chat": c.SmallTalk(),
    "unclear": c.Unread(),
}


class _When(BaseModel):
    weekdays: list[str] | None = None
    day_of_month: int | None = Field(None, ge=1, le=31)
    month: int | None = Field(None, ge=1, le=12)
    days_from_today: int | None = Field(None, ge=0, le=1000)
    week: Literal["this", "next"] | None = None
    at: time | None = None
    after: time | None = None
    before: time | None = None
    done_by: time | None = None
    order: Literal["soonest", "latest", "earlier", "later"] | None = None
    days_on: int | None = Field(None, ge=-1000, le=1000)
    minutes_on: int | None = Field(None, ge=-1440, le=1440)
    right_after: bool | None = None

    def seen_from(self, today: date) -> When | None:
        """None for a day that no month has."""
        numbers = [WEEKDAYS.index(each) for each in self.weekdays or () if each in WEEKDAYS]
        days = [
            Day(on=today + timedelta((n - today.weekday()) % 7), said="weekday") for n in numbers
        ]
        if self.day_of_month:
            if not (on := PartialDay(self.day_of_month, self.month).next_from(today)):
                return None
            days = [Day(on=on, said="date" if self.month else "number")]
        elif self.days_from_today is not None:
            days = [Day(on=today + timedelta(self.days_from_today))]
        monday = today + timedelta(7 * (self.week == "next") - today.weekday())
        at, after, before, done_by = (
            each and time(each.hour, each.minute)
            for each in (self.at, self.after, self.before, self.done_by)
        )
        return When(
            days=tuple(days),
            first_day=max(monday, today) if self.week else None,
            last_day=monday + timedelta(6) if self.week else None,
            times=(at,) if at else (),
            hours=(Hours(start=after or time.min, end=before or time.max),) * bool(after or before),
            done_by=done_by,
            order=self.order if self.order in ("soonest", "latest") else None,
            direction=self.order if self.order in ("earlier", "later") else None,
            days_on=self.days_on,
            minutes_on=self.minutes_on,
            is_right_after=bool(self.right_after),
        )


class _Written(BaseModel, coerce_numbers_to_str=True):
    do: str
    quote: str
    field: str | None = None
    value: str | None = None
    number: int | None = None
    when: _When | None = None


def commands_in(
    answer: object, briefing: Briefing, message: Message, questions: Questions
) -> list[c.Command]:
    """What follows an `another_visit`, and describes a visit, is of that one."""
    checker, groups = _Checker(briefing, message, questions), [list[c.Command]()]
    for each in answer[:_MOST_COMMANDS] if isinstance(answer, list) else ():
        for command in checker.commands_for(each):
            groups += [[]] * isinstance(command, c.AnotherVisit)
            is_its_own = isinstance(command, c.AnotherVisit | c.Set | c.Add | c.Prefer)
            groups[-1 if is_its_own else 0].append(command)
    further = [_whole(visit, rest, briefing) for visit, *rest in groups[1:]]
    own = [each for each in groups[0] if not isinstance(each, c.Prefer)]
    return [*own, *filter(None, [_one_wish(groups[0])]), *further]


def _whole(visit: c.Command, details: Sequence[c.Command], briefing: Briefing) -> c.Command:
    facts = tuple(each for each in details if isinstance(each, c.Set | c.Add))
    is_alike = not any(each.path == briefing.things for each in facts)
    is_alike &= bool(briefing.scene.form and len(briefing.scene.form.subject) <= 2)
    return visit.model_copy(
        update={"facts": facts, "prefer": _one_wish(details), "is_alike": is_alike}
    )


def _one_wish(commands: Sequence[c.Command]) -> c.Prefer | None:
    def both(one: c.Prefer, other: c.Prefer) -> c.Prefer:
        staff = one.staff if other.staff is None else (*(one.staff or ()), *other.staff)
        return c.Prefer(
            when=one.when.joined(other.when),
            staff=staff,
            not_staff=(*one.not_staff, *other.not_staff),
            wants_other_staff=one.wants_other_staff or other.wants_other_staff,
            asks_for_times=one.asks_for_times or other.asks_for_times,
            words=", ".join(dict.fromkeys([one.words, other.words])),
            by="model",
        )

    wishes = [each for each in commands if isinstance(each, c.Prefer)]
    return reduce(both, wishes) if wishes else None


class _Checker:
    def __init__(self, briefing: Briefing, message: Message, questions: Questions) -> None:
        self.briefing, self.message, self.questions = briefing, message, questions
        self.scene, self.tenant = briefing.scene, briefing.tenant

    def commands_for(self, answer: object) -> Iterator[c.Command]:
        with suppress(ValidationError):
            written = _Written.model_validate(answer)
            if quote := grounding.as_written(written.quote, self.message.text):
                read = (
                    self._asks(written, quote) if written.do == "ask" else [self._command(written)]
                )
                yield from (e.model_copy(update={"words": quote, "by": "model"}) for e in read if e)

    def _command(self, written: _Written) -> c.Command | None:
        value, number = written.value or "", written.number or 0
        match written.do:
            case "set" | "add" | "drop" | "reopen":
                return self._of_a_fact(written)
            case "prefer" | "times" | "refuse" | "staff" | "not_staff":
                return self._wish(written)
            case "move" | "cancel" | "show" | "late" | "coming" | "cannot_come":
                return self._of_a_visit(written)
            case "pick":
                return self._pick(number)
            case "call" if value in self.briefing.calls:
                return c.Call(code=value)
            case "another_visit":
                return c.AnotherVisit(is_for_another=value != "self")
        return _PLAIN.get(written.do)

    def _pick(self, number: int) -> c.Pick | c.Prefer | None:
        times = self.briefing.passed_over
        if not 1 <= number <= len(times or self.scene.options):
            return None
        if times:
            return c.Prefer(when=When.at(times[number - 1]))
        return c.Pick(number=number, is_sure=False)

    def _of_a_fact(self, written: _Written) -> c.Command | None:
        path = self.briefing.things if written.do in ("add", "drop") else written.field
        if not path or path not in self.briefing.fields:
            return None
        if written.do == "reopen":
            return c.Reopen(path=path)
        if not (found := self._value(path, written.value or "")):
            return None
        if written.do == "set" or (written.do == "add" and not self.tenant.list_beside(path)):
            return c.Set(path=path, value=found.value, name=found.name)
        return (c.Add if written.do == "add" else c.Drop)(path=path, value=str(found.value))

    def _value(self, path: str, said: str) -> Found | Unsure | None:
        """One of a list is taken as it is. Any other value must stand in the message."""
        kind, field = self.tenant.fields[path]
        schema = kind.properties[field]
        value = self.tenant.normalized(path, typed(said, schema))
        is_valid = value is not None and not kind.schema_fault(field, value)
        if (
            "enum" in schema
            or isinstance(value, bool)
            or (isinstance(value, int) and len(said) <= 2)
        ):
            return Found(value=value, words=said) if is_valid else None
        if not self._stands_in_message(said):
            return None
        asked = self.message.model_copy(update={"text": said, "asked": (path,)})
        read = rule.read(Reading(kind, asked)).get(field) if (rule := rule_of(kind)) else None
        is_free_text = isinstance(value, str) and not {"pattern", "format"} & schema.keys()
        if (
            is_valid
            and is_free_text
            and (not read or (kind.rule or {}).get("use") in ("person", "text"))
        ):
            return Found(value=value, words=said)
        if isinstance(read, Found | Unsure):
            return read
        return Found(value=value, words=said) if is_valid and "format" not in schema else None

    def _stands_in_message(self, said: str) -> bool:
        text, digits = fold(self.message.text), re.sub(r"\D", "", self.message.text)
        words = [word.text[:_STEM] for word in split(said) if word.text.isalpha()]
        has_digits = all(run in digits for run in re.findall(r"\d{3,}", said))
        return has_digits and all(word in text for word in words) and bool(split(said))

    def _wish(self, written: _Written) -> c.Prefer | None:
        form, code = self.scene.form, (written.value or "").lower()
        when = written.when.seen_from(self.message.sent_at.date()) if written.when else When()
        if when is None:
            return None
        if written.do in ("prefer", "times"):
            asks_for_times = written.do == "times" and not when.start
            return c.Prefer(when=when, asks_for_times=asks_for_times) if form else c.Prefer()
        if written.do == "refuse":
            return c.Prefer(when=When(refused=(when,))) if form and when != When() else None
        if not form or code not in form.staff:
            return None
        return c.Prefer(staff=(code,)) if written.do == "staff" else c.Prefer(not_staff=(code,))

    def _of_a_visit(self, written: _Written) -> c.Command | None:
        visits, number = self.scene.visits, written.number
        if number and not 1 <= number <= len(visits) and visits:
            return None
        about = {
            "visits": (visits[number - 1].id,) if number and visits else (),
            "names_booking": bool(visits),
        }
        kinds: dict[str, type[c.Move | c.Cancel | c.Show]] = {
            "move": c.Move,
            "cancel": c.Cancel,
            "show": c.Show,
        }
        if written.do in kinds:
            every = {"is_for_all": True} if (written.do, written.value) == ("cancel", "all") else {}
            return kinds[written.do].model_validate(about | every)
        minutes = (
            int(written.value)
            if written.value and re.fullmatch(r"\d{1,4}", written.value)
            else None
        )
        return c.Tell.model_validate(about | {"news": written.do, "minutes": minutes})

    def _asks(self, written: _Written, quote: str) -> Sequence[c.Ask]:
        """The model picks the passage. Prices and hours still come from the business's lists."""
        sources, number = self.briefing.sources, written.number or 0
        if 1 <= number <= len(sources):
            return [c.Ask(source=sources[number - 1], found_by="model")]
        own = self.questions.about(quote, _ASKED_ABOUT.get(written.value or "", "question"))
        listed = [
            each
            for each in own
            if each.prices or each.stock or each.found_by in ("phrase", "stock")
        ]
        return listed or [c.Ask()]
