"""What an edit brings about that its owner may not expect. Each is said once, when it is new."""

from collections.abc import Iterator
from datetime import timedelta

from elo.configuration import snapshots
from elo.configuration.editing.drafts import Draft
from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling.entries import ResourceSettings
from elo.domain.scheduling.parsing import DAY, Span
from elo.domain.scheduling.schedule import Schedule
from elo.domain.text import display
from elo.domain.text.templates import in_language
from elo.web.console.language import _, language, spans_in_words
from elo.web.console.settings.price_grid import grid_of, notes_in

_MOST_NAMED = 10


def cautions(before: Tenant | None, after: Tenant, draft: Draft) -> Iterator[str]:
    notes = _notes(after, draft.files) - _notes(before, draft.original)
    for heading in sorted({heading for heading, _text in notes}):
        yield _("Customers do not see the column “%(heading)s”.", heading=heading)
    known = _untimed(before)
    if (schedule := after.settings.schedule) and (
        names := [name for code, name in _untimed(after).items() if code not in known]
    ):
        yield _(
            "No length is given, so %(length)s is booked for: %(names)s.",
            length=display.length(schedule.length // timedelta(minutes=1), language()),
            names=", ".join(names[:_MOST_NAMED]) + ("…" if names[_MOST_NAMED:] else ""),
        )
    for span in sorted(_overnight(after) - _overnight(before)):
        yield _("%(hours)s runs overnight, into the next day.", hours=spans_in_words([span]))


def _notes(tenant: Tenant | None, files: snapshots.Files) -> set[tuple[str, str]]:
    if not tenant or not (listed := tenant.settings.price_list) or listed.is_from_data:
        return set()
    return notes_in(grid_of(tenant, listed, files))


def _untimed(tenant: Tenant | None) -> dict[str, str]:
    """Returns the names, by their codes, of the services that take the schedule's usual length."""
    if not (tenant and tenant.settings.price_list and (schedule := tenant.settings.schedule)):
        return {}
    return {
        code: in_language(service.names, language())
        for code, service in tenant.settings.price_list.services.items()
        if not any(row.minutes for row in service.rows)
        and not (code in schedule.services and schedule.services[code].length)
    }


def _overnight(tenant: Tenant | None) -> set[Span]:
    if not (tenant and (schedule := tenant.settings.schedule)):
        return set()
    everybody: list[Schedule | ResourceSettings] = [schedule, *schedule.staff.values()]
    days = [day for whose in everybody for day in whose.hours or ()]
    days += [dated.spans for whose in everybody for dated in whose.hours_on]
    return {span for day in days for span in day if span.end > DAY}
