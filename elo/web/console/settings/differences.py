"""What differs between two readings of a business's files, in an owner's words."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from elo.domain.catalog.knowledge import title_of
from elo.domain.catalog.tenant import Tenant
from elo.domain.prices.price_list import Row
from elo.domain.scheduling.entries import ResourceSettings
from elo.domain.scheduling.schedule import Schedule
from elo.domain.text import display
from elo.domain.text.templates import in_language
from elo.store.acts import Change
from elo.web.console.language import LANGUAGES, _, day, language, spans_in_words, speaking, weekdays

MOST_SHOWN = 300

Lines = Iterator[tuple[str, str]]
"""Labels with their values."""


def differences(
    before: Tenant | None, after: Tenant, shows_all: str = "", parts: Sequence[str] = ()
) -> list[Change]:
    """Compares the named parts, or all. Of the part `shows_all`, unchanged lines are listed too."""
    changes = []
    for name in parts or _PARTS:
        part = _PARTS[name]
        old, new = _joined(part(before)) if before else {}, _joined(part(after))
        if not before:
            new.pop(_("The chat's colour"), None)  # nobody has chosen it yet
        for label in new | old:
            if old.get(label) != new.get(label):
                now = new.get(label, _("removed"))
                changes.append(Change(label=label, before=old.get(label), after=now))
            elif name == shows_all:
                changes.append(Change(label=label, before=None, after=new[label]))
    if (more := len(changes) - MOST_SHOWN) > 0:
        changes[MOST_SHOWN:] = [Change(label=_("Further lines"), before=None, after=str(more))]
    return changes


def in_each_language(before: Tenant | None, after: Tenant) -> list[Change]:
    """Returns the differences for the history, which may be read in another language."""
    changes = []
    for code in LANGUAGES:
        with speaking(code):
            changes += [c.model_copy(update={"language": code}) for c in differences(before, after)]
    return changes


def _joined(lines: Lines) -> dict[str, str]:
    values: dict[str, list[str]] = {}
    for label, value in lines:
        if value:
            values.setdefault(label, []).append(value)
    return {label: "\n".join(each) for label, each in values.items()}


def _business(tenant: Tenant) -> Lines:
    yield _("The business's name"), tenant.title
    yield _("Time zone"), tenant.settings.timezone
    if web := tenant.settings.web_chat:
        yield _("The chat's colour"), web.colour
        yield _("The chat page"), _("open to anybody with the link") if web.page else ""
        yield _("Sites"), ", ".join(web.origins)


def _prices(tenant: Tenant) -> Lines:
    if not (price_list := tenant.settings.price_list):
        return
    for service in price_list.services.values():
        name = in_language(service.names, language())
        for row in service.rows:
            facts = ", ".join(" / ".join(values) for values in row.when.values())
            yield f"{name} ({facts})" if facts else name, _terms(row, price_list.currency)
        others = dict.fromkeys([*service.names.values(), *service.words])
        yield _("%(name)s, also called", name=name), ", ".join(n for n in others if n != name)


def _terms(row: Row, currency: str) -> str:
    if not row.price:
        price = _("on request")
    else:
        ends = dict.fromkeys(each for each in (row.price.low, row.price.high) if each is not None)
        price = "–".join(display.money(each, currency, language()) for each in ends)
        price = _("from %(price)s", price=price) if row.price.high is None else price
    price = f"{price} {row.per}" if row.per else price
    return f"{price}, {display.length(row.minutes, language())}" if row.minutes else price


def _schedule(tenant: Tenant) -> Lines:
    if not (schedule := tenant.settings.schedule):
        return
    yield from _working_time(schedule)
    yield _("Notice to book"), notice_in_words(schedule.notice) if schedule.notice else ""
    yield _("Staff"), ", ".join(schedule.names_of(schedule.staff, language()))
    for code, member in schedule.staff.items():
        name = schedule.resources[code].name(language())
        yield from ((f"{name} · {label}", value) for label, value in about(schedule, member))


def notice_in_words(notice: timedelta) -> str:
    return display.length(notice // timedelta(minutes=1), language()) or _("no notice")


def about(schedule: Schedule, member: ResourceSettings) -> Lines:
    """Describes what a member of staff has of their own."""
    yield from _working_time(member)
    if rota := member.rota:
        pattern = "/".join(map(str, rota.pattern))
        yield _("Rota"), f"{pattern}, {_('since %(day)s', day=day(rota.first_day, 'yMMMd'))}"
    yield _("Services"), ", ".join(schedule.service(code).name(language()) for code in member.does)


def _working_time(whose: Schedule | ResourceSettings) -> Lines:
    days = [name.capitalize() for name in weekdays("wide")]
    for name, spans in zip(days, whose.hours or (), strict=False):
        yield name, spans_in_words(spans) or _("closed")
    for name, spans in zip(days, whose.breaks or (), strict=False):
        yield _("%(day)s, break", day=name), spans_in_words(spans)
    yield _("Days off each week"), ", ".join(weekdays()[n - 1] for n in whose.days_off.weekdays)
    for first, last in whose.days_off.dates:
        yield _dates(first, last), _("day off")
    for first, last, spans in whose.hours_on:
        yield _dates(first, last), spans_in_words(spans) or _("day off")


def _dates(first: date, last: date) -> str:
    return " – ".join(day(each, "yMMMd") for each in dict.fromkeys([first, last]))


def _answers(tenant: Tenant) -> Lines:
    for entry in tenant.settings.faq:
        for code, answer in entry.answer.items():
            yield f"{title_of(entry)} ({code})".removesuffix(" (*)"), answer
    for file in tenant.settings.knowledge:
        for passage in file.passages:
            yield passage.title, passage.text
            yield _("%(name)s, also asked as", name=passage.title), "\n".join(passage.questions[1:])
    for title, questions in tenant.settings.more_questions.items():
        yield from ((each, _("answered by “%(title)s”", title=title)) for each in questions)


_PARTS = {"business": _business, "prices": _prices, "schedule": _schedule, "answers": _answers}
