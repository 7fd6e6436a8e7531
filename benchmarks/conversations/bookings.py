"""People's own words at each moment of a booking. The folder's SOURCES.md has the format."""

import json
from collections.abc import Iterator
from datetime import date, datetime
from pathlib import Path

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

_ANSWERS = {"address": "7 Example Road", "phone": "555-0100"}
_CUSTOMER = {SERVICE: "a consultation", NAME: "Robin Clarke", PHONE: "+1 415 555 0134"}
_NOT_UNDERSTOOD = ("didn't catch", "didn't follow")


def play_all(file: Path, folder: Path, mode: ExtractionMode) -> Iterator[Played]:
    tenant = tenant_in(folder, "doctors" if file.stem == "star" else "practice")
    for line in file.read_text("utf-8").splitlines():
        case = json.loads(line)
        now = datetime.fromisoformat(case.get("sent_at", "2030-03-01T07:00:00Z"))
        customer = Customer(tenant, now, mode)
        yield Played(case["dialogue"], case["kind"], _play(customer, case), customer)


def _play(customer: Customer, case: Json) -> Verdict:
    kind, before, gives = case["kind"], case["before"], case["gives"]
    _lead_up(customer, kind, before)
    customer.transcript.append("-")
    reply = customer.say(case["text"])
    wanted = {"date": case.get("day", "2030-03-12"), "time": "11:00"} | before | gives
    fallbacks = {DAY: ("date", _in_words(wanted["date"])), TIME: ("time", wanted["time"])}
    open_facts = {p: words for p, (key, words) in fallbacks.items() if key not in before | gives}
    known = {
        path: words for path, words in _CUSTOMER.items() if path != NAME or "name" not in gives
    }
    customer.go_on(known | open_facts)

    diary = customer.diary
    if kind == "decline":
        return (
            "wrong" if diary else "right" if customer.chat.state.stage == "cancelled" else "missed"
        )
    if not diary:
        return "missed"
    is_at = [f"{each.start:%Y-%m-%d %H:%M}" for each in diary] == [
        f"{wanted['date']} {wanted['time']}"
    ]
    staff = gives.get("staff", "").lower()
    if not is_at or not any(staff in code for code in diary[0].resources):
        return "wrong"
    holds = (
        gives.get("name", "").lower() in (diary[0].name or "").lower()
        and all(_ANSWERS[each] in reply for each in case["asks"])
        and not any(words in reply for words in _NOT_UNDERSTOOD)
        and customer.chat.state.mode == "bot"
    )
    return "right" if holds else "missed"


def _lead_up(customer: Customer, kind: str, before: Json) -> None:
    if kind == "opening":
        return
    customer.say("I'd like a consultation")
    if kind in ("agree", "decline"):
        return
    customer.go_on(_CUSTOMER, until=(DAY, TIME))
    if before:
        day = before.get("date") and _in_words(before["date"])
        customer.say(" at ".join(filter(None, [day, before.get("time")])))
    if kind == "after":
        customer.go_on({})


def _in_words(day: str) -> str:
    return f"{date.fromisoformat(day):%B %-d}"
