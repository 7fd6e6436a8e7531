"""Conversations that reach the diary through real workers."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.dialogs import Chat, new_phone
from tests.support.stack import LIGHT, Stack
from tests.support.tenants import REPAIR
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def stack(servers, delivering):
    with Stack(servers, delivering, processes=LIGHT | {"all": 2}) as started:
        yield started


def day_in(days):
    return (datetime.now(UTC) + timedelta(days=days)).date()


def held_on(stack, day):
    asked = {"tenant_id": REPAIR, "from": str(day), "to": str(day)}
    return stack.http.get("/v1/appointments", params=asked).json()["items"]


def proposed(stack, when):
    chat = Chat(stack)
    chat.say(f"iphone 13 with a cracked screen, I'm Dana, {new_phone()}")
    assert "Shall I book it?" in chat.say(f"book me for {when}")["reply"]
    return chat


def booked(stack, when):
    chat = proposed(stack, when)
    assert "you are booked" in chat.say("yes")["reply"]
    return chat


def test_of_twenty_customers_one_gets_the_last_slot_and_the_others_the_nearest(stack):
    day = day_in(10)
    booked(stack, f"{day} at 3pm")
    with ThreadPoolExecutor(20) as pool:
        chats = list(pool.map(lambda _: proposed(stack, f"{day} at 3pm"), range(20)))
        outputs = list(pool.map(lambda chat: chat.say("yes"), chats))

    (winner,) = [each for each in outputs if "you are booked" in each["reply"]]
    assert [each["dialog_id"] for each in held_on(stack, day)].count(winner["dialog_id"]) == 1
    assert len(held_on(stack, day)) == 2
    for each in (each for each in outputs if each is not winner):
        assert each["funnel"]["current_stage"] == "booking"
        times = [option.rpartition(" at ")[2] for option in each["options"]]
        assert times == ["1:30 PM", "2:00 PM", "4:00 PM"]


def test_a_reminder_follows_a_move_and_goes_with_a_cancellation(stack):
    def reminders(chat):
        return chat.sql(
            "SELECT r.due_at FROM elo_reminders r"
            " JOIN elo_appointments a ON a.id = r.appointment WHERE a.dialog = :dialog"
        )

    moved, cancelled = (booked(stack, f"{day_in(20)} at 3pm") for _ in range(2))
    (first,) = (each for each in held_on(stack, day_in(20)) if each["dialog_id"] == moved.id)
    moved.say(f"can you move it to {day_in(22)} at 5pm?")
    assert held_on(stack, day_in(22)) == []
    moved.say("yes")
    assert "Shall I cancel" in cancelled.say("cancel it")["reply"]
    cancelled.say("yes")
    (later,) = held_on(stack, day_in(22))
    assert later["id"] == first["id"]
    assert later["facts"]["booking"] == {"date": str(day_in(22)), "time": "17:00"}
    assert [f"{due.astimezone(UTC):%F %R}" for (due,) in reminders(moved)] == [
        f"{day_in(21)} 17:00"
    ]
    assert reminders(cancelled) == []

    stack.sql("UPDATE elo_reminders SET due_at = now() RETURNING 1")
    (reminder,) = eventually(lambda: moved.events("appointment_reminder"), 60)
    assert "5:00 PM" in reminder["reply"]
    moved.say("1")
    assert held_on(stack, day_in(22))[0]["is_confirmed"]
    assert cancelled.events("appointment_reminder") == []


def test_a_caller_of_the_funnel_alone_gets_only_free_times_and_nothing_is_stored(stack):
    day = day_in(30)
    _, chat = (booked(stack, f"{day} at 3pm") for _ in range(2))

    def funnel_at(time):
        context = chat.read()["context"] | {"booking": {"date": str(day), "time": time}}
        body = {"tenant_id": REPAIR, "current_stage": "booking", "context": context}
        return stack.http.post("/elo-funnel-controller-v2", json=body).json()

    assert funnel_at("15:00")["current_stage"] == "booking"
    assert [action["type"] for action in funnel_at("17:00")["actions"]] == ["book_appointment"]
    assert [each["start"][11:16] for each in held_on(stack, day)] == ["15:00", "15:00"]
