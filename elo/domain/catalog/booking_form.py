"""The parts of a tenant's funnel that make an appointment."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from elo.domain.catalog.booking import BookingWording, Books
from elo.domain.catalog.stages import Stage, StageField
from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.paths import is_under, touches
from elo.domain.prices.bands import Band, BandReader
from elo.domain.prices.price_list import ITEMS
from elo.domain.scheduling.schedule import Resource, Schedule
from elo.domain.text.languages import OWN_LANGUAGE
from elo.domain.text.words import mentions


@dataclass(frozen=True)
class BookingForm:
    day: StageField
    time: StageField
    asking: Stage  # for the time
    booked: tuple[Stage, ...]  # which say that it is booked
    service: str | None
    further_services: str | None
    subject: tuple[str, ...]  # the fields that say what the visit is for
    details: tuple[str, ...]  # those of them that elo asks for by itself, as the price list needs
    for_whom: str | None
    species: str | None  # the detail that tells animals apart
    bands: dict[str, dict[str, Band]]  # by detail, the weights or lengths that its values cover
    band_reader: BandReader
    name: str
    phone: str
    wordings: dict[str, BookingWording]
    staff: dict[str, Resource]  # those with names, unlike the two of `staff: 2`

    @property
    def moment(self) -> tuple[str, str]:
        return self.day.path, self.time.path

    def books_at(self, stage: Stage | None) -> bool:
        return any(stage is each for each in self.booked)


@lru_cache(maxsize=256)
def form_of(tenant: Tenant) -> BookingForm | None:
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
    ends = [each for each in funnel.stages if each.succeeds]
    booked = [each for each in ends if each.books or touches(day.path, each.depends_on)]
    later = funnel.stages[funnel.stages.index(asking) :]
    service = books.service or next(_services(tenant, schedule), None)
    fallback = tenant.shared.wording.get(OWN_LANGUAGE)
    wordings = {
        language: wording
        for language, own in tenant.wordings.items()
        if (wording := own.booking or (fallback and fallback.booking))
    }
    booked = booked or [each for each in ends if each in later][:1]
    further = tenant.list_beside(service)
    roots = [path for stage in booked for path in stage.restart_on]
    subject = [path for path in tenant.fields if is_under(path, roots) and funnel.field(path)]
    for_whom = books.for_whom if books.for_whom in tenant.fields else None
    listed = tenant.settings.price_list.facts if tenant.settings.price_list else {}
    details = [path for path in (*listed, for_whom) if path and not funnel.field(path)]
    items = ITEMS if ITEMS in tenant.fields else None
    animals = tenant.booking_words.animals
    species = (path for path, fact in listed.items() if mentions(animals, ", ".join(fact.values)))
    reader = BandReader([each.measures for each in wordings.values()])
    passages = [each.text for each in tenant.passages]
    bands = {path: reader.of_values(fact.values, passages) for path, fact in listed.items()}
    return BookingForm(
        day=day,
        time=time,
        asking=asking,
        booked=tuple(booked),
        service=service,
        further_services=further,
        subject=tuple(
            dict.fromkeys([*subject, *filter(None, [service, further, items]), *details])
        ),
        details=tuple(details),
        for_whom=for_whom,
        species=next(species, None),
        bands={path: each for path, each in bands.items() if each and path in details},
        band_reader=reader,
        name=books.name,
        phone=books.phone,
        wordings=wordings,
        staff={
            code: each
            for code, each in schedule.resources.items()
            if each.is_staff and not code.startswith("staff_")
        },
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
    yield from (path for path in asked if tenant.list_beside(path))
