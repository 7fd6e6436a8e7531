"""The web chat's routes, as a browser calls them."""

import gzip
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import httpx
import pytest

from elo.services.visitors import chat_of
from tests.support.dialogs import Chat
from tests.support.tenants import REPAIR, TRAVEL, shipped


class Visitor:
    def __init__(self, shop, origin, tenant_id=REPAIR):
        self.url, self.headers = f"{shop.url}/chat/{tenant_id}", {"Origin": origin}
        token = self.call("POST", "visitors").json()["token"]
        self.headers["Authorization"] = f"Bearer {token}"
        self.dialog = Chat(shop, tenant_id, f"web-{chat_of(token)}")

    def call(self, method, path, headers=None, **parts):
        headers = self.headers | (headers or {})
        return httpx.request(
            method, f"{self.url}/{path}", headers=headers, timeout=60, trust_env=False, **parts
        )

    def say(self, text, **fields):
        return self.call("POST", "messages", json={"id": uuid4().hex, "text": text} | fields)


@pytest.fixture
def visitor(shop, site):
    return Visitor(shop, site.url)


def test_a_repeat_counts_once_and_the_visitor_reads_only_what_was_said(visitor):
    for _ in range(2):
        assert visitor.say("iphone 13", id="message-1").status_code == 204
    (turn,) = visitor.dialog.settled(1)["turns"]
    visitor.dialog.route("POST", "/takeover")
    lines = [("message-1", "customer", "iphone 13"), ("re:message-1", "bot", turn["reply"])]
    assert visitor.call("GET", "messages").json() == {
        "lines": [{"id": id, "by": by, "text": text, "documents": []} for id, by, text in lines],
        "offer": None,
        "is_awaiting_bot": False,
    }


def test_a_held_request_ends_with_the_operators_reply(visitor):
    visitor.dialog.route("POST", "/takeover")
    seen = {"If-None-Match": visitor.call("GET", "messages").headers["ETag"]}
    with ThreadPoolExecutor() as pool:
        held = pool.submit(visitor.call, "GET", "messages", seen)
        with pytest.raises(TimeoutError):
            held.result(0.5)
        visitor.dialog.route("POST", "/reply", json={"text": "Dana here"})
        (line,) = held.result().json()["lines"]
    assert (line["by"], line["text"]) == ("operator", "Dana here")


def test_a_token_opens_its_own_dialog_alone_and_dies_with_it(shop, site, visitor):
    visitor.say("my secret", id="message-1")
    other = Visitor(shop, site.url)
    other.say("hello", id="message-1")
    assert other.call("GET", "messages").json()["lines"][0]["text"] == "hello"
    for token in ("", "made-up", shop.api_key, visitor.dialog.id.removeprefix("web-")):
        guess = {"Authorization": f"Bearer {token}".strip()}
        assert visitor.call("GET", "messages", guess).status_code == 401
    for path in (f"/chat/{TRAVEL}/messages", f"/v1/dialogs/{visitor.dialog.id}"):
        assert shop.http.get(path, headers=visitor.headers).status_code == 401

    trip = Chat(shop, TRAVEL)
    trip.say("2 adults from Charlotte to Salt Lake City on December 5 for two weeks, $2000")
    theirs = Visitor(shop, site.url, TRAVEL).call("GET", f"documents/{trip.run()['id']}/itinerary")
    assert theirs.json()["errors"][0]["cause"] == "the dialog has no such document"

    visitor.dialog.sql("DELETE FROM elo_t_dialogs WHERE id = :dialog")
    assert visitor.say("hello").status_code == 401


def test_only_listed_sites_and_the_sample_page_are_let_in(shop, site):
    def start(tenant_id, origin, method="POST"):
        headers = {"Origin": origin} if origin else {}
        answer = shop.http.request(method, f"/chat/{tenant_id}/visitors", headers=headers)
        return answer.status_code, answer.headers.get("Access-Control-Allow-Origin")

    assert start(TRAVEL, site.url, "OPTIONS") == (204, site.url)
    assert start(REPAIR, shop.url) == (201, shop.url)
    refused = [
        *((TRAVEL, origin) for origin in (shop.url, f"{site.url}0", "null", "http://[", None)),
        *((tenant_id, site.url) for tenant_id in (shipped("garage").id, uuid4(), "repair")),
    ]
    assert {start(*each) for each in refused} == {(403, None)}
    sample = shop.http.get("/chat/sample?tenant=travel").text
    assert REPAIR in sample and TRAVEL not in sample

    proxied = {"Origin": shop.url, "X-Forwarded-For": "127.0.0.1"}
    assert shop.http.get("/chat/sample", headers=proxied).status_code == 404
    assert shop.http.post(f"/chat/{REPAIR}/visitors", headers=proxied).status_code == 403


def test_bad_messages_and_old_buttons_are_refused_with_their_cause(site, visitor):
    bad = [visitor.say(" "), visitor.say("a" * 8001), visitor.say("\0"), visitor.say("hi", id="")]
    assert [each.json()["errors"][0]["field"] for each in bad] == ["text", "text", "text", "id"]
    stale = visitor.say("Yes", under="re:long-ago")
    assert (stale.status_code, stale.headers["Access-Control-Allow-Origin"]) == (409, site.url)
    assert visitor.dialog.read()["turns"] == []


def test_the_tenants_backlog_and_the_visitors_rate_hold(shop, visitor):
    visitor.say("hello")
    visitor.dialog.settled(1)
    holding = "UPDATE elo_turns SET status = '{}', lease_until = now() + interval '1 hour'"
    visitor.dialog.sql(f"{holding.format('running')} WHERE dialog = :dialog")
    answers = [visitor.say("hello") for _ in range(5)]
    visitor.dialog.sql(f"{holding.format('done')} WHERE dialog = :dialog")
    assert [each.status_code for each in answers] == [204, 204, 429, 429, 429]
    assert "ELO_MAX_BACKLOG" in answers[2].text
    assert "more than 5 messages a minute" in answers[4].text


def test_the_script_is_small(shop):
    assert 1000 < len(gzip.compress(shop.http.get("/chat/widget.js").content)) < 20_000
