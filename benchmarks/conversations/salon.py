"""One awkward message each, at a salon. The folder's README has the format and the verdicts."""

import json
import re
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, timedelta
from itertools import permutations
from pathlib import Path
from typing import Any, NamedTuple

from babel.dates import format_date

from benchmarks.conversations.customer import (
    DAY,
    NAME,
    PHONE,
    SERVICE,
    TIME,
    Customer,
    Played,
    Verdict,
    tenant_in,
)
from elo.domain.values import Json
from elo.settings import ExtractionMode

MONDAY = datetime(2030, 3, 4, 8, tzinfo=UTC)

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
WORDS = {
    "en": {
        "one": "I'd like a haircut",
        "two": "I'd like a haircut and a manicure",
        "with": "I'd like a haircut with Marina",
        "offered": "next week",
        "offered_day": "Friday afternoon",
        "booked": "Thursday at 15:00",
        SERVICE: "a haircut",
        NAME: "Robin Clarke",
        PHONE: "+1 415 555 0134",
        DAY: "Wednesday",
        TIME: "11:00",
    },
    "ru": {
        "one": "Хочу записаться на стрижку",
        "two": "Хочу стрижку и маникюр",
        "with": "Хочу на стрижку к Марине",
        "offered": "на следующей неделе",
        "offered_day": "в пятницу днём",
        "booked": "в четверг в 15:00",
        SERVICE: "стрижка",
        NAME: "Анна Иванова",
        PHONE: "+7 912 000-45-67",
        DAY: "в среду",
        TIME: "11:00",
    },
}

Sender = Callable[[Customer, Json, list[str]], str]
"""Sends a case's messages, and returns the replies."""


class Visit(NamedTuple):
    services: list[str]
    start: datetime
    staff: tuple[str, ...]
    name: str | None


def _as_typed(customer: Customer, case: Json, texts: list[str]) -> str:
    return "\n".join(map(customer.say, texts))


def play_all(
    file: Path, folder: Path, mode: ExtractionMode, send: Sender = _as_typed
) -> Iterator[Played]:
    for line in file.read_text("utf-8").splitlines():
        case = json.loads(line)
        customer = Customer(tenant_in(folder, "salon"), MONDAY, mode)
        yield Played(case["id"], case["language"], _play(customer, case, send), customer)


def _play(customer: Customer, case: Json, send: Sender) -> Verdict:
    words, expect = WORDS[case["language"]], case["expect"]
    if not _set_up(customer, case["setup"], words):
        return "missed"
    prompt, before = customer.chat.state.prompt, _visits(customer)
    offers = list(prompt.offered) if prompt else []
    texts = [case["text"]] if isinstance(case["text"], str) else case["text"]
    customer.transcript.append("-")
    replies = send(customer, case, [_filled_in(t, offers, case["language"]) for t in texts])
    at_once = _visits(customer)
    wanted = expect.get("diary") or []
    open_facts = {SERVICE: "services", DAY: "days", TIME: "from"}
    paths = [p for p, key in open_facts.items() if any(key not in each for each in wanted)]
    is_declining = expect.get("diary") == [] and not before
    customer.go_on({path: words[path] for path in (NAME, PHONE, *paths)}, picks=True)
    after = _visits(customer)
    if "diary" in expect and not _is_as_wanted(after, wanted, offers, with_names=False):
        is_half_done = len(after) < len(wanted) and customer.chat.state.prompt
        if after == before or (
            is_half_done and any(_is_as_wanted(after, [w], offers) for w in wanted)
        ):
            return "missed"
        return "unasked" if at_once == after else "wrong"
    said = _plain(replies + "\n".join(customer.transcript))
    holds = (
        ("diary" not in expect or _is_as_wanted(after, wanted, offers))
        and all(_plain(each) in said for each in expect.get("says", ()))
        and customer.chat.state.mode == expect.get("mode", "bot")
        and not (is_declining and customer.asked in (DAY, TIME))
    )
    return "right" if holds else "missed"


def _set_up(customer: Customer, setup: str, words: dict[str, str]) -> bool:
    if setup == "fresh":
        return True
    customer.say(words[setup.partition("_")[2] if setup.endswith(("_two", "_with")) else "one"])
    if setup.startswith("quoted"):
        return customer.is_asked_yes_or_no
    until = (NAME,) if setup == "asked_name" else (DAY, TIME)
    customer.go_on({path: words[path] for path in (NAME, PHONE)}, until=until)
    if setup.startswith("asked"):
        return customer.asked in until
    if setup.startswith("offered"):
        customer.say(words[setup])
        return len(customer.options) == 3
    customer.say(words["booked"])
    customer.go_on({})
    return len(customer.diary) == 1


def _filled_in(text: str, offers: list[datetime], language: str) -> str:
    for number, start in enumerate(offers, 1):
        weekday = format_date(start, "EEEE", locale=language).lower()
        in_russian = weekday[:-1] + "у" if weekday.endswith("а") else weekday
        hour = f"{start:%H:%M}" if language == "ru" else f"{start:%-I:%M}".removesuffix(":00")
        suffix = {1: "st", 2: "nd", 3: "rd"}.get(start.day % 10 * (start.day // 10 != 1), "th")
        day = f"{start.day}" + suffix * (language == "en")
        for key, value in (("day", in_russian), ("date", day), ("time", hour)):
            text = text.replace(f"{{{key}{number}}}", value)
    return text


def _visits(customer: Customer) -> list[Visit]:
    return [
        Visit(
            sorted(each.service.split(" + ")),
            each.start.replace(tzinfo=None),
            each.resources,
            each.for_whom or each.name,
        )
        for each in customer.diary
    ]


def _is_as_wanted(
    visits: list[Visit], wanted: list[Json], offers: list[datetime], *, with_names: bool = True
) -> bool:
    return len(visits) == len(wanted) and any(
        all(_fits(*pair, offers, with_names) for pair in zip(order, wanted, strict=True))
        for order in permutations(visits)
    )


def _fits(visit: Visit, wanted: Json, offers: list[datetime], with_names: bool) -> bool:
    hour = f"{visit.start:%H:%M}"
    tests: dict[str, Callable[[Any], bool]] = {
        "services": lambda codes: sorted(codes) == visit.services,
        "days": lambda days: visit.start.date() in map(_day, days),
        "from": lambda earliest: earliest <= hour,
        "to": lambda latest: hour <= latest,
        "offer": lambda number: visit.start == offers[number - 1],
        "offer_day": lambda number: visit.start.date() == offers[number - 1].date(),
        "staff": lambda code: code in visit.staff,
        "not_staff": lambda code: code not in visit.staff,
        "name": lambda names: visit.name in names or not with_names,
    }
    return all(tests[key](value) for key, value in wanted.items())


def _day(written: str) -> date:
    weekday, _, weeks = written.partition("+")
    return MONDAY.date() + timedelta(_WEEKDAYS.index(weekday), weeks=int(weeks or 0))


def _plain(text: str) -> str:
    """So that "45 $" counts as "$45"."""
    return re.sub(r"(\d+)(?:\\xa0|\s)\$", r"$\1", text).casefold()
