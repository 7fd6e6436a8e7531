"""Exports the days and the checklist as a calendar, and the budget as a spreadsheet."""

import csv
import io
from datetime import UTC, date, datetime, time, timedelta
from uuid import NAMESPACE_URL, uuid5

from icalendar import Calendar, Event

from elo.travel.documents.contents import day_section
from elo.travel.documents.reminders import Reminder
from elo.travel.steps.advisory import Advisory
from elo.travel.steps.budget import Budget
from elo.travel.steps.itinerary import Itinerary
from elo.travel.timing import timetable
from elo.travel.trip import Stay
from elo.travel.wording import Wording


def calendar(
    say: Wording,
    route: Advisory,
    stay: Stay,
    itinerary: Itinerary,
    to_do: list[Reminder],
    today: date,
) -> str:
    """Writes the trip as all-day events. Importing a revised plan updates them."""
    feed = Calendar()
    feed.add("prodid", "-//elo//travel planner//EN")
    feed.add("version", "2.0")

    def add(key: object, day: date, summary: str, lines: list[str]) -> Event:
        event = Event()
        event.add("uid", uuid5(NAMESPACE_URL, f"elo:{route.origin}:{route.destination}:{key}"))
        event.add("dtstamp", datetime.combine(today, time(), UTC))
        event.add("dtstart", day)
        event.add("dtend", day + timedelta(days=1))
        event.add("summary", summary)
        event.add("description", "\n".join(filter(None, lines)))
        event.add("transp", "TRANSPARENT")
        feed.add_component(event)
        return event

    for number, day in enumerate(itinerary.days, 1):
        section, summary = day_section(say, day, number), say("day.summary", day=day, number=number)
        event = add(day.day, day.day, summary, [section.aside, *section.lines])
        if not day.is_on_the_way:
            event.add("location", say.name(route.destination.name))
    times = timetable(route.origin, route.destination, stay.sets_out, stay.end)
    if times.is_home.date() > stay.end and not times.is_impossible:
        add("home", times.is_home.date(), say("day.home"), [say("assumed_times")])
    for reminder in to_do:
        add(reminder.name, reminder.due, say("day.reminder", reminder=reminder), reminder.lines)
    return str(feed.to_ical(), "utf-8")


def spreadsheet(say: Wording, budget: Budget) -> str:
    """Writes the budget as CSV. It has none of the customer's text, so no cell is a formula."""
    sheet = io.StringIO()
    sheet.write("\N{BYTE ORDER MARK}")  # without it, Excel garbles Cyrillic
    rows = csv.writer(sheet)
    rows.writerow(say.lines("columns.sheet"))
    for item, cost in budget.costs.items():
        figures = [cost.amount, cost.low, cost.high, ""]
        rows.writerow([say(f"costs.{item}"), *figures, budget.currency, say.source(cost.source)])
    rows.writerow(
        [say("costs.total"), budget.total, budget.low, budget.high, "", budget.currency, ""]
    )
    return sheet.getvalue()
