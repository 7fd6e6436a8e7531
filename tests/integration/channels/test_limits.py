"""What needs a clock or a setting of its own, in this process."""

import json
import time
from datetime import timedelta
from unittest import mock
from uuid import uuid4

import pytest

from elo import channels
from elo.channels.errors import ChannelError
from elo.channels.events import Press
from elo.channels.protocol import Posted
from elo.services.channels import health, intake, links
from elo.services.deliveries import outgoing
from elo.store import backlog, database, schema
from elo.store.catalog import tenants
from elo.store.dialogs import chats
from elo.web import rates
from elo.web.errors import HttpError
from elo.web.routes import channels as routes
from tests.support.model import settings_from
from tests.support.store import sql
from tests.support.tenants import repair_with


@pytest.fixture
def channel(store, monkeypatch):
    keys = {"max": {"token_env": "TOKEN", "secret_env": "TOKEN"}}
    tenant = repair_with(channels=keys, public_url="https://chat.example.com")
    monkeypatch.setenv("TOKEN", "hush")
    monkeypatch.setattr(tenants, "all", lambda: {tenant.id: tenant})
    monkeypatch.setattr(backlog, "_on_trust", {})
    monkeypatch.setattr(rates, "_recent", {})
    sql("TRUNCATE elo_t_dialogs, elo_dead_letters CASCADE")
    return channels.named(tenant.settings, "max")


def post(channel, number=None, body=None):
    message = {"sender": {"user_id": 2}, "recipient": {"chat_id": 1}}
    message["body"] = {"mid": number, "text": "hello"}
    update = {"update_type": "message_created", "timestamp": 9, "message": message}
    posted = Posted({"x-max-bot-api-secret": "hush"}, body or json.dumps(update).encode())
    return routes._answer("max", channel.tenant.id, posted)


def test_a_full_backlog_refuses_an_update_so_that_it_comes_again(channel):
    with mock.patch.object(backlog.settings(), "max_backlog", 1):
        assert [post(channel, 1).status_code for _ in range(2)] == [200, 200]
        with pytest.raises(backlog.Overloaded):
            post(channel, 2)
    assert sql("SELECT count(*) FROM elo_turns") == 1
    assert sql("SELECT count(*) FROM elo_dead_letters") == 0


def test_updates_count_towards_the_tenants_rate(channel):
    with mock.patch.object(backlog.settings(), "max_rate", 1):
        for number in range(5):
            post(channel, number)
        with pytest.raises(HttpError, match="ELO_MAX_RATE"):
            for number in range(5, 50):
                post(channel, number)


def test_a_genuine_request_that_is_not_json_is_kept(channel):
    assert post(channel, body=b"<xml>").status_code == 200
    assert json.loads(sql("SELECT payload FROM elo_dead_letters"))["update"] == "<xml>"


def test_a_breakage_is_told_once_until_what_broke_works_again(channel):
    tenant, told = repair_with(), "SELECT count(*) FROM elo_events WHERE event = 'channel_broken'"
    health.failed(tenant, "max", "sending", ChannelError("down"), timedelta(minutes=1))
    assert sql(told) == 0
    for _ in range(2):
        health.failed(tenant, "max", "sending", ChannelError("revoked", "alert"))
        health.worked(tenant, "max", "polling")
    assert sql(told) == 1
    health.worked(tenant, "max", "sending")
    health.failed(tenant, "max", "polling", ChannelError("down"), timedelta(minutes=6))
    assert sql(told) == 2


def test_an_events_options_are_buttons_until_something_else_is_said(channel):
    def offer():
        with database.transaction() as tx:
            dialog = chats.bind(tx, repair_with(channels=channel.tenant.channels), "max", "1")
            outgoing.send_event(
                tx, dialog, "appointment_reminder", "Coming?", options=["Yes", "No"]
            )
        return sql("SELECT payload FROM elo_deliveries ORDER BY id DESC")["buttons"][1]["data"]

    def press(data, number):
        pressed = Press(id=f"p{number}", chat="1", sender="2", data=data)
        with mock.patch.object(channel, "acknowledge") as shown:
            intake._take_press(repair_with(), channel, pressed)
        return shown.call_args.args[1]

    older, latest = offer(), offer()
    assert "closed" in press(older, 1)
    assert press(latest, 2) is None
    assert "closed" in press(latest.replace(":1", ":0"), 3)
    assert sql("SELECT array_agg(message->>'text') FROM elo_turns") == ["No"]


def test_a_link_ends_after_seven_days(channel):
    *_, token, name = links.link_to(channel, run_id := uuid4(), "itinerary").split("/")
    for days, granted in ((6.9, (channel.tenant.id, run_id)), (7.1, None)):
        with mock.patch.object(time, "time", return_value=time.time() + days * 86400):
            assert links.granted_by(token, name) == granted


def test_telegrams_rows_of_the_first_release_are_converted(servers):
    keyboard = {"inline_keyboard": [[{"text": "Go on", "callback_data": "0:0"}]]}
    old = {"text": "Well?", "reply_markup": keyboard}
    new = {"text": "Well?", "buttons": [{"label": "Go on", "data": "0:0"}]}
    update, other = {"update_id": 1, "text": "a\0"}, {"dialog_id": "1"}
    letters = {"delivery": [{"channel": "telegram", "payload": old}], "message": [update, other]}
    with settings_from({"ELO_DATABASE_URL": servers.new_database()}):
        schema.upgrade("0006")
        added = "INSERT INTO elo_t_dialogs (tenant_id, dialog_id, telegram_chat)"
        sql(f"{added} VALUES (:id, 'telegram-7', '7'), (:id, 'other', NULL)", id=uuid4())
        sql(
            "INSERT INTO elo_deliveries"
            " (tenant_id, dialog, channel, address, idempotency_key, payload)"
            " SELECT tenant_id, id, 'telegram', '7', 'k', :payload FROM elo_t_dialogs LIMIT 1",
            payload=json.dumps(old),
        )
        for kind, payloads in letters.items():
            for payload in payloads:
                added = "INSERT INTO elo_dead_letters (tenant_id, kind, reason, payload)"
                sql(f"{added} VALUES (:t, :k, '', :p)", t=uuid4(), k=kind, p=json.dumps(payload))
        schema.upgrade()
        bound = sql("SELECT array_agg(bound_channel || bound_chat ORDER BY id) FROM elo_t_dialogs")
        waiting = sql("SELECT payload FROM elo_deliveries")
        kept = sql("SELECT array_agg(payload ORDER BY id) FROM elo_dead_letters")
        database.engine().dispose()
    assert (bound, waiting) == (["telegram7", None], new)
    assert [json.loads(each) for each in kept] == [
        {"channel": "telegram", "payload": new},
        {"channel": "telegram", "update": update},
        other,
    ]
