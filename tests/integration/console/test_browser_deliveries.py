"""What a browser shows of replies that do not arrive, and of dead letters."""

import json
import re

from playwright.sync_api import expect

from tests.integration.console.steps import agree, open_dialog, quoted, write
from tests.support.dialogs import Chat, id_in_letters
from tests.support.http import Reply
from tests.support.tenants import REPAIR


def test_a_reply_behind_an_event_that_fails_says_why(phone, stack, receiver, monkeypatch):
    chat, usual = quoted(stack), receiver.handler
    log = open_dialog(phone, chat)
    with monkeypatch.context() as outage:
        outage.setattr(
            receiver,
            "handler",
            lambda request: Reply(503) if chat.id.encode() in request.body else usual(request),
        )
        phone.get_by_role("button", name="Take over").click()
        write(phone, "Reply to the customer", "One moment")
        expect(log.locator(".operator .meta")).to_contain_text(re.compile(r"sending .*503"))
    expect(log.locator(".operator .meta")).to_have_text(re.compile(r"sent\s*$"))


def test_a_reply_shows_whether_it_arrived_and_only_then_counts(phone, stack, receiver, monkeypatch):
    chat, usual = Chat(stack, dialog_id=id_in_letters()), receiver.handler
    chat.say("I'm Olga")
    chat.say(f"I want to talk to a person, {chat.id}")
    log = open_dialog(phone, chat)
    expect(log).to_contain_text("The bot handed over: the customer asked for a person")
    monkeypatch.setattr(
        receiver,
        "handler",
        lambda request: Reply(400) if b"Are you there" in request.body else usual(request),
    )
    write(phone, "Reply to the customer", "Are you there?")
    expect(log.locator(".operator .meta")).to_contain_text(re.compile(r"(sending|failed) .*400"))
    chat.sql("UPDATE elo_deliveries SET tries = 5 WHERE dialog = :dialog")  # spares the pauses
    expect(log.locator(".operator .badge")).to_have_text("failed")
    row = phone.get_by_role("link", name=chat.id)
    phone.goto("/console/repair/dead-letters")
    letter = phone.get_by_role("listitem").filter(has_text="Are you there?").first
    expect(letter.get_by_role("link")).to_have_text("Olga")
    phone.goto(f"/console/repair/inbox?q={chat.id}")
    expect(row).to_contain_text("Needs a reply")

    row.click()
    write(phone, "Reply to the customer", "Hello")
    expect(log.locator(".operator .badge")).to_have_text(["failed", "sent"])
    phone.goto(f"/console/repair/inbox?q={chat.id}")
    expect(row).to_contain_text("With a person")
    phone.goto("/console/repair/funnel")
    expect(phone.locator("#first-reply b")).to_have_text(re.compile(r"\d+ \w+"))


def test_dead_letters_show_their_words_and_are_redriven_together(phone, stack):
    chat = Chat(stack)
    for text in ("first words", "later words"):
        stack.sql(
            "INSERT INTO elo_dead_letters (tenant_id, kind, reason, payload) "
            "VALUES (:tenant, 'message', 'lost', :payload)",
            tenant=REPAIR,
            payload=json.dumps(chat.ids | {"text": text}),
        )
    phone.goto("/console/repair/dead-letters")
    expect(phone.get_by_text("first words", exact=True)).to_be_visible()
    phone.get_by_role("button", name="Redrive all").click()
    agree(phone, "Customers may be written to")
    assert [turn["text"] for turn in chat.settled(2)["turns"]] == ["first words", "later words"]
