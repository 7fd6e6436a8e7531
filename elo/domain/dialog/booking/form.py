"""The parts of a tenant's funnel that make an appointment."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from elo.domain.catalog.booking import BookingWording, BookingWords, Books
from elo.domain.catalog.stages import Stage, StageField
from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.paths import touches, value_at
from elo.domain.scheduling.schedule import Schedule
from elo.domain.text.languages import OWN_LANGUAGE
from elo.domain.values import Json


@dataclass(frozen=True)
class Form:
    day: StageField
    time: StageField
    asking: Stage  # for the time
    booked: tuple[Stage, ...]  # which say that it is booked
    service: str | None
    further_services: str | None
    name: str
    phone: str
    wordings: dict[str, BookingWording]
    words: BookingWords  # of all its languages

    @property
    def moment(self) -> tuple[str, str]:
        return self.day.path, self.time.path

    def books_at(self, stage: Stage | None) -> bool:
        return any(stage is each for each in self.booked)

    def things_in(self, context: Json) -> list[str]:
        first, further = (value_at(context, p or "") for p in (self.service, self.further_services))
        return [str(each) for each in (first, *(further or ())) if each]


@lru_cache(maxsize=256)
def form_of(tenant: Tenant) -> Form | None:
    """None if the tenant keeps no diary, or its funnel asks for no day and time."""
    funnel, schedule = tenant.funnel, tenant.settings.schedule
    if not schedule:
        return None
    books = next((stage.books for stage in funnel.stages if stage.books), Books())
    named = zip((books.day, books.time), next(_moments(tenant), ("", "")), strict=True)
    day, time = (funnel.field(written or found) for written, found in named)
    if not (day and day.ask and time and time.ask):
        return None
    asking = next(stage for stage in funnel.stages if time in stage.fields)
    ends = [each for each in funnel.stages if each.behaviour == "terminal" and not each.cancels]
    booked = [each for each in ends if each.books or touches(day.path, each.depends_on)]
    later = funnel.stages[funnel.stages.index(asking) :]
    service = books.service or next(_services(tenant, schedule), None)
    fallback = tenant.shared.wording.get(OWN_LANGUAGE)
    wordings = {
        language: wording
        for language, own in tenant.wordings.items()
        if (wording := own.booking or (fallback and fallback.booking))
    }
    return Form(
        day=day,
        time=time,
        asking=asking,
        booked=tuple(booked or [each for each in ends if each in later][:1]),
        service=service,
        further_services=next(_lists_beside(tenant, service), None),
        name=books.name,
        phone=books.phone,
        wordings=wordings,
        words=BookingWords.model_construct(
            None,
            **{
                key: tuple(word for each in wordings.values() for word in getattr(each.words, key))
                for key in BookingWords.model_fields
            },
        ),
    )


def _moments(tenant: Tenant) -> Iterator[tuple[str, str]]:
    for kind in tenant.context_types.values():
        rule = kind.rule or {}
        day, time = (kind.path_of(rule.get(key, key)) for key in ("date", "time"))
        if rule.get("use") == "moment" and tenant.funnel.field(time):
            yield day, time
    for path, (kind, name) in tenant.fields.items():  # which only a model fills
        if kind.properties[name].get("format") == "date" and "time" in kind.properties:
            yield path, kind.path_of("time")


def _services(tenant: Tenant, schedule: Schedule) -> Iterator[str]:
    """Fields whose values are the schedule's services; then the price list's, or one of several."""
    asked = [f.path for s in tenant.funnel.stages for f in s.fields if f.path in tenant.fields]
    known = {*schedule.services, *(c for r in schedule.resources.values() for c in r.services)}
    for path in asked:
        kind, name = tenant.fields[path]
        if known & {str(value).lower() for value in kind.properties[name].get("enum", ())}:
            yield path
    yield from tenant.service_fields[:1]
    yield from (path for path in asked if any(_lists_beside(tenant, path)))


def _lists_beside(tenant: Tenant, path: str | None) -> Iterator[str]:
    for other, details in tenant.details.items():
        if details.besides and tenant.fields[other][0].path_of(details.besides) == path:
            yield other
