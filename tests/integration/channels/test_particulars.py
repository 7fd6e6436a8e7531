"""What only one messenger has, dead letters, and the manual's adapter."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress

import httpx
import pytest

from tests.support.dialogs import Chat
from tests.support.docs import examples
from tests.support.http import HttpStub, Reply, in_turn
from tests.support.messengers.base import Customer, call
from tests.support.messengers.telegram import refusal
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
    assert telegram.messenger.hooks["repair"]["url"] == f"{shop.url}/channels/telegram/{REPAIR}"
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


@pytest.mark.parametrize("name", ["telegram", "whatsapp"])
def test_only_an_edit_of_the_latest_message_is_read_again(shop, stubs, name):
    customer = Customer(stubs[name])
    older, latest = customer.send("iphone 12"), customer.send("no, iphone 14")
    edit = customer.deliver(customer.update("edit", older, "iPhone 12"))
    customer.deliver(edit)
    customer.deliver(customer.update("edit", latest, "no, iphone 13"))
    chat = dialog_of(shop, customer)
    assert said_in(chat, 3) == ["iphone 12", "no, iphone 14", "no, iphone 13"]
    assert [each["data"]["text"] for each in chat.events("message_edited")] == ["iPhone 12"]


@pytest.mark.parametrize("name", ["telegram", "whatsapp"])
def test_a_reaction_is_typed_only_when_it_is_to_the_last_message(shop, stubs, name):
    customer = Customer(stubs[name])
    chat = dialog_of(shop, customer)
    for count, text in enumerate(["hello", "iphone 13"], 1):
        customer.send(text)
        customer.messages(count)
    delivery_of(chat, "sent")
    older, last = customer.messages(2)
    for sent, emoji in ((older, "👌"), (last, None), (last, "👍")):
        customer.deliver(customer.update("reaction", sent, emoji))
    assert said_in(chat, 3) == ["hello", "iphone 13", "👍"]


def test_each_message_in_a_telegram_topic_is_answered_there(telegram):
    group = {"chat": {"id": telegram.user, "type": "supergroup"}}
    telegram.send("hello", message_thread_id=5, is_topic_message=True, **group)
    telegram.send("iphone 13", message_thread_id=6, is_topic_message=True, **group)
    telegram.send("the screen", message_thread_id=7, **group)  # only a reply to message 7
    assert [each.raw.get("message_thread_id") for each in telegram.messages(3)] == [5, 6, None]


@pytest.mark.parametrize("name", ["telegram", "whatsapp"])
def test_a_chat_that_gets_a_new_id_keeps_its_dialog(shop, stubs, name):
    first, second, third = (Customer(stubs[name]) for _ in range(3))
    first.send("hello")
    first.messages(1)
    for old, new in ((first, second), (second, third)):
        old.deliver(old.update("move", new))
        new.send("iphone 13")
        new.messages(1)
    assert said_in(dialog_of(shop, first), 3) == ["hello", "iphone 13", "iphone 13"]
    assert len(first.received) == 1


def test_a_reply_follows_a_telegram_group_that_has_moved_meanwhile(shop, stubs, telegram):
    supergroup = Customer(stubs["telegram"])
    telegram.troubles.append(refusal(400, "upgraded", migrate_to_chat_id=supergroup.user))
    telegram.send("hello")
    assert supergroup.messages(1) and not telegram.received


def test_a_whatsapp_chat_that_was_known_by_its_number_keeps_its_dialog(shop, whatsapp):
    first = whatsapp.update("text", "hello")
    (contact,) = first["entry"][0]["changes"][0]["value"]["contacts"]
    del contact["user_id"]
    whatsapp.deliver(first)
    whatsapp.send("iphone 13")
    chat = Chat(shop, dialog_id=f"whatsapp-{contact['wa_id']}")
    assert said_in(chat, 2) == ["hello", "iphone 13"]


def test_whatsapps_window_counts_from_when_the_customer_wrote(whatsapp):
    late = whatsapp.update(
        "message", "text", {"body": "hello"}, timestamp=int(time.time()) - 90_000
    )
    whatsapp.deliver(late)
    assert whatsapp.messages(1)[0].raw["type"] == "template"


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


def test_dead_letters_are_redriven(shop, stubs, telegram):
    telegram.troubles.append(telegram.messenger.unreachable)
    telegram.send("hello")
    chat, on_max = dialog_of(shop, telegram), Customer(stubs["max"])
    delivery_of(chat, "failed")
    ((failed,),) = chat.sql("SELECT id FROM elo_dead_letters WHERE dialog = :dialog")

    def letter(channel, update):
        added = "INSERT INTO elo_dead_letters (tenant_id, kind, reason, payload)"
        values = {"t": REPAIR, "p": json.dumps({"channel": channel, "update": update})}
        return shop.sql(f"{added} VALUES (:t, 'message', '', :p) RETURNING id", **values)[0][0]

    letters = [
        failed,
        letter("telegram", telegram.update("text", "iphone 13")),
        letter("max", on_max.update("text", "hello")),
        hopeless := letter("telegram", telegram.update("broken")),
    ]
    done = shop.elo("dead-letters", "replay", *map(str, letters))
    assert "still cannot be read" in done.stdout + done.stderr
    left = shop.sql("DELETE FROM elo_dead_letters WHERE id = ANY(:ids) RETURNING id", ids=letters)
    assert left == [(hopeless,)]
    assert said_in(chat, 2) == ["hello", "iphone 13"]
    telegram.messages(2)
    assert chat.read()["turns"][0]["delivery"] == {"status": "sent", "cause": None}
    assert on_max.messages(1)


def test_a_channel_is_silent_in_a_dialog_that_did_not_come_through_it(shop, telegram):
    chat = Chat(shop)
    assert chat.say("hello", channel="telegram", external_chat_id=telegram.chat)["reply"]
    assert not chat.sql("SELECT 1 FROM elo_deliveries WHERE dialog = :dialog")
    assert telegram.received == []
    assert chat.read()["turns"][0]["delivery"] is None


def test_whatsapps_late_failure_marks_the_message_for_good(shop, whatsapp, receiver):
    whatsapp.send("hello")
    chat, (sent,) = dialog_of(shop, whatsapp), whatsapp.messages(1)
    for status in (("failed", 131026), ("sent",)):
        whatsapp.deliver(whatsapp.update("status", sent, *status))
    assert "131026" in delivery_of(chat, "failed")["cause"]
    (told,) = (each.json for each in eventually(lambda: chat.delivered(receiver, "/events")))
    assert (told["event"], told["data"]["unsent"]) == ("message_failed", sent.text)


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
    (tmp_path / "adapter.py").write_text(*examples("adding-a-channel.md", "python"))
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
