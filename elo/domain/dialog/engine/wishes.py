"""Keeps what a customer has said of when and with whom, for the request that is under way."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time

from elo.domain.dialog import commands as c
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.merging import merge
from elo.domain.dialog.prompts import Wish
from elo.domain.dialog.state import Source
from elo.domain.facts.paths import value_at
from elo.domain.facts.when import Anchor, Day, When
from elo.domain.scheduling.appointments import Appointment


def of_request(draft: Draft) -> Wish:
    """The stored wish, with the day and the time that the context holds."""
    assert draft.form
    wish = draft.state.request.wish
    day, hour = (value_at(draft.state.context, path) for path in draft.form.moment)
    when = wish.when.but(days=(Day(on=date.fromisoformat(day)),)) if day else wish.when
    with suppress(ValueError):  # a tenant's own schema may let any text in
        when = when.but(times=(time.fromisoformat(str(hour)),)) if hour else when
    return wish.model_copy(update={"when": when})


def of_visit(visit: Appointment) -> Wish:
    """What a move starts from, so that it keeps whatever is not mentioned."""
    return Wish(
        when=When.at(visit.start.replace(tzinfo=None)), staff=(visit.staff,) * bool(visit.staff)
    )


def narrowed(
    draft: Draft, wish: Wish, preferences: Iterable[c.Prefer], visit: Appointment | None = None
) -> Wish:
    for each in preferences:
        older = wish.when
        if each.when.names_days and wish.missed and older.first_day == wish.missed.day:
            older = older.but(first_day=None)  # it was only where the search went on from
        when = older.narrowed(each.when, _anchor(draft, older, each.when, visit))
        staff = wish.staff if each.staff is None else each.staff
        refused = {*wish.not_staff, *each.not_staff}
        if each.wants_other_staff:
            refused |= {*wish.staff, *((*visit.resources, *visit.was_with) if visit else ())}
        refused -= set(each.staff or ())
        wish = Wish(
            when=_with_offer_completed(draft, wish.when, when, each.when),
            staff=tuple(code for code in staff if code not in refused),
            not_staff=tuple(sorted(refused)),
            missed=None if each.when.names_days else wish.missed,
        )
    return wish


def without_offered(draft: Draft, wish: Wish) -> Wish:
    """After "none of those": the days of several times, or just the one that was proposed."""
    offered = draft.open.offered if draft.open else ()
    if len(offered) == 1:
        refused, days = When.at(offered[0]), wish.when.days
    else:
        refused, days = When(days=tuple(Day(on=each.date()) for each in offered)), ()
    rest = wish.when.narrowed(When(refused=(refused,)), Anchor(draft.now.date()))
    return wish.model_copy(update={"when": rest.but(days=days or rest.days, near=None)})


def keep(draft: Draft, wish: Wish, words: str = "", by: c.Reader = "rule") -> None:
    """Stores it. A single day or time goes into the context, through the field's checks."""
    assert draft.form
    state, when = draft.state, wish.when
    values = (when.day and str(when.day), when.hour and f"{when.hour:%H:%M}")
    named = dict(zip(draft.form.moment, values, strict=True))
    for path, value in named.items():
        if value_at(state.context, path) not in (None, value):
            state.put(path, None)
            draft.changed.append(path)
    facts = [c.Set(path=path, value=v, words=words, by=by) for path, v in named.items() if v]
    merged = merge(draft.tenant, state, facts, draft.now, draft.seq)
    draft.changed += merged.changed + merged.cleared
    draft.merged.refusals |= merged.refusals
    draft.lines += merged.refusals.values()
    day_path, time_path = draft.form.moment
    if day_path in merged.refusals:
        wish = wish.model_copy(update={"missed": when})
    if when.day:
        first_day = when.day if day_path in merged.refusals else when.first_day
        when = when.but(days=(), first_day=first_day)
    if when.hour:
        when = when.but(times=(), near=when.hour if time_path in merged.refusals else None)
    state.request.wish = wish.model_copy(update={"when": when})


def put_moment(draft: Draft, start: datetime | None) -> None:
    """Makes the context say what the diary does."""
    assert draft.form
    values = (str(start.date()), f"{start:%H:%M}") if start else (None, None)
    for path, value in zip(draft.form.moment, values, strict=True):
        if value_at(draft.state.context, path) != value:
            draft.state.put(path, value, Source(by="api") if value else None)


def _anchor(draft: Draft, older: When, newer: When, visit: Appointment | None) -> Anchor:
    """The time last spoken of; or, for "straight after", the customer's other appointment."""
    today = draft.tenant.local(draft.now).date()
    is_same_talk = draft.open and draft.open.visit == (visit.id if visit else None)
    offered = draft.open.offered if draft.open and is_same_talk else ()
    hour = older.hour or older.near
    start = datetime.combine(older.day, hour) if older.day and hour else None
    is_relative = newer.is_right_after or (newer.days_on, newer.minutes_on) != (None, None)
    other = visit or (next(reversed(draft.standing), None) if is_relative else None)
    if other and (newer.is_right_after or not start):
        start, end = (each.replace(tzinfo=None) for each in (other.start, other.end))
        return Anchor(today, start, end, offered)
    return Anchor(today, start, None, offered)


def _with_offer_completed(draft: Draft, older: When, when: When, newer: When) -> When:
    """ "The 3pm" and "the Tuesday one" name the one offered time that fits them."""
    offered = draft.open.offered if draft.open else ()
    is_named = newer.hour or (newer.day and older.names_days and not older.day)
    fitting = [each for each in offered if when.allows(each, each)]
    if is_named and len(fitting) == 1 and len(offered) > 1:
        return when.but(days=When.at(fitting[0]).days, times=(fitting[0].time(),))
    return when
