"""Telegram against a stub of the Bot API, and the manual's adapter, on real processes."""

import os
import subprocess
import sys
from contextlib import suppress

import httpx
import pytest
import sqlalchemy

from elo.local.ports import free_port
from elo.store.schema import metadata
from tests.support.dialogs import Chat
from tests.support.docs import examples
from tests.support.http import HttpStub, Reply, in_turn
from tests.support.stack import LIGHT, Stack
from tests.support.telegram import Customer, TelegramStub, buttons_of, refusal
from tests.support.tenants import REPAIR, TRAVEL, copy_of_config
from tests.support.waiting import eventually

POLLED, HOOKED, LATE = "11:travel-token", "22:repair-token", "33:garage-token"
TOO_DEAR = "2 adults from Charlotte to Salt Lake City on December 5 for two weeks, $2000"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


def give_bot(config, tenant, settings):
    with (config / f"tenants/{tenant}.yaml").open("a") as file:
        file.write(f"\n{settings}")


@pytest.fixture(scope="module")
def telegram():
    with TelegramStub(POLLED, HOOKED, LATE) as stub:
        yield stub


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    folder = copy_of_config(tmp_path_factory.mktemp("config"))
    polled, hooked = examples("channels.md", "yaml")
    give_bot(folder, "travel", polled.replace("SALON", "TRAVEL"))
    give_bot(folder, "repair", hooked.replace("SALON", "REPAIR"))
    return folder


@pytest.fixture(scope="module")
def adapter_url():
    return httpx.URL(f"http://127.0.0.1:{free_port()}/hush/")


@pytest.fixture(scope="module")
def bots(servers, telegram, config, adapter_url):
    environment = {
        "ELO_TELEGRAM_API_URL": telegram.url,
        "TRAVEL_BOT_TOKEN": POLLED,
        "REPAIR_BOT_TOKEN": HOOKED,
        "GARAGE_BOT_TOKEN": LATE,
        "ELO_BLOCK3_URL": f"{adapter_url}from-elo",
        "ELO_EVENTS_URL": f"{adapter_url}from-elo",
    }
    with Stack(servers, environment, config=config, processes=LIGHT | {"poller": 1}) as stack:
        yield stack


@pytest.fixture(scope="module", autouse=True)
def messenger(bots, adapter_url, tmp_path_factory):
    """What the manual's adapter sends to."""
    folder = tmp_path_factory.mktemp("adapter")
    (folder / "adapter.py").write_text(*examples("channels.md", "python"))
    command = [sys.executable, "-m", "uvicorn", "adapter:app", "--port", str(adapter_url.port)]

    def is_listening():
        with suppress(httpx.TransportError):
            return bots.http.get(adapter_url)

    with HttpStub() as stub:
        environment = os.environ | {
            "ADAPTER_SECRET": "hush",
            "ELO_URL": bots.url,
            "ELO_API_KEY": bots.api_key,
            "TENANT_ID": REPAIR,
            "MESSENGER_URL": stub.url,
        }
        with subprocess.Popen(command, cwd=folder, env=environment) as adapter:
            try:
                eventually(is_listening)
                yield stub
            finally:
                adapter.kill()


@pytest.fixture
def customer(telegram):
    return Customer(telegram, POLLED)


@pytest.fixture(scope="module")
def post(bots, telegram):
    """Posts an update as Telegram would, once the webhook is registered."""
    assert bots.elo("telegram", "connect", "repair").returncode == 0
    hook = telegram.webhooks[HOOKED]
    assert hook["url"] == f"https://chat.example.com/telegram/{REPAIR}"

    def send(update, secret=hook["secret_token"], tenant=REPAIR):
        headers = {SECRET_HEADER: secret, "Authorization": ""}
        return bots.http.post(f"/telegram/{tenant}", json=update, headers=headers)

    return send


def dialog_of(stack, customer, tenant=TRAVEL):
    chat = Chat(stack, tenant)
    chat.id = chat.ids["dialog_id"] = f"telegram-{customer.id}"
    return chat


def said_in(chat, turns):
    return [turn["text"] for turn in chat.settled(turns)["turns"]]


def test_a_trip_runs_from_greeting_to_documents_across_a_restart(bots, telegram, customer):
    chat = dialog_of(bots, customer)
    customer.send("/start")
    assert customer.texts(1) == [chat.settled(1)["turns"][0]["reply"]]
    request = customer.send(TOO_DEAR)
    budget = customer.question(1)
    options = chat.run()["checkpoint"]["options"]
    assert [each["text"] for each in buttons_of(budget)] == [each["label"] for each in options]
    proceed = buttons_of(budget)[[each["effect"] for each in options].index("approve")]

    bots.stop("poller")
    assert bots.process("poller").exit_code == 0
    bots.kill("all")
    bots.wipe_redis()
    customer.deliver(request)  # as if its confirmation had been lost
    bots.start("poller")
    assert "text" not in customer.press(budget, proceed)
    assert "text" not in customer.press(budget, proceed)  # a double tap, while no worker runs
    bots.start("all")

    suggestions = customer.question(2)
    assert "closed" in customer.press(budget, proceed)["text"]
    assert chat.run()["checkpoint"]["name"] == "suggestions"
    customer.press(suggestions, buttons_of(suggestions)[0])
    links = eventually(lambda: chat.run()["documents"])
    eventually(lambda: sum("document" in each for each in list(customer.received)) == len(links))

    files = dict(each["document"] for each in customer.received if "document" in each)
    assert files == {link["filename"]: bots.http.get(link["url"]).content for link in links}
    approve = buttons_of(suggestions)[0]["text"]
    assert said_in(chat, 4) == ["Hello", TOO_DEAR, proceed["text"], approve]


def test_a_button_answers_nothing_in_another_chat(bots, telegram, customer):
    stranger = Customer(telegram, POLLED)
    customer.send(TOO_DEAR)
    budget = customer.question(1)
    for data in (buttons_of(budget)[0]["callback_data"], "nonsense"):
        assert "closed" in stranger.press(budget, {"callback_data": data})["text"]
    assert dialog_of(bots, stranger).route().status_code == 404
    assert dialog_of(bots, customer).run()["checkpoint"]["name"] == "budget"


def test_an_update_is_confirmed_only_after_its_turn_is_stored(bots, telegram, customer):
    is_stalled = "SELECT 1 FROM pg_locks WHERE NOT granted AND mode = 'RowExclusiveLock'"
    with bots.connection() as connection:
        connection.execute(sqlalchemy.text("LOCK TABLE elo_t_dialogs IN SHARE MODE"))
        update = customer.send("hello")
        eventually(lambda: bots.sql(is_stalled))
        bots.kill("poller")
    assert update in telegram.unconfirmed[POLLED]
    bots.start("poller")
    assert len(customer.texts(1)) == 1
    eventually(lambda: not telegram.unconfirmed[POLLED])


def test_odd_updates_are_kept_and_stall_nothing(bots, telegram, customer):
    group = Customer(telegram, POLLED, kind="supergroup")
    customer.update(message={"chat": "broken"})
    customer.update(my_chat_member={})
    group.send(new_chat_members=[group.user])
    group.send("hello")
    customer.send(voice={"file_id": "v"})
    customer.send(photo=[{"file_id": "p"}], caption="to Lisbon")
    customer.send("a\0b\ud800")
    typed = customer.send("2 adults")
    for text in ("2 adults", "3 adults", "3 adults", "2 adults"):
        customer.edit(typed, text)

    said = said_in(dialog_of(bots, customer), 6)
    assert said[1:] == ["to Lisbon", "a\ufffdb\ufffd", "2 adults", "3 adults", "2 adults"]
    assert "only read text" in customer.texts(6)[0]
    assert said_in(dialog_of(bots, group), 1) == ["hello"]
    assert group.texts(1)
    ((letter,),) = bots.sql("SELECT payload FROM elo_dead_letters WHERE kind = 'message'")
    assert "broken" in letter


def test_a_long_reply_is_split_and_a_429_repeats_only_its_part(bots, telegram, customer):
    customer.send("hello")
    customer.texts(1)
    chat, paragraphs = dialog_of(bots, customer), ["a" * 3000, "b" * 3000, "c" * 1500]
    chat.route("POST", "/takeover")
    telegram.refusals[customer.id] += [None, refusal(429, "Too Many Requests", retry_after=2)]
    chat.route("POST", "/reply", json={"text": "\n\n".join(paragraphs)}).raise_for_status()
    assert customer.texts(4)[1:] == paragraphs
    assert customer.received[2]["at"] - customer.received[1]["at"] >= 2  # never sooner than asked


def test_a_blocked_bot_gives_up_at_once_and_speaks_again_later(bots, telegram, customer):
    chat = dialog_of(bots, customer)
    telegram.refusals[customer.id].append(refusal(403, "Forbidden: bot was blocked by the user"))
    customer.send("hello")
    customer.send("to Lisbon")
    assert customer.texts(1) == [chat.settled(2)["turns"][1]["reply"]]
    ((reason,),) = chat.sql("SELECT reason FROM elo_dead_letters WHERE dialog = :dialog")
    assert "blocked by the user" in reason


def test_a_reminder_reaches_the_chat(bots, customer):
    customer.send("hello")
    customer.texts(1)
    chat = dialog_of(bots, customer)
    chat.sql("UPDATE elo_t_dialogs SET timer_at = now() WHERE id = :dialog")
    (reminder,) = eventually(lambda: chat.events("reminder"))
    eventually(lambda: reminder["reply"] in customer.texts(1))


def test_the_bot_is_silent_in_a_dialog_that_did_not_come_through_it(bots, customer):
    chat = Chat(bots, TRAVEL)
    assert chat.say("hello", channel="telegram", external_chat_id=str(customer.id))["reply"]
    eventually(lambda: not chat.sql("SELECT 1 FROM elo_deliveries WHERE dialog = :dialog"))
    assert customer.received == []


def test_a_webhook_needs_its_own_secret_and_counts_a_repeat_once(bots, telegram, post):
    customer = Customer(telegram, HOOKED, language="ru", deliver=lambda update: None)
    start, chat = customer.send("/start promo"), dialog_of(bots, customer, REPAIR)
    refused = [post(start, ""), post(start, "wrong"), post(start, tenant=TRAVEL)]
    assert [each.status_code for each in refused] == [401] * 3
    assert chat.route().status_code == 404

    contact = customer.send(contact={"phone_number": "79161234567", "user_id": customer.id})
    assert [post(each).status_code for each in (start, start, contact)] == [200] * 3
    assert said_in(chat, 2) == ["Здравствуйте", "+79161234567"]
    assert chat.read()["context"]["owner"]["phone"] == "+79161234567"
    assert len(customer.texts(2)) == 2
    assert {each["token"] for each in customer.received} == {HOOKED}
    assert telegram.calls(HOOKED, "getUpdates") == []


def test_a_new_bot_is_polled_without_a_restart_once_its_old_webhook_is_gone(
    bots, telegram, config, post
):
    telegram.webhooks[LATE] = {"url": "https://old.example.com"}
    give_bot(config, "garage", "telegram: {token_env: GARAGE_BOT_TOKEN}")
    assert bots.elo("config", "load").returncode == 0
    eventually(lambda: "elo channels connect" in bots.logs("poller"))
    told = bots.elo("doctor").stdout
    assert "Run `elo channels connect garage`" in told
    assert "Telegram, travel: it is being polled" in told
    assert "Telegram, repair: updates go to https://chat.example.com" in told

    customer = Customer(telegram, LATE)
    customer.send("hello")
    assert bots.elo("telegram", "connect", "garage").returncode == 0
    assert customer.texts(1)


def test_no_token_is_stored_or_logged(bots, telegram, customer):
    telegram.refusals[customer.id].append(refusal(403, f"Forbidden for {POLLED}"))
    customer.send("hello")
    eventually(lambda: "Forbidden for" in bots.logs("all"))
    tables = [bots.sql(f"SELECT t::text FROM {name} AS t") for name in metadata().tables]
    rows = " ".join(text for table in tables for (text,) in table)
    assert "TRAVEL_BOT_TOKEN" in rows
    assert not any(token in rows + bots.logs() for token in (POLLED, HOOKED, LATE))


def test_the_manuals_adapter_carries_a_chat_and_sends_nothing_twice(bots, adapter_url, messenger):
    chat = Chat(bots)
    chat.id = chat.ids["dialog_id"] = "whatsapp-7"
    messenger.handler = in_turn(Reply(503), Reply(json={}))
    for _ in range(2):
        update = {"chat": 7, "id": 1, "text": "My iPhone 13 is broken"}
        bots.http.post(f"{adapter_url}from-messenger", json=update).raise_for_status()
    reply = {"chat": "7", "text": chat.settled(1)["turns"][0]["reply"]}
    assert [each.json for each in messenger.wait_for(2)] == [reply, reply]  # refused, then taken

    event = {"channel": "whatsapp", "external_chat_id": "7", "reply": "Still there?"}
    for _ in range(2):
        bots.http.post(f"{adapter_url}from-elo", json=event, headers={"Idempotency-Key": "k"})
    assert [each.json["text"] for each in messenger.requests[2:]] == ["Still there?"]
