"""Every messenger alike, against a stub of its API, on real processes."""

import json
import re
from contextlib import ExitStack

import pytest
import sqlalchemy

from elo.store.schema import metadata
from tests.support.http import Reply
from tests.support.messengers.base import ACCOUNTS, SECRET, Customer, call
from tests.support.tenants import shipped
from tests.support.waiting import eventually

from .chats import (
    POLLED,
    breakages,
    delivery_of,
    dialog_of,
    free_day,
    request_to_book,
    said_in,
)

TOO_DEAR = "2 adults from Charlotte to Salt Lake City on December 5 for two weeks, $2000"
STALE = shipped("repair").wordings["en"].stale_button


@pytest.fixture
def customer(messenger, shop):
    return Customer(messenger)


def test_a_booking_survives_forgery_repeats_a_429_and_an_outage(shop, messenger, customer):
    request = request_to_book()
    chat, first = dialog_of(shop, customer), customer.update("text", request)
    forged = [messenger.post("repair", first, secret) for secret in ("", "guess")]
    assert [each.status_code for each in forged] == [401, 401]
    assert chat.route().status_code == 404

    customer.troubles += [messenger.too_many, None, Reply(502, body="<html>")]
    day = free_day()
    said = [request, f"{day:%B} {day.day} at 11am", "yes"]
    for update in (first, *(customer.update("text", text) for text in said[1:])):
        customer.deliver(update)
        customer.deliver(update)

    assert said_in(chat, 3) == said
    assert delivery_of(chat, "sent")["cause"] is None
    dialog = chat.read()
    assert (dialog["stage"], dialog["mode"]) == ("booked", "bot")
    assert dialog["context"]["booking"]["date"] == day.isoformat()
    assert customer.texts(3) == [turn["reply"] for turn in dialog["turns"]]
    assert not customer.troubles

    customer.send("please cancel my booking")
    question = customer.messages(4)[-1]
    customer.pick(question, 0) if question.buttons else customer.send("yes")
    assert chat.settled(5)["stage"] != "booked"
    if question.buttons:
        customer.pick(question, 1)
        eventually(lambda: STALE in [*messenger.notices[customer.chat], *customer.texts(5)])
        assert len(chat.read()["turns"]) == 5


def test_bookings_go_on_after_the_worker_is_killed_while_it_sends(shop, stubs):
    customers = [Customer(stub) for stub in stubs.values()]
    for customer in customers:
        customer.troubles.append(Reply(delay=60, hang_up=True))
        customer.send(request_to_book())
    eventually(lambda: not any(customer.troubles for customer in customers))
    shop.kill("all")
    for customer in customers:
        day = free_day()
        customer.send(f"{day:%B} {day.day} at 11am")
        customer.send("yes")
    shop.start("all")
    for customer in customers:
        dialog = dialog_of(shop, customer).settled(3)
        assert dialog["stage"] == "booked"
        assert customer.texts(3) == [turn["reply"] for turn in dialog["turns"]]


def test_a_killed_poller_has_confirmed_only_what_is_stored(shop, stubs):
    customers = [Customer(stubs[name], "garage") for name in POLLED]
    for customer in customers:
        customer.send("hello")
    for customer in customers:
        customer.messages(1)
    is_stalled = "SELECT 1 FROM pg_locks WHERE NOT granted AND mode = 'RowExclusiveLock'"
    with shop.connection() as connection:
        connection.execute(sqlalchemy.text("LOCK TABLE elo_t_dialogs IN SHARE MODE"))
        for customer in customers:
            customer.send("a Toyota Camry")
        eventually(lambda: len(shop.sql(is_stalled)) >= 3)
        shop.kill("poller")
    for customer in customers:
        customer.send("oil change")
    shop.start("poller")
    for customer in customers:
        assert said_in(dialog_of(shop, customer), 3) == ["hello", "a Toyota Camry", "oil change"]
        assert len(customer.texts(3)) == 3


def test_a_trip_is_approved_by_its_options_and_ends_in_documents(shop, messenger):
    customer = Customer(messenger, "travel")
    chat = dialog_of(shop, customer)
    customer.send(TOO_DEAR)
    for turns, name in enumerate(("budget", "suggestions"), 1):
        chat.settled(turns)
        checkpoint = chat.run()["checkpoint"]
        assert checkpoint["name"] == name
        delivery_of(chat, "sent", "events")
        effects = [each["effect"] for each in checkpoint["options"]]
        assert len(customer.received[-1].buttons) == (messenger.name != "avito") * len(effects)
        customer.pick(customer.received[-1], effects.index("approve"))
    chat.settled(3)
    documents = chat.run()["documents"]
    delivery_of(chat, "sent", "events")

    got = {each.text: each.file[1] for each in customer.received if each.file}
    links = dict(x.text.split("\n") for x in customer.received if "/documents/" in x.text)
    got |= {title: call("GET", url).content for title, url in links.items()}
    assert got == {each["title"]: shop.http.get(each["url"]).content for each in documents}
    assert chat.read()["mode"] == "bot"  # no echo of a link passed for the staff
    assert links or messenger.name not in ("avito", "whatsapp")
    for url in list(links.values())[:1]:
        longer = re.sub(r"\.(\d{10})\.", lambda found: f".{int(found[1]) + 1}.", url)
        assert [call("GET", each).status_code for each in (longer, f"{url}2")] == [401, 401]


@pytest.mark.parametrize("name", ["telegram", "avito"])
def test_a_long_reply_is_split_and_a_429_repeats_only_its_part(shop, stubs, name):
    messenger, customer = stubs[name], Customer(stubs[name])
    customer.send("hello")
    customer.messages(1)
    chat, parts = dialog_of(shop, customer), [c * (messenger.max_text * 3 // 4) for c in "ab"]
    chat.route("POST", "/takeover")
    customer.troubles += [None, messenger.too_many]
    chat.route("POST", "/reply", json={"text": "\n\n".join(parts)}).raise_for_status()
    assert customer.texts(3)[1:] == parts
    assert customer.received[2].at - customer.received[1].at >= 1  # never sooner than asked
    delivery_of(chat, "sent", "events")


def test_a_customer_out_of_reach_fails_the_message_at_once(shop, messenger, customer):
    chat = dialog_of(shop, customer)
    customer.troubles.append(messenger.unreachable)
    customer.send("hello")
    assert "answered" in delivery_of(chat, "failed")["cause"]
    assert not customer.received
    assert len(chat.sql("SELECT id FROM elo_dead_letters WHERE dialog = :dialog")) == 1


def test_a_broken_channel_is_told_of_and_its_messages_wait(shop, messenger, customer, receiver):
    chat = dialog_of(shop, customer)
    customer.troubles += [messenger.revoked]
    customer.send("hello")
    (cause,) = eventually(lambda: breakages(receiver, messenger.name))
    assert "answered" in cause
    delivery_of(chat, "sent")
    assert len(customer.received) == 1


@pytest.mark.parametrize("name", ["whatsapp", "vk", "avito"])
def test_the_bot_falls_silent_when_staff_answer_from_the_app(shop, stubs, name):
    customer = Customer(stubs[name])
    chat = dialog_of(shop, customer)
    customer.send("hello")
    (greeting,) = customer.texts(1)
    if name == "vk":  # Avito's stub echoes by itself
        customer.deliver(customer.update("echo", greeting))
    assert delivery_of(chat, "sent") and chat.read()["mode"] == "bot"

    answer = customer.deliver(customer.update("staff", "Kim here, I will help"))
    customer.send("thanks")
    assert chat.settled(2)["turns"][1]["reply"] is None
    chat.route("POST", "/release")
    customer.deliver(answer)
    dialog = chat.read()
    assert dialog["mode"] == "bot"
    assert [(each["event"], each["reply"]) for each in dialog["events"]] == [
        ("takeover", None),
        ("operator_reply", "Kim here, I will help"),
        ("release", None),
    ]
    assert not chat.sql(
        "SELECT 1 FROM elo_deliveries WHERE dialog = :dialog AND channel<>'webhook'"
    )
    assert customer.texts(1) == [greeting]


def test_an_unreadable_update_is_kept_and_stalls_nothing(shop, messenger, customer):
    before = shop.sql("SELECT coalesce(max(id), 0) FROM elo_dead_letters")[0][0]
    customer.deliver(customer.update("broken"))
    customer.deliver(customer.update("voice"))
    customer.send("a\0b\ud800")
    voice, text = dialog_of(shop, customer).settled(2)["turns"]
    assert [each["kind"] for each in voice["media"]["attachments"]] == ["voice"]
    assert text["text"] == "a\ufffdb\ufffd"
    since = "SELECT payload FROM elo_dead_letters WHERE id > :id AND kind = 'message'"
    rows = shop.sql(since, id=before)
    (letter,) = [row for (row,) in rows if json.loads(row)["channel"] == messenger.name]
    assert "broken" in letter


def test_doctor_asks_each_service(shop, stubs):
    with ExitStack() as afterwards:
        for stub in stubs.values():
            hook = stub.hooks.pop("travel")
            afterwards.callback(stub.hooks.setdefault, "travel", hook)
        stubs["telegram"].hooks["repair"]["last_error_message"] = "Connection refused"
        told = shop.elo("doctor").stdout
    verdicts = re.findall(r"^(ok|FAIL) +(\w+), (\w+):", told, re.MULTILINE)
    faults = {(title.lower(), tenant) for mark, title, tenant in verdicts if mark == "FAIL"}
    assert len(verdicts) == 14
    assert faults == {(name, "travel") for name in stubs} | {("telegram", "repair")}
    assert "Connection refused" in told
    assert SECRET not in told


def test_no_secret_is_stored_or_logged(shop, stubs):
    customer = Customer(stubs["max"])
    quoting = {"code": "chat.denied", "message": f"Denied for {stubs['max'].token('repair')}"}
    customer.troubles.append(Reply(403, quoting))
    customer.send("hello")
    assert (
        "Denied for REPAIR_MAX_TOKEN" in delivery_of(dialog_of(shop, customer), "failed")["cause"]
    )
    tables = [shop.sql(f"SELECT t::text FROM {name} AS t") for name in metadata().tables]
    written = " ".join(text for table in tables for (text,) in table) + shop.logs()
    secrets = [SECRET, *(stub.token(account) for stub in stubs.values() for account in ACCOUNTS)]
    assert [each for each in secrets if each in written] == []
