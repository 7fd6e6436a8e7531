"""Requests go to this file's own loopback servers. Other hosts are only ever matched as text."""

import os
from datetime import timedelta
from unittest import mock
from uuid import uuid4

import pytest
from pydantic import ValidationError
from typer.testing import CliRunner

from elo.channels.errors import ChannelError
from elo.cli import app
from elo.net import allowed_hosts
from elo.net.outbound import LastingError, OutboundError
from elo.services.deliveries import sending
from elo.settings import Settings, settings
from elo.store.catalog import tenants
from elo.store.dialogs.outbox import Delivery
from tests.support.http import HttpStub, Reply, in_turn
from tests.support.tenants import copy_of_config, repair_with


@pytest.fixture
def first():
    with HttpStub() as stub:
        yield stub


@pytest.fixture
def second():
    with HttpStub() as stub:
        yield stub


def allow(*hosts):
    entries = (host if isinstance(host, str) else f"127.0.0.1:{host.port}" for host in hosts)
    os.environ["ELO_ALLOWED_HOSTS"] = ", ".join(entries)
    settings.cache_clear()


def redirect(location, status=307, **options):
    return Reply(status, headers={"Location": location}, **options)


def post(url, timeout=10, **options):
    return allowed_hosts.request("POST", url, json={"a": 1}, timeout=timeout, **options)


@pytest.mark.parametrize(
    ("entry", "url", "is_allowed"),
    [
        ("", "https://crm.test/", False),
        ("crm.test", "https://CRM.test./hook", True),
        ("CRM.test", "http://crm.test:8080/", True),
        ("crm.test", "https://a.crm.test/", False),
        ("crm.test", "https://crm.test.other.test/", False),
        ("crm.test", "https://crm.test@other.test/", False),
        ("crm.test", "https://other.test/crm.test#@crm.test", False),
        ("crm.test", "ftp://crm.test/", False),
        ("crm.test", "crm.test", False),
        ("crm.test", "http://crm.test:99999/", False),
        ("crm.test:443", "https://crm.test/", True),
        ("crm.test:443", "http://crm.test/", False),
        ("*.crm.test", "https://a.b.crm.test/", True),
        ("*.crm.test", "https://crm.test/", False),
        ("*.crm.test", "https://acrm.test/", False),
        ("*.crm.test:8443", "https://a.crm.test/", False),
        ("a.test b.test,c.test", "https://b.test/", True),
        ("[::1]:81", "http://[0:0:0:0:0:0:0:1]:81/", True),
        ("пример.test", "https://пример.test/", True),
        ("localhost", "http://127.0.0.1/", False),
    ],
)
def test_entries_match_whole_hosts(entry, url, is_allowed):
    allow(entry)
    assert (allowed_hosts.refusal_of(url) is None) == is_allowed


@pytest.mark.parametrize("entry", ["*", "https://a.test", "a.test/x", "a.test:70000", "*.0.0.1"])
def test_a_malformed_entry_is_an_error_in_the_settings(entry):
    with pytest.raises(ValidationError, match="allowed_hosts"):
        Settings(allowed_hosts=entry)


def test_nothing_is_allowed_by_default_and_the_refusal_names_host_and_setting(first):
    with pytest.raises(LastingError, match=f"^127.0.0.1:{first.port} is not in ELO_ALLOWED_HOSTS"):
        post(f"{first.url}/?token=secret")
    assert first.requests == []


@pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
def test_a_redirect_to_a_host_that_is_not_allowed_is_not_followed(first, second, status):
    allow(first)
    first.handler = in_turn(redirect(second.url, status))
    with pytest.raises(LastingError, match=f":{second.port} is not in ELO_ALLOWED_HOSTS"):
        post(first.url)
    assert second.requests == []


def test_credentials_follow_a_redirect_only_within_their_host(first, second):
    allow(first, second)
    first.handler = in_turn(redirect("/moved", 302), redirect(second.url))
    url = first.url.replace("//", "//user:password@")
    assert post(url, headers={"Idempotency-Key": "k"}, credentials={"X-Key": "secret"}).ok
    moved, (elsewhere,) = first.requests[1], second.requests
    assert (moved.path, moved.headers["X-Key"]) == ("/moved", "secret")
    assert moved.headers["Authorization"].startswith("Basic ")
    assert (elsewhere.headers["X-Key"], elsewhere.headers["Authorization"]) == (None, None)
    assert (elsewhere.json, elsewhere.headers["Idempotency-Key"]) == ({"a": 1}, "k")


def test_see_other_is_fetched_without_the_body(first):
    allow(first)
    first.handler = in_turn(redirect("/result", 303), Reply())
    post(first.url)
    assert (first.requests[1].method, first.requests[1].body) == ("GET", b"")


def test_a_loop_of_redirects_ends(first):
    allow(first)
    first.handler = in_turn(redirect("/again"))
    with pytest.raises(LastingError, match="more than 3 redirects"):
        post(first.url)
    assert len(first.requests) == 4


def test_redirects_share_one_deadline(first):
    allow(first)
    first.handler = in_turn(redirect("/a", delay=0.2), redirect("/b", delay=0.2), Reply())
    with pytest.raises(OutboundError, match="no whole reply"):
        post(first.url, timeout=0.3)


def deliver_to(url):
    os.environ["ELO_API_KEY"] = "k" * 16
    settings.cache_clear()
    tenant = repair_with(block3_url=url)
    known = {"id": 1, "attempt": 1, "tries": 1, "age": timedelta(0), "tenant_id": tenant.id}
    known |= {"dialog": 1, "channel": "webhook", "idempotency_key": "k", "payload": {}}
    with mock.patch.object(tenants, "all", return_value={tenant.id: tenant}):
        sending.send(Delivery(address=url, **known))


def test_a_crash_in_sending_counts_as_a_refusal(first):
    crash = mock.patch.object(sending.webhook, "send", side_effect=KeyError)
    with crash, pytest.raises(ChannelError, match="crashed with KeyError") as failure:
        deliver_to(first.url)
    assert failure.value.verdict == "refused"


def test_a_tenants_webhook_needs_an_entry(first):
    with pytest.raises(ChannelError, match="ELO_ALLOWED_HOSTS") as refused:
        deliver_to(first.url)
    assert refused.value.verdict == "refused"
    assert first.requests == []
    allow(first)
    deliver_to(first.url)
    assert len(first.requests) == 1


def test_the_operators_own_url_needs_none_and_opens_nothing_else(first, second):
    os.environ["ELO_BLOCK3_URL"] = f"{first.url}/block3"
    first.handler = in_turn(Reply(), redirect(second.url))
    deliver_to(f"{first.url}/block3")
    for url in (f"{first.url}/admin", f"{first.url}/block3"):
        with pytest.raises(ChannelError, match="ELO_ALLOWED_HOSTS"):
            deliver_to(url)
    assert [request.path for request in first.requests] == ["/block3", "/block3"]
    assert second.requests == []


def test_config_check_warns_of_urls_that_would_be_refused(tmp_path):
    action = "actions: [{type: http_request, config: {url: 'https://erp.test/'}}]"
    folder = copy_of_config(tmp_path)
    (folder / "verticals/hooked.yaml").write_text(
        f"stages: [{{code: done, behavior_type: SUCCESS, {action}}}]"
    )
    (folder / "tenants/hooked.yaml").write_text(
        f"{{id: {uuid4()}, vertical: hooked, events_url: 'https://crm.test/'}}"
    )
    allow("other.test")
    checked = CliRunner().invoke(app, ["config", "check", str(folder)])
    assert checked.exit_code == 0
    assert checked.stderr.splitlines() == [
        "Warning: tenant hooked, events_url: crm.test:443 is not in ELO_ALLOWED_HOSTS",
        "Warning: vertical hooked, stage done, http_request: "
        "erp.test:443 is not in ELO_ALLOWED_HOSTS",
    ]
