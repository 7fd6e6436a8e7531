"""Dates counted from another: "in two weeks", "the Friday before Easter"."""

from datetime import date, timedelta

from elo.extraction.rules.grammar.days import Day, in_week_of
from elo.extraction.rules.grammar.forms import Grammar, Match
from elo.extraction.rules.grammar.tokens import Tags

OFFSETS = Grammar()


def _anchor(match: Match) -> date | None:
    day = match["date"]
    return day.next_from(match.today) if day else match.today


@OFFSETS.form(
    *(
        form
        for core in (
            "hence about? span",
            "hence? span after now",
            "hence? span after date",
            "span before date",
            "span ago",
        )
        for form in (core, f"on_day=date comma? {core}", f"{core} on on_day=date")
    )
)
def _offset(match: Match) -> Tags | None:
    """As in "in two weeks", "3 days after Christmas" and "Friday in two weeks"."""
    anchor = _anchor(match)
    # "for 3 days from Monday" is a period.
    is_period = "after" in match and "for" in match.before and "now" not in match
    if "bound" in match.before:
        return {"rough": True}
    if anchor is None or is_period or "longer_by" in match.slots["span"]:
        return None
    if "after" in match and match.slots["span"]["span_unit"] == "night":
        return None
    day = match["span"].after(anchor, -1 if "before" in match or "ago" in match else 1)
    if "on_day" in match:
        named = match.slots["on_day"]["date"]
        if named != Day(weekday=named.weekday):
            return None
        day = in_week_of(day, named.weekday)
    if "hence" in match and "after" not in match and "on_day" not in match:
        return {"date": Day.of(day), "in_span": match["span"]}
    return {"date": Day.of(day)}


@OFFSETS.form("hence about? minutes", "hence? minutes after now")
def _minutes_from_now(match: Match) -> Tags:
    return {**match.slots["minutes"].tags, "from_now": True}


@OFFSETS.form("span date")
def _weeks_today(match: Match) -> Tags | None:
    """The British "a fortnight today" and "two weeks Friday"."""
    anchor, unit = _anchor(match), match.slots["span"]["span_unit"]
    is_near = anchor and (anchor - match.today).days in range(7) and unit in ("week", "fortnight")
    if not (anchor and is_near) or match.before.has("for", "hence"):
        return None
    shaky = {} if match["date"].day else {"shaky": True}
    return {"date": Day.of(match["span"].after(anchor)), **shaky}


@OFFSETS.form("uncounted on date", "date unit")
def _a_week_on(match: Match) -> Tags | None:
    """The British "a week on Friday" and "tomorrow week"."""
    anchor = _anchor(match)
    length = match.slots.get("uncounted") or match.slots["unit"]
    is_week = "week_on" in length or (length.tags.get("span_unit") == "week" and not length.text)
    is_near = anchor and (anchor - match.today).days in range(7)
    if not (anchor and is_near and is_week) or match.before.has("for", "hence"):
        return None
    return {"date": Day.of(anchor + timedelta(weeks=1))}


@OFFSETS.form("named=date after|before date", "the? unit after|before date")
def _next_to(match: Match) -> Tags | None:
    """As in "the day after Christmas" and "the Friday before Easter"."""
    anchor, sign = _anchor(match), -1 if "before" in match.slots["after"] else 1
    if anchor is None or "since" in match.slots["after"]:
        return None
    if "unit" in match:
        return (
            {"date": Day.of(anchor + timedelta(sign))}
            if match["unit"] == "day"
            else {"rough": True}
        )
    named = match.slots["named"]["date"]
    if named != Day(weekday=named.weekday):
        return None
    days = (sign * (named.weekday - anchor.weekday()) - 1) % 7 + 1
    return {"date": Day.of(anchor + timedelta(sign * days))}


@OFFSETS.form("first=date comma? date")
def _said_twice(match: Match) -> Tags | None:
    """As in "June 5 (Saturday)" and "tomorrow the 12th": the more exact one stands."""
    first, second = match.slots["first"], match.slots["date"]
    days = [token["date"].next_from(match.today) for token in (first, second)]
    if first["date"].day and second["date"] == Day(weekday=second["date"].weekday):
        is_agreed = days[0] and days[0].weekday() == second["date"].weekday
        if is_agreed or "stop" in match.after:
            return {"date": first["date"]._replace(weekday=second["date"].weekday)}
    if days[0] == days[1]:
        return {"date": second["date"] if second["date"].month else first["date"]}
    return None
