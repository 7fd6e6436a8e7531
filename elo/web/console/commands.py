"""What a customer's message was taken to mean, in an owner's words."""

from collections.abc import Iterator
from datetime import time
from typing import Any

from elo.domain.catalog.booking_form import form_of
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog import commands as c
from elo.domain.dialog.state import DialogState, label_of, shown
from elo.domain.facts.when import Day, Hours, When
from elo.domain.text.translatable import Translatable
from elo.web.console.language import _, clock, day, language, translated
from elo.web.console.names import named

_PLAIN: dict[type, Translatable] = {
    c.Yes: Translatable("says yes"),
    c.No: Translatable("says no"),
    c.Later: Translatable("not for now"),
    c.Hold: Translatable("needs a moment"),
    c.OtherOptions: Translatable("wants other options"),
    c.VisitFor: Translatable("books for somebody else"),
    c.AnotherVisit: Translatable("has another request"),
    c.JoinWaitingList: Translatable("wants to be on the waiting list"),
    c.ShowWaitingList: Translatable("asks about their place on the waiting list"),
    c.LeaveWaitingList: Translatable("wants to leave the waiting list"),
    c.PassOver: Translatable("goes on waiting"),
    c.Move: Translatable("wants to move a visit"),
    c.Cancel: Translatable("wants to cancel"),
    c.Show: Translatable("asks about their visit"),
    c.Keep: Translatable("keeps it as it is"),
    c.RefuseInvitations: Translatable("wants no invitations"),
    c.Remark: Translatable("a remark for the staff"),
}
_BY_CODE = {
    "late": Translatable("is running late"),
    "coming": Translatable("is coming"),
    "cannot_come": Translatable("cannot come"),
    "person": Translatable("asks for a person"),
    "urgent": Translatable("needs urgent help"),
    "complaint": Translatable("complains"),
    "restart": Translatable("wants to start over"),
    "cancel": _PLAIN[c.Cancel],
    "agree": _PLAIN[c.Yes],
    "decline": _PLAIN[c.No],
    "series": Translatable("wants a series of visits"),
    "media": Translatable("sent a file"),
    "voice": Translatable("sent a voice message"),
    "greeting": Translatable("greets"),
    "thanks": Translatable("thanks"),
    "chat": Translatable("small talk"),
    "soonest": Translatable("as early as possible"),
    "latest": Translatable("as late as possible"),
    "earlier": Translatable("earlier"),
    "later": Translatable("later"),
}


def meaning_of(tenant: Tenant, command: c.Command) -> str:
    match command:
        case c.Set() | c.Add() | c.Drop() | c.Unusable() | c.Reopen():
            return _of_a_field(tenant, command)
        case c.Pick(number=number):
            return _("picks option %(number)s", number=number)
        case c.AnswerCheckpoint(option=option):
            return _("picks “%(option)s”", option=named(option))
        case c.Prefer():
            return _of_a_wish(tenant, command)
        case c.Tell(news=code) | c.Call(code=code) | c.Unsupported(what=code):
            return _by_code(code)
        case c.SmallTalk(kind=kind):
            return _by_code(kind)
        case c.Ask(prices=prices):
            return _("asks about prices") if prices else _("asks a question")
        case c.Unread(words=words):
            return _("not understood: “%(words)s”", words=words)
    return translated(_PLAIN[type(command)])


def _by_code(code: str) -> str:
    return translated(_BY_CODE[code]) if code in _BY_CODE else named(code)


def _of_a_field(tenant: Tenant, command: c.Set | c.Add | c.Drop | c.Unusable | c.Reopen) -> str:
    """The field may have left the configuration since the turn."""
    path, state = command.path, DialogState()
    label = label_of(tenant, state, path, language()) if path in tenant.details else path

    def show(value: Any) -> str:
        return shown(tenant, state, path, value, language()) or "—"

    match command:
        case c.Set(value=True):
            return label
        case c.Set(value=value):
            return f"{label}: {show(value)}"
        case c.Add(value=value):
            return _("adds %(value)s", value=show(value))
        case c.Drop(value=value):
            return _("drops %(value)s", value=show(value))
        case c.Unusable():
            return _("%(label)s: cannot be used", label=label)
    return _("wants to change the %(label)s", label=label)


def _of_a_wish(tenant: Tenant, wish: c.Prefer) -> str:
    staff = form.staff if (form := form_of(tenant)) else {}

    def names(codes: tuple[str, ...]) -> str:
        return " / ".join(staff[code].name(language()) if code in staff else code for code in codes)

    parts = [*_parts_of(wish.when)]
    if wish.staff is not None:
        parts.append(
            _("with %(names)s", names=names(wish.staff)) if wish.staff else _("with anybody")
        )
    if wish.not_staff:
        parts.append(_("not with %(names)s", names=names(wish.not_staff)))
    if wish.wants_other_staff:
        parts.append(_("with somebody else"))
    what = _("asks for free times") if wish.asks_for_times else _("wants a visit")
    return f"{what}: {', '.join(parts)}" if parts else what


def _parts_of(when: When) -> Iterator[str]:
    if when.days:
        yield " / ".join(map(_day, when.days))
    if when.first_day:
        yield _("from %(day)s", day=when.first_day)
    if when.last_day:
        yield _("until %(day)s", day=when.last_day)
    if when.days_on is not None:
        yield _("%(days)s d", days=f"{when.days_on:+}") if when.days_on else _("the same day")
    if when.is_another_day:
        yield _("another day")
    if when.times or when.hours:
        yield " / ".join([*map(clock, when.times), *map(_hours, when.hours)])
    if when.minutes_on is not None:
        shift = f"{when.minutes_on:+}"
        yield _("%(minutes)s min", minutes=shift) if when.minutes_on else _("the same time")
    if when.is_right_after:
        yield _("right afterwards")
    if when.done_by:
        yield _("done by %(time)s", time=clock(when.done_by))
    yield from map(_by_code, filter(None, (when.order, when.direction)))
    yield from (_("not %(when)s", when=" ".join(_parts_of(each))) for each in when.refused)


def _day(said: Day) -> str:
    """Shows no more than was said, since which Tuesday it is depends on the conversation."""
    return day(said.on, {"date": "MMMEd", "weekday": "E", "number": "d"}[said.said])


def _hours(hours: Hours) -> str:
    if hours.start == time.min:
        return _("before %(time)s", time=clock(hours.end))
    if hours.end >= time(23, 59):
        return _("after %(time)s", time=clock(hours.start))
    return f"{clock(hours.start)}–{clock(hours.end)}"
