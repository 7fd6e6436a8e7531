"""What only one messenger has, what the release before left behind, and the manual's adapter."""

import json
import os
import subprocess
import sys
from contextlib import suppress

import httpx
import pytest

from tests.support.dialogs import Chat
from tests.support.docs import examples
from tests.support.http import HttpStub, Reply, in_turn
from tests.support.messengers.base import Customer, call
from tests.support.tenants import REPAIR, shipped
from tests.support.waiting import eventually

from .chats import REQUEST, delivery_of, dialog_of, said_in


@pytest.fixture
def telegram(shop, stubs):
    return Customer(stubs["telegram"])


@pytest.fixture
def whatsapp(shop, stubs):
    return Customer(stubs["whatsapp"])


def test_telegrams_albums_pins_and_idle_edits_make_no_turns_of_their_own(shop, telegram):
    assert telegram.messenger.hooks["repair"]["url"] == f"{shop.url}/telegram/{REPAIR}"
    for name in ("front", "back", "back", "side"):
        caption = {"caption": "look"} if name == "front" else {}
        telegram.send(None, photo=[{"file_id": name}], media_group_id="1", **caption)
    telegram.send(None, pinned_message={"message_id": 1})
    typed = telegram.send("iphone 12")
    for text in ("iphone 12", "iphone 13", "iphone 13", "iphone 12"):
        telegram.deliver(telegram.update("edit", typed, text))
    chat = dialog_of(shop, telegram)
    assert said_in(chat, 4) == ["look", "iphone 12", "iphone 13", "iphone 12"]
    files = chat.read()["turns"][0]["media"]["attachments"]
    assert [each["ref"] for each in files] == ["front", "back", "side"]


def test_a_button_answers_once_and_only_in_its_own_chat(shop, stubs):
    customer, stranger = (Customer(stubs["telegram"], "travel") for _ in range(2))
    stranger.send("hello")
    customer.send("2 adults from Charlotte to Salt Lake City on December 5 for two weeks, $2000")
    budget = eventually(lambda: [each for each in customer.messages(1) if each.buttons])[0]
    chat, notices = dialog_of(shop, customer), stubs["telegram"].notices
    checkpoint = chat.run()["checkpoint"]
    assert next(iter(budget.buttons.values())) == f"{checkpoint['id'].replace('-', '')}:0"

    stranger.pick(budget, 0)
    stranger.deliver(stranger.update("press", budget, "nonsense"))
    assert ["closed" in each for each in notices[stranger.chat]] == [True, True]
    assert said_in(dialog_of(shop, stranger), 1) == ["hello"]

    proceed = [each["effect"] for each in checkpoint["options"]].index("approve")
    press = customer.pick(budget, proceed)
    customer.pick(budget, proceed)
    chat.settled(2)
    assert chat.run()["checkpoint"]["name"] == "suggestions"
    customer.deliver(press)
    customer.pick(budget, proceed)
    assert notices[customer.chat][-2] is None  # a repeat is no stale press
    assert "closed" in notices[customer.chat][-1]
    assert len(chat.read()["turns"]) == 2


def test_dead_letters_are_redriven_also_as_the_release_before_stored_them(shop, stubs, telegram):
    telegram.troubles.append(telegram.messenger.unreachable)
    telegram.send("hello")
    chat, on_max = dialog_of(shop, telegram), Customer(stubs["max"])
    delivery_of(chat, "failed")
    ((failed, dialog),) = chat.sql("SELECT id, dialog FROM elo_dead_letters WHERE dialog = :dialog")
    keyboard = {"inline_keyboard": [[{"text": "Go on", "callback_data": "0:0"}]]}
    old = {"channel": "telegram", "address": telegram.chat, "idempotency_key": "old"}
    old["payload"] = {"text": "Well?", "reply_markup": keyboard}

    def letter(kind, payload, dialog=None):
        added = "INSERT INTO elo_dead_letters (tenant_id, dialog, kind, reason, payload)"
        values = {"t": REPAIR, "d": dialog, "k": kind, "p": json.dumps(payload)}
        return shop.sql(f"{added} VALUES (:t, :d, :k, '', :p) RETURNING id", **values)[0][0]

    letters = [
        failed,
        letter("delivery", old, dialog),
        letter("message", telegram.update("text", "iphone 13")),
        letter("message", {"channel": "max", "update": on_max.update("text", "hello")}),
        hopeless := letter("message", telegram.update("broken")),
    ]
    done = shop.elo("dead-letters", "replay", *map(str, letters))
    assert "still cannot be read" in done.stdout + done.stderr
    left = shop.sql("DELETE FROM elo_dead_letters WHERE id = ANY(:ids) RETURNING id", ids=letters)
    assert left == [(hopeless,)]
    assert said_in(chat, 2) == ["hello", "iphone 13"]
    assert telegram.messages(3)[1].buttons == {"Go on": "0:0"}
    assert chat.read()["turns"][0]["delivery"] == {"status": "sent", "cause": None}
    assert on_max.messages(1)


def test_a_channel_is_silent_in_a_dialog_that_did_not_come_through_it(shop, telegram):
    chat = Chat(shop)
    assert chat.say("hello", channel="telegram", external_chat_id=telegram.chat)["reply"]
    assert not chat.sql("SELECT 1 FROM elo_deliveries WHERE dialog = :dialog")
    assert telegram.received == []
    assert chat.read()["turns"][0]["delivery"] is None


def test_whatsapps_late_failure_marks_the_message_for_good(shop, whatsapp):
    whatsapp.send("hello")
    chat, (sent,) = dialog_of(shop, whatsapp), whatsapp.messages(1)
    for status in (("failed", 131047), ("sent",)):
        whatsapp.deliver(whatsapp.update("status", sent, *status))
    assert "131047" in delivery_of(chat, "failed")["cause"]


def test_after_a_day_a_reminder_needs_whatsapps_template(shop, stubs, whatsapp):
    without = Customer(stubs["whatsapp"], "travel")
    for customer, text in ((whatsapp, REQUEST), (without, "hello")):
        customer.send(text)
        customer.messages(1)
        chat = dialog_of(shop, customer)
        chat.sql("UPDATE elo_turns SET accepted_at = now() - interval '25h' WHERE dialog = :dialog")
        chat.sql("UPDATE elo_t_dialogs SET timer_at = now() WHERE id = :dialog")
    reminder = whatsapp.messages(2)[1]
    assert reminder.raw["template"]["name"] == "news"
    assert reminder.text.split() == dialog_of(shop, whatsapp).events("reminder")[0]["reply"].split()
    eventually(lambda: chat.events("reminder"))
    assert "channels.whatsapp.template" in delivery_of(chat, "failed", "events")["cause"]


def test_whatsapps_batch_loses_only_its_unreadable_message(shop, whatsapp):
    batch, last = whatsapp.update("text", "hello"), whatsapp.update("text", "iphone 13")
    batch["entry"] += whatsapp.update("broken")["entry"] + last["entry"]
    before = shop.sql("SELECT coalesce(max(id), 0) FROM elo_dead_letters")[0][0]
    whatsapp.deliver(batch)
    assert said_in(dialog_of(shop, whatsapp), 2) == ["hello", "iphone 13"]
    gone = "DELETE FROM elo_dead_letters WHERE id > :id AND kind = 'message' RETURNING payload"
    ((letter,),) = shop.sql(gone, id=before)
    assert "broken" in letter and "hello" not in letter


def test_whatsapps_challenge_needs_the_verify_token(shop):
    query = {"hub.mode": "subscribe", "hub.verify_token": "guess", "hub.challenge": "1"}
    assert call("GET", f"{shop.url}/channels/whatsapp/{REPAIR}", params=query).status_code == 401


def test_avitos_token_is_renewed_when_it_expires(shop, stubs):
    customer = Customer(stubs["avito"])
    customer.send("hello")
    customer.messages(1)
    stubs["avito"].sessions.clear()
    customer.send("iphone 13")
    assert len(customer.messages(2)) == 2


def test_the_manuals_adapter_carries_a_chat_and_sends_nothing_twice(shop, adapter_port, tmp_path):
    (tmp_path / "adapter.py").write_text(*examples("channels.md", "python"))
    command = [sys.executable, "-m", "uvicorn", "adapter:app", "--port", str(adapter_port)]
    url, chat = f"http://127.0.0.1:{adapter_port}/hush", Chat(shop, str(shipped("garage").id))
    chat.id = chat.ids["dialog_id"] = "viber-7"

    def is_listening():
        with suppress(httpx.TransportError):
            return call("GET", url)

    with HttpStub(in_turn(Reply(503), Reply(json={}))) as messenger:
        environment = os.environ | {
            "ADAPTER_SECRET": "hush",
            "ELO_URL": shop.url,
            "ELO_API_KEY": shop.api_key,
            "TENANT_ID": chat.ids["tenant_id"],
            "MESSENGER_URL": messenger.url,
        }
        with subprocess.Popen(command, cwd=tmp_path, env=environment) as adapter:
            try:
                eventually(is_listening)
                for _ in range(2):
                    update = {"chat": 7, "id": 1, "text": "hello"}
                    call("POST", f"{url}/from-messenger", json=update).raise_for_status()
                delivery_of(chat, "sent")
                event = {"channel": "viber", "external_chat_id": "7", "reply": "Still there?"}
                for _ in range(2):
                    call("POST", f"{url}/from-elo", json=event, headers={"Idempotency-Key": "k"})
            finally:
                adapter.kill()
    reply = chat.read()["turns"][0]["reply"]
    assert [each.json["text"] for each in messenger.requests] == [reply, reply, "Still there?"]
