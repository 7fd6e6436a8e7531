"""Polling, `connect` and `check`, against the stubs and with no stack."""

import ssl
import time

import pytest
import trustme

from elo.channels import replies
from elo.channels.errors import ChannelError
from tests.support.http import HttpStub, Reply, in_turn
from tests.support.messengers.base import SECRET, Customer, ok
from tests.support.messengers.whatsapp import refusal


@pytest.fixture
def shop():
    """Stands for the web process, and passes the test that each service gives a new webhook."""
    with HttpStub(lambda asked: Reply(body=asked.query.get("hub.challenge", "c0de"))) as stub:
        yield stub.url


def failure_of(call, *arguments):
    with pytest.raises(ChannelError) as caught:
        call(*arguments)
    return caught.value


def texts(channel, updates):
    return [channel.read(each).text for each in updates]


@pytest.mark.parametrize("name", ["telegram", "whatsapp", "vk", "max", "avito"])
def test_a_webhook_is_healthy_only_once_it_is_connected_and_may_be_connected_twice(
    account, shop, name
):
    channel, _ = account(name, shop)
    assert failure_of(channel.check).verdict == "alert"
    for _ in range(2):
        channel.connect()
        channel.check()


@pytest.mark.parametrize("name", ["telegram", "max"])
def test_connecting_a_polled_bot_removes_the_webhook_that_would_starve_it(account, name):
    channel, stub = account(name)
    stub.hooks["repair"] = {"url": "https://older.example.com"}
    assert "elsewhere" in str(failure_of(channel.check))
    channel.connect()
    channel.check()


def test_telegrams_poll_names_the_cure_for_a_webhook_in_its_way(account):
    channel, stub = account("telegram")
    stub.hooks["repair"] = {"url": "https://older.example.com"}
    assert "elo channels connect" in str(failure_of(channel.poll, None))


def test_telegrams_old_error_counts_only_while_updates_wait(account, shop):
    channel, stub = account("telegram", shop)
    channel.connect()
    hook = stub.hooks["repair"]
    hook |= {"last_error_message": "Connection refused", "last_error_date": time.time() - 3600}
    channel.check()
    hook["pending_update_count"] = 2
    assert "Connection refused" in str(failure_of(channel.check))


def test_vks_long_poll_is_turned_on_and_starts_after_what_was_said_before(account):
    channel, stub = account("vk")
    assert "Long Poll is off" in str(failure_of(channel.check))
    channel.connect()
    channel.check()
    Customer(stub).send("before")
    _, cursor = channel.poll(None)
    Customer(stub).send("after")
    assert texts(channel, channel.poll(cursor)[0]) == ["after"]


@pytest.mark.parametrize(
    ("answer", "cursor", "keys"),
    [({"failed": 1, "ts": "9"}, "9", 1), ({"failed": 2}, "5", 2), ({"failed": 3}, None, 2)],
)
def test_vks_long_poll_renews_only_what_has_expired(account, answer, cursor, keys):
    channel, stub = account("vk")
    stub.handler = lambda asked: ok(answer) if asked.path == "/poll" else stub.serve(asked)
    assert channel.poll("5") == ([], cursor)
    channel.poll("5")
    assert sum(each.path.endswith("getLongPollServer") for each in stub.requests) == keys


def test_vks_long_poll_waits_as_long_as_it_is_asked_to(account):
    channel, stub = account("vk")
    stub.handler = lambda asked: stub.too_many if asked.path == "/poll" else stub.serve(asked)
    error = failure_of(channel.poll, "5")
    assert (error.verdict, error.retry_after) == ("retry", 1)


def test_maxs_marker_outlasts_an_empty_answer(account):
    channel, stub = account("max")
    stub.handler = in_turn(ok({"updates": [], "marker": None}))
    assert channel.poll(7) == ([], 7)


def test_avitos_poll_reads_in_order_and_leaves_old_messages_unanswered(account):
    channel, stub = account("avito")
    customer, now = Customer(stub), int(time.time())
    customer.send("two days ago")["payload"]["value"]["created"] -= 2 * 86_400
    customer.send("first")
    customer.send("second")
    assert channel.poll(None)[0] == []
    assert texts(channel, channel.poll(now - 7 * 86_400)[0]) == ["first", "second"]


def test_whatsapp_needs_a_public_url(account):
    channel, _ = account("whatsapp")
    assert all("public_url" in str(failure_of(call)) for call in (channel.connect, channel.check))


def test_whatsapp_subscribes_the_app_and_then_sets_the_numbers_webhook(account, shop):
    channel, stub = account("whatsapp", shop, app_id=7, account_id=8)
    stub.handler = in_turn(ok({"success": True}))
    channel.connect()
    paths = [each.path for each in stub.requests]
    assert paths == ["/7/subscriptions", "/8/subscribed_apps", "/11"]
    assert stub.requests[0].headers["Authorization"] == f"Bearer 7|{SECRET}"


def test_whatsapps_refusal_of_a_webhook_suggests_the_missing_keys(account, shop):
    channel, stub = account("whatsapp", shop)
    stub.handler = in_turn(refusal(400, 100, "The app is not subscribed"))
    assert "app_id and account_id" in str(failure_of(channel.connect))


def test_whatsapps_webhook_is_the_numbers_own_or_else_the_apps(account, shop):
    channel, stub = account("whatsapp", shop)
    hooks = {"application": channel.webhook_url}
    stub.handler = lambda _: ok({"status": "CONNECTED", "webhook_configuration": hooks})
    channel.check()
    hooks["phone_number"] = "https://older.example.com"
    assert "elsewhere" in str(failure_of(channel.check))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"language": "en_GB"}, "does not exist in the language en_US"),
        ({"status": "PAUSED"}, "is PAUSED"),
        ({"category": "MARKETING"}, "is MARKETING"),
        ({"components": [{"type": "BODY", "text": "Hi {{1}}: {{2}}"}]}, "one variable"),
    ],
)
def test_whatsapps_check_reads_the_template(account, shop, change, fault):
    channel, stub = account("whatsapp", shop, template={"name": "visit"})
    number = {"webhook_configuration": {"application": channel.webhook_url}}
    number["health_status"] = {"entities": [{"entity_type": "WABA", "id": "8"}]}
    template = {"name": "visit", "language": "en_US", "status": "APPROVED", "category": "UTILITY"}
    template["components"] = [{"type": "BODY", "text": "About your visit: {{1}} Thank you."}]
    answers = {"/11": number, "/8/message_templates": {"data": [template]}}
    stub.handler = lambda asked: ok(answers[asked.path])
    channel.check()
    template |= change
    assert fault in str(failure_of(channel.check))


@pytest.mark.parametrize("code", [132001, 132015, 132016, 130497, 131005, 131037, 131045, 131064])
def test_whatsapps_template_and_account_errors_break_the_channel_and_keep_their_details(
    account, code
):
    channel, stub = account("whatsapp")
    error = {"code": code, "message": "Refused", "error_data": {"details": "Since Monday"}}
    stub.handler = in_turn(Reply(400, {"error": error}))
    failure = failure_of(channel.send, replies.Envelope("1", "key"), replies.Reply(text="Hello"))
    assert failure.verdict == "alert" and str(failure).endswith("Refused: Since Monday")


def test_an_authority_is_trusted_for_max_alone(account, monkeypatch, tmp_path):
    authority, served = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(served)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    (on_max, _), (telegram, _) = account("max"), account("telegram")
    with HttpStub(lambda _: ok({"subscriptions": []}), tls=served) as stub:
        for name in ("MAX", "TELEGRAM"):
            monkeypatch.setenv(f"ELO_{name}_API_URL", stub.url)
        assert "ELO_MAX_CA_FILE" in str(failure_of(on_max.check))
        monkeypatch.setenv("ELO_MAX_CA_FILE", str(tmp_path / "authority.pem"))
        on_max.check()
        assert "certificate verify failed" in str(failure_of(telegram.check))
