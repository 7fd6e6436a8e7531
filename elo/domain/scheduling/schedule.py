"""A tenant's `schedule`: what can be booked, with whom, and when. The shortest is `hours: 9-18`."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import cached_property, reduce
from operator import or_
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from elo.domain.incoming import Refused
from elo.domain.prices.price_list import AgreedPrice
from elo.domain.scheduling.entries import (
    SECTIONS,
    Ahead,
    Buffer,
    ResourceSettings,
    Rota,
    ServiceSettings,
    VisitLength,
    as_list,
    between,
    entries_of,
    name_of,
)
from elo.domain.scheduling.parsing import (
    DatedHours,
    Days,
    DaysOff,
    Hours,
    HoursOn,
    Length,
    Week,
    refuse_at,
)
from elo.domain.text.templates import ANY_LANGUAGE, in_language
from elo.domain.text.translatable import Translatable
from elo.domain.values import Code, Value

ANY_SERVICE = "appointment"  # the code of a visit for nothing in particular

_AND = " + "  # between the codes of a visit for several things
_MOST_PIECES = 4


@dataclass(frozen=True)
class Service:
    """As it is booked, with the schedule's defaults filled in."""

    code: str
    names: dict[str, str]
    length: timedelta
    buffer: timedelta
    needs: tuple[str, ...]
    parts: tuple["Service", ...] = ()  # of a visit for several things
    lengths: Mapping[str, timedelta] = field(default_factory=dict, hash=False)
    """By member of staff, where it differs between them. `length` is then the longest."""
    price: AgreedPrice | None = None
    prices: Mapping[str, AgreedPrice | None] = field(default_factory=dict, hash=False)
    """By member of staff, where it differs between them. `price` then spans them all."""

    def name(self, language: str) -> str:
        return in_language(self.names, language)

    def length_with(self, team: Iterable[str]) -> timedelta:
        return max((self.lengths[c] for c in team if c in self.lengths), default=self.length)

    def price_with(self, team: Iterable[str]) -> AgreedPrice | None:
        return next((self.prices[code] for code in team if code in self.prices), self.price)


@dataclass(frozen=True)
class Resource:
    """A person, room or bay, with the schedule's defaults filled in."""

    code: str
    names: dict[str, str]
    kind: str
    is_staff: bool
    services: tuple[str, ...]
    hours: Week
    breaks: Week
    days_off: Days
    hours_on: tuple[DatedHours, ...]
    rota: Rota | None
    never: frozenset[str]  # services that only others do
    calendar: str | None

    def name(self, language: str) -> str:
        return in_language(self.names, language)

    def does(self, service: str) -> bool:
        if not self.services:
            return service not in self.never
        return service in self.services or service == ANY_SERVICE

    def does_all_of(self, service: Service) -> bool:
        """A bay need not do the part of a visit that takes no bay."""
        own = [part for part in service.parts if self.kind in part.needs]
        return all(self.does(part.code) for part in own or [service])

    def does_any_of(self, service: Service) -> bool:
        return any(self.does(part.code) for part in service.parts or [service])


_Resources = dict[Code, ResourceSettings]
_Written = int | str | list[str] | dict[str, ResourceSettings | None]


class Schedule(Value):
    hours: Hours
    """In the tenant's time zone: `9-18`, or `{mon-fri: 9-18, sat: 10-14}`."""
    breaks: Hours = ((),) * 7
    days_off: DaysOff = Days()
    hours_on: HoursOn = ()
    """A date's own hours: `{2030-12-24: 9-13}`. They hold over holidays and the shop's days off."""
    holidays: (
        Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True, min_length=2)] | None
    ) = None
    """Closed on the public holidays of this country or region: `US`, `DE-BY`."""
    length: VisitLength = timedelta(hours=1)
    """Of a service that gives none."""
    buffer: Buffer = timedelta()
    step: Annotated[
        Length, between(timedelta(minutes=5), timedelta(days=1), "between 5 minutes and a day")
    ] = timedelta(minutes=30)
    """Between the times that are offered, counted from opening and from the end of a break."""
    notice: Length = timedelta()
    """How soon a customer can come."""
    horizon: Ahead = timedelta(days=365)
    """How far ahead a customer can book."""
    change_notice: Length = timedelta()
    """Nearer to the visit than this, a customer's move or cancellation goes to a person."""
    per_customer: int = Field(4, ge=1)
    """How many coming visits one customer can book in chat."""
    offer_lasts: Annotated[
        Length, between(timedelta(minutes=1), timedelta(days=7), "between a minute and a week")
    ] = timedelta(minutes=30)
    """How long one who waits has to answer, before a freed time is proposed to the next."""
    reminders: Annotated[
        tuple[Ahead, ...], BeforeValidator(as_list, json_schema_input_type=list[str] | str)
    ] = ()
    """How long before the visit each is sent."""
    services: Annotated[
        dict[Code, ServiceSettings],
        BeforeValidator(
            entries_of("service"),
            json_schema_input_type=list[str] | dict[str, ServiceSettings | str | None],
        ),
    ] = {}
    staff: Annotated[_Resources, BeforeValidator(entries_of("staff"), _Written)] = {}
    """A number, a list of names, or each with its settings. With no resource at all, one."""
    rooms: Annotated[_Resources, BeforeValidator(entries_of("room"), _Written)] = {}
    bays: Annotated[_Resources, BeforeValidator(entries_of("bay"), _Written)] = {}

    @cached_property
    def resources(self) -> dict[str, Resource]:
        """Staff first, in the order written, which is the order in which they are given work."""
        written = [
            (code, kind, settings)
            for section, kind in SECTIONS.items()
            for code, settings in getattr(self, section).items()
        ]
        return {
            code: Resource(
                code=code,
                names=own.name or {ANY_LANGUAGE: name_of(code)},
                kind=own.kind or kind,
                is_staff=kind == "staff",
                services=own.does,
                hours=own.hours or self.hours,
                breaks=own.breaks or self.breaks,
                days_off=own.days_off,
                hours_on=own.hours_on,
                rota=own.rota,
                never=self._done_by_others_than(code) if kind == "staff" else frozenset(),
                calendar=own.calendar and re.sub("(?i)^webcal:", "https:", own.calendar),
            )
            for code, kind, own in written or [("staff_1", "staff", ResourceSettings())]
        }

    def _done_by_others_than(self, staff: str) -> frozenset[str]:
        every = self.services.items()
        return frozenset(code for code, own in every if own.staff and staff not in own.staff)

    def service(self, code: str | None = None, length: timedelta | None = None) -> Service:
        """Any code will do: one that is not listed has the default length and buffer.

        `length` is one known from elsewhere, such as a price list or an appointment to be moved.
        """
        code = code.strip().lower() if code else ANY_SERVICE
        if len(parts := self.parts_of(code)) > 1:
            whole = self.visit_for(parts)
            return replace(whole, length=length or whole.length)
        own = self.services.get(code, ServiceSettings())
        kinds = dict.fromkeys(each.kind for each in self.resources.values() if each.does(code))
        return Service(
            code=code,
            names=own.name or {ANY_LANGUAGE: name_of(code)},
            length=length or own.length or self.length,
            buffer=self.buffer if own.buffer is None else own.buffer,
            needs=own.needs or tuple(kinds),
        )

    def visit_for(self, codes: Sequence[str]) -> Service:
        """Listed services add their lengths up. All that are not listed share one default."""
        parts = [self.service(code) for code in codes]
        listed = [each for each in parts if each.code in self.services]
        timed = listed + [each for each in parts if each.code not in self.services][:1]
        if not any(each.needs for each in timed):  # nobody is listed for it, so anybody will do
            parts = timed = [self.service()]
        languages = {language for each in parts for language in each.names}
        return Service(
            code=_AND.join(each.code for each in parts),
            names={own: _AND.join(each.name(own) for each in parts) for own in sorted(languages)},
            length=sum((each.length for each in timed), timedelta()),
            buffer=max(each.buffer for each in timed),
            needs=tuple(reduce(or_, (Counter(each.needs) for each in timed)).elements()),
            parts=tuple(timed),
        )

    def parts_of(self, code: str) -> list[str]:
        """The services of a visit, of which one may itself be called "cut + colour"."""
        pieces, parts = code.split(_AND), []
        while pieces:
            runs = range(min(len(pieces), _MOST_PIECES), 1, -1)
            count = next((n for n in runs if _AND.join(pieces[:n]) in self.services), 1)
            parts.append(_AND.join(pieces[:count]))
            del pieces[:count]
        return parts

    def ordered(self, code: str | None, length: timedelta | None = None) -> Service:
        """As `service`, for a code from outside: a mistyped one is refused."""
        is_listed = not code or self.services.keys() >= set(self.parts_of(code))
        if self.services and not is_listed and not length:
            raise Refused("service", f"must be one of {', '.join(self.services)}")
        return self.service(code, length)

    def resource(self, code: str, field: str) -> Resource:
        if code not in self.resources:
            raise Refused(field, f"must be one of {', '.join(self.resources)}")
        return self.resources[code]

    def names_of(self, codes: Iterable[str], language: str) -> list[str]:
        """Also of resources that have left the schedule."""
        known = self.resources
        return [known[code].name(language) if code in known else name_of(code) for code in codes]

    def able_to(self, service: Service, kind: str) -> list[Resource]:
        every = self.resources.values()
        return [each for each in every if each.kind == kind and each.does_all_of(service)]

    def is_shared(self, service: Service, staff: str | None = None) -> bool:
        """Whether its parts go to several people in turn, as nobody, or not `staff`, does all."""
        asked = self.resources.get(staff or "")
        is_for_one = self._has_enough_for(service) and (not asked or asked.does_all_of(service))
        return len(service.parts) > 1 and not is_for_one

    def is_bookable(self, service: Service, staff: str | None = None) -> bool:
        """Whether somebody does each of its parts, and `staff` at least one."""
        if staff and not (staff in self.resources and self.resources[staff].does_any_of(service)):
            return False
        return all(map(self._has_enough_for, service.parts or [service]))

    def _has_enough_for(self, service: Service) -> bool:
        needs = Counter(service.needs).items()
        return all(len(self.able_to(service, kind)) >= count for kind, count in needs)

    @model_validator(mode="after")
    def _can_be_kept(self) -> Self:
        if not any(any(each.hours) for each in self.resources.values()):
            refuse_at(("hours",), Translatable("no day is open"))
        if self.notice >= self.horizon:
            refuse_at(("notice",), "must be shorter than the horizon")
        seen: set[str] = set()
        for section in SECTIONS:
            for code, own in getattr(self, section).items():
                if code in seen:
                    refuse_at((section, code), Translatable("another resource has this name"))
                seen.add(code)
                if self.services and (unknown := set(own.does) - self.services.keys()):
                    cause = Translatable(
                        "%(unknown)s is not one of %(services)s",
                        unknown=min(unknown),
                        services=", ".join(self.services),
                    )
                    refuse_at((section, code, "does"), cause)
        for code, service in self.services.items():
            if unknown := set(service.staff) - self.resources.keys():
                refuse_at(
                    ("services", code, "staff"),
                    Translatable("%(unknown)s is not one of the staff", unknown=min(unknown)),
                )
            self._check_service(self.service(code))
        return self

    def _check_service(self, service: Service) -> None:
        if not service.needs:
            refuse_at(("services", service.code), Translatable("nobody does it"))
        for kind in service.needs:
            needed, able = service.needs.count(kind), len(self.able_to(service, kind))
            if able < needed:
                cause = f"needs {needed} of the kind {kind}, and {able} can do it"
                refuse_at(("services", service.code, "needs"), cause)
