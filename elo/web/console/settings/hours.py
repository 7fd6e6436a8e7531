"""When the business is open, and its staff with their own hours, rotas and days off."""

from datetime import UTC, date, datetime, timedelta
from typing import Any

from fastapi import Response

from elo.configuration.editing.yaml_edits import BLANK
from elo.configuration.yaml_files import Place
from elo.domain.incoming import Refused
from elo.domain.scheduling.entries import ResourceSettings
from elo.domain.scheduling.parsing import WEEKDAYS, DatedHours, length_of, rota_pattern_of
from elo.domain.scheduling.schedule import Schedule
from elo.domain.text.templates import ANY_LANGUAGE, in_language
from elo.domain.text.translatable import Translatable
from elo.store.database import NotFound
from elo.web.console.faults import Checks
from elo.web.console.language import _, language
from elo.web.console.pages import page, see
from elo.web.console.routing import owners_router
from elo.web.console.settings import hours_fields as fields
from elo.web.console.settings.differences import about, notice_in_words
from elo.web.console.settings.edits import Edit, Editing, blaming

router = owners_router()

MOST_TICKS = 200  # services that a form lists
_LONGEST_NAME = 80
_NOTICES = [timedelta(hours=each) for each in (0, 0.5, 1, 2, 4, 12, 24, 48)]
_NO_HOURS = ((),) * 7


@router.get("/{tenant}/settings/hours")
def show_hours(edit: Editing) -> Response:
    schedule = _schedule(edit)
    notices = {each: notice_in_words(each) for each in sorted({*_NOTICES, schedule.notice})}
    return _page(edit, "hours", schedule, state=_hours_of(schedule), notices=notices)


@router.post("/{tenant}/settings/hours")
def change_hours(edit: Editing) -> Response:
    schedule = _schedule(edit)
    edit.require_seen(_hours_of(schedule))
    _put_working_time(edit, ("schedule",), schedule)
    if not any(fields.week_in(edit.form, "hours")):
        raise Refused("hours-0", _("no day is open"))
    if edit.text("notice") and fields.read(edit.form, "notice", length_of) != schedule.notice:
        edit.draft.put(("schedule", "notice"), edit.text("notice"))
    blame = blaming(hours="hours-0", breaks="breaks-0", notice="notice")
    edit.save(Translatable("changed the hours"), blame)
    return see(f"{edit.visit.base}/settings/hours")


@router.get("/{tenant}/settings/staff")
def list_staff(edit: Editing) -> Response:
    schedule = _schedule(edit)
    staff = [
        (code, schedule.resources[code].name(language()), [*about(schedule, member)])
        for code, member in schedule.staff.items()
    ]
    return page(edit.visit, "settings/staff", staff=staff)


@router.get("/{tenant}/settings/member")
def show_member(edit: Editing, code: str = "") -> Response:
    """Without a code, the form is for a new one."""
    member, schedule = _member(edit, code), _schedule(edit)
    services = {each: schedule.service(each).name(language()) for each in _tickable(schedule)}
    name = _name_of(member)
    return _page(edit, "member", member, code=code, name=name, services=services)


@router.post("/{tenant}/settings/member")
def change_member(edit: Editing, code: str = "") -> Response:
    member, schedule = _member(edit, code), _schedule(edit)
    edit.require_seen(member.as_json())
    _give_staff_a_line_each(edit, schedule)
    if "remove" in edit.form and code:
        edit.draft.put(("schedule", "staff", code), None)
    else:
        _put_member(edit, schedule, code, member)
    blame = blaming(rota="rota", hours="hours-0", breaks="breaks-0", name="name")
    edit.save(Translatable("changed the staff"), blame)
    return see(f"{edit.visit.base}/settings/staff")


def name_in(typed: str, field: str) -> str:
    """A member of staff's name may be a template in the files, so a typed one has no braces."""
    name = " ".join(typed.split())
    if len(name) > _LONGEST_NAME or "{" in name or not any(map(str.isalpha, name)):
        cause = _("a name has letters, no braces and at most %(n)s characters", n=_LONGEST_NAME)
        raise Refused(field, cause)
    return name


def _put_member(edit: Edit, schedule: Schedule, code: str, member: ResourceSettings) -> None:
    name = name_in(edit.text("name"), "name")
    others = (each for each in schedule.resources.values() if each.code != code)
    if any(name.lower() in (each.code, each.name(language()).lower()) for each in others):
        raise Refused("name", _("somebody else has this name"))
    place = ("schedule", "staff", code or name)
    if not code:
        edit.draft.put(place, BLANK)
    elif name != _name_of(member):  # the key stays, since appointments hold it
        is_one = not member.name or ANY_LANGUAGE in member.name
        edit.draft.put((*place, "name") if is_one else (*place, "name", language()), name)
    _put_working_time(edit, place, member)
    rota = None
    if edit.text("rota"):
        pattern = "/".join(map(str, fields.read(edit.form, "rota", rota_pattern_of)))
        rota = {"pattern": pattern, "from": fields.read(edit.form, "rota-from", _day_of)}
    if rota != (member.rota and member.rota.as_json()):
        edit.draft.put((*place, "rota"), rota)
    ticked = {value for field, value in edit.form.items() if field.startswith("does-")}
    if (listed := _tickable(schedule)) and ticked != {*member.does}:
        edit.draft.put((*place, "does"), [each for each in listed if each in ticked] or None)


def _put_working_time(edit: Edit, place: Place, old: Schedule | ResourceSettings) -> None:
    """Writes only what differs, so that the rest stays as its author wrote it."""
    checks = Checks()
    for key in ("hours", "breaks"):
        with checks.part():
            if (week := fields.week_in(edit.form, key)) != (getattr(old, key) or _NO_HOURS):
                edit.draft.put((*place, key), fields.week_as_yaml(week))
    past = [each for each in _dated(old) if each.last < _today(edit)]
    with checks.part():
        dated = {*past, *fields.dates_in(edit.form)}
    checks.require_passed()
    own_hours = {each for each in dated if each.spans or each in old.hours_on}
    days_off = {(each.first, each.last) for each in dated - own_hours}
    weekdays = tuple(n for n in range(1, 8) if f"off-{n}" in edit.form)
    if (weekdays, days_off) != (old.days_off.weekdays, {*old.days_off.dates}):
        written = [WEEKDAYS[n - 1] for n in weekdays]
        written += [fields.dates_as_yaml(*each) for each in sorted(days_off)]
        edit.draft.put((*place, "days_off"), written or None)
    if own_hours != {*old.hours_on}:
        hours_on = {
            fields.dates_as_yaml(a, b): fields.spans_as_yaml(s) for a, b, s in sorted(own_hours)
        }
        edit.draft.put((*place, "hours_on"), hours_on or None)


def _give_staff_a_line_each(edit: Edit, schedule: Schedule) -> None:
    """`staff: 2` and `staff: [Anna, Boris]` have no place for one member's settings."""
    if schedule.staff and not edit.draft.is_mapping(("schedule", "staff")):
        names = {code: _name_of(member) for code, member in schedule.staff.items()}
        keys = (name if name.lower() == code else code for code, name in names.items())
        edit.draft.put(("schedule", "staff"), dict.fromkeys(keys, BLANK))


def _page(edit: Edit, template: str, whose: Schedule | ResourceSettings, **names: Any) -> Response:
    coming = [each for each in _dated(whose) if each.last >= _today(edit)]
    return page(edit.visit, f"settings/{template}", whose=whose, dated=coming, **names)


def _dated(whose: Schedule | ResourceSettings) -> list[DatedHours]:
    return sorted([*(DatedHours(*days, ()) for days in whose.days_off.dates), *whose.hours_on])


def _hours_of(schedule: Schedule) -> object:
    return schedule.model_dump(
        mode="json", include={"hours", "breaks", "days_off", "hours_on", "notice"}
    )


def _schedule(edit: Edit) -> Schedule:
    if not edit.tenant.settings.schedule:
        raise NotFound("tenant", _("this business keeps no diary"))
    return edit.tenant.settings.schedule


def _member(edit: Edit, code: str) -> ResourceSettings:
    if code and code not in _schedule(edit).staff:
        raise NotFound("code", _("there is no such member of staff"))
    return _schedule(edit).staff.get(code, ResourceSettings())


def _name_of(member: ResourceSettings) -> str:
    return in_language(member.name, language()) if member.name else ""


def _tickable(schedule: Schedule) -> list[str]:
    return [*schedule.services] if len(schedule.services) <= MOST_TICKS else []


def _today(edit: Edit) -> date:
    return edit.tenant.local(datetime.now(UTC)).date()


def _day_of(written: str) -> str:
    try:
        return date.fromisoformat(written).isoformat()
    except ValueError:
        raise ValueError(_("this is not a day")) from None
