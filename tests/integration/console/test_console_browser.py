"""An operator's afternoon, in headless Chromium."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browser import chromium
from tests.support.dialogs import Chat, new_phone
from tests.support.http import Reply
from tests.support.tenants import REPAIR, TRAVEL

TRIP = "2 adults from Charlotte to Salt Lake City on December 5 for two weeks, $2000"
MARKUP = "<b>bold</b><img src=x onerror=alert(1)>"

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser, stack):
    """Signed in. A script's error, a dialog box or a breach of the policy fails the test."""
    with browser.new_context(base_url=stack.url, locale="en-GB") as context:
        page, faults = context.new_page(), []
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda box: faults.append(box) or box.dismiss())
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line))
        page.goto("/console")
        page.get_by_label("Key").fill(stack.api_key)
        page.get_by_role("button", name="Sign in").click()
        page.get_by_role("heading", name="Tenants").wait_for()
        yield page
        assert not faults


@pytest.fixture
def phone(page):
    """The page that a test ends on must not scroll sideways."""
    page.set_viewport_size({"width": 360, "height": 700})
    yield page
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def open_dialog(page, chat, tenant="repair"):
    page.goto(f"/console/{tenant}/dialogs/{chat.sql('SELECT :dialog')[0][0]}")
    return page.get_by_role("log")


def edit(page, label, text):
    page.get_by_label(f"Edit {label}", exact=True).click()
    page.locator("details[open] input[name=value]").fill(text)
    page.keyboard.press("Enter")


def agree(page, to):
    shown = page.get_by_role("dialog")
    expect(shown).to_contain_text(to)
    shown.get_by_role("button", name="Do it").click()
    expect(page.locator("details[open], dialog[open]")).to_have_count(0)


def quoted(stack):
    chat = Chat(stack)
    assert (
        "$149" in chat.say("cracked the screen on my iphone 13. I'm Olga, (415) 555-0134")["reply"]
    )
    return chat


def write(page, label, text):
    page.get_by_label(label).fill(text)
    page.keyboard.press("Enter")


def test_an_operator_plans_a_trip_opens_a_document_and_takes_the_dialog_over(page):
    page.get_by_role("link", name="travel").click()
    page.get_by_role("link", name="Playground", exact=True).click()
    log = page.get_by_role("log")
    write(page, "Write as the customer", TRIP)
    expect(log).to_contain_text("Checkpoint: budget")
    page.get_by_role("button", name="Proceed anyway").click()
    expect(log).to_contain_text("Checkpoint: suggestions")
    page.get_by_role("button", name="Proceed", exact=True).click()
    expect(log).to_contain_text("Run ended: done")

    page.get_by_role("link", name="Open the run").click()
    with page.expect_popup() as opened:
        page.get_by_role("link", name="trip.html").click()
    expect(opened.value.locator("body")).to_contain_text("Salt Lake City")
    assert opened.value.evaluate("origin") == "null"  # it is sandboxed
    opened.value.close()

    page.get_by_role("link", name="Open the dialog").click()
    page.get_by_role("button", name="Take over").click()
    write(page, "Reply to the customer", "Anything else?")
    expect(log.locator(".operator")).to_contain_text("Anything else?")
    expect(page.get_by_label("Reply to the customer")).to_have_value("")
    page.get_by_role("button", name="Hand back").click()
    expect(page.locator("#mode")).to_have_text("With the bot")

    page.get_by_role("link", name="Chat as the customer").click()
    write(page, "Write as the customer", MARKUP)
    expect(log.locator(".customer .words").last).to_have_text(MARKUP)
    expect(log.locator("b, img")).to_have_count(0)
    expect(log.locator("#reply-4")).to_be_visible()


def test_enter_while_a_message_is_on_its_way_sends_the_next_after_it(page):
    page.goto("/console/repair/playground")
    held = []
    page.route("**/playground", lambda route: held.append(route), times=1)
    write(page, "Write as the customer", "hello")
    page.keyboard.type("are you open?")
    page.keyboard.press("Enter")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(page.locator(".customer .words")).to_have_text(["hello", "are you open?"])


def test_live_updates_keep_focus_and_typed_text(page, stack):
    page.goto("/console/repair/inbox")
    search = page.get_by_label("Search")
    search.fill("half a wo")
    chat = Chat(stack)
    chat.say(f"I want to talk to a person, {chat.id}")
    row = page.get_by_role("link", name=chat.id)
    expect(row).to_contain_text("Needs a reply")
    expect(search).to_be_focused()
    expect(search).to_have_value("half a wo")

    row.click()
    draft = page.get_by_label("Reply to the customer")
    draft.fill("One mom")
    chat.say("are you there?")
    expect(page.get_by_role("log")).to_contain_text("are you there?")
    page.keyboard.type("ent")
    expect(draft).to_have_value("One moment")

    page.get_by_label("Edit phone").click()
    phone = page.locator("[id='fact-owner.phone'] input[name=value]")
    phone.fill("soon")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("phone number")
    expect(phone).to_have_value("soon")
    expect(draft).to_have_value("One moment")


def test_an_edit_is_read_shown_first_and_leaves_a_line(phone, stack):
    chat = quoted(stack)
    log, shown = open_dialog(phone, chat), phone.get_by_role("dialog")
    edit(phone, "model", "banana")
    expect(shown).to_contain_text("“banana” is kept just as you typed it.")
    shown.get_by_role("link", name="Leave it").click()

    phone.locator("details[open] input[name=value]").fill("iphone 14 pro")
    phone.keyboard.press("Enter")
    expect(shown).to_contain_text("$229")
    shown.get_by_role("link", name="Leave it").click()
    assert not chat.events("correction")
    phone.get_by_role("button", name="Save").click()
    agree(phone, "$229")
    expect(log).to_contain_text("The administrator made a correction")
    expect(log).to_contain_text("model: iPhone 13 → iPhone 14 Pro")
    expect(log.locator(".bot", has_text="$229").locator(".badge")).to_have_text("sent")

    edit(phone, "brand", "самсунг")
    agree(phone, "Which Samsung model")
    edit(phone, "model", "s22")
    agree(phone, "Galaxy S22")
    edit(phone, "phone number", "415 555 0100")  # which undoes nothing, and is told to nobody
    expect(log).to_contain_text("+14155550134 → +14155550100")
    expect(phone.locator("[aria-current=step]")).to_have_text("agreement")
    assert chat.events("correction")[-1]["reply"] is None
    edit(phone, "name", "olga")
    expect(phone.locator("label [role=alert]")).to_have_text("It has that value already")

    phone.goto("/console/repair/activity")
    line = phone.get_by_role("listitem").filter(has_text="brand: Apple → Samsung").first
    expect(line.get_by_role("link")).to_have_text("Olga · Samsung · Galaxy S22 · screen")


def test_an_edit_is_refused_if_the_field_changed_under_the_typist(phone, stack):
    chat = quoted(stack)
    open_dialog(phone, chat)
    phone.get_by_label("Edit phone number").click()
    phone.locator("details[open] input[name=value]").fill("415 555 0100")
    chat.say("sorry, my number is 415 555 0199")
    value = phone.locator("[id='fact-owner.phone'] b")
    expect(value).to_have_text("+14155550199")  # a poll has redrawn the form
    phone.keyboard.press("Enter")
    expect(phone.locator("label [role=alert]")).to_contain_text("has changed")
    assert not chat.events("correction")
    phone.get_by_role("button", name="Save").click()
    expect(value).to_have_text("+14155550100")


def test_an_edit_of_a_booked_dialog_says_what_becomes_of_the_appointment(phone, stack):
    chat = Chat(stack)
    chat.say(f"cracked the screen on my iphone 13. I'm Olga, {new_phone()}")
    chat.say("in 40 days at 11am")
    chat.say("yes")
    open_dialog(phone, chat)
    edit(phone, "day", "2199-01-01")
    expect(phone.locator("label [role=alert]")).to_contain_text("further ahead than the schedule")
    phone.reload()
    edit(phone, "model", "iphone 14")
    agree(phone, "11:00 stays booked")

    phone.locator("#appointments").get_by_role("link", name="11:00").click()
    phone.get_by_text("Move", exact=True).click()
    start = phone.get_by_label("New start")
    start.fill(start.input_value().replace("T11", "T23"))
    phone.get_by_role("button", name="Move the appointment").click()
    expect(phone.locator("label [role=alert]")).to_be_visible()  # and no words are promised
    start.fill(start.input_value().replace("T23", "T12"))
    phone.get_by_role("button", name="Move the appointment").click()
    assert not chat.events("appointment_moved")
    agree(phone, re.compile("11:00 → .* 12:00.*We have moved", re.DOTALL))
    assert len(chat.events("appointment_moved")) == 1

    (moved,) = chat.events("appointment_moved")
    cancel = f"/v1/appointments/{moved['data']['id']}/cancel"
    stack.http.post(cancel, params={"tenant_id": REPAIR}, json={}).raise_for_status()
    open_dialog(phone, chat)
    expect(phone.locator("#appointments .badge")).to_have_text("cancelled")


def test_a_walk_ins_phone_is_read_as_a_customers(phone, stack):
    day = datetime.now(UTC).date() + timedelta(77)
    phone.goto(f"/console/repair/diary?day={day}&new=visit")
    expect(phone.get_by_label("Start")).to_have_value(f"{day}T09:00")
    write(phone, "Phone", "(415) 555-0142")
    phone.locator("#sheet .entry").click()
    expect(phone.get_by_role("link", name="+14155550142")).to_have_attribute(
        "href", "tel:+14155550142"
    )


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
    chat, usual = Chat(stack), receiver.handler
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


def test_a_correction_during_a_takeover_is_quoted_on_handing_back(phone, stack):
    chat = quoted(stack)
    chat.route("POST", "/takeover")
    log = open_dialog(phone, chat)
    edit(phone, "model", "iphone 14 pro")
    expect(log).to_contain_text("iPhone 13 → iPhone 14 Pro")
    expect(log).not_to_contain_text("$229")
    phone.get_by_role("button", name="Hand back").click()
    expect(phone.get_by_role("dialog")).to_contain_text("$229")
    chat.say("hello?")
    phone.get_by_role("button", name="Do it").click()
    expect(phone.get_by_role("alert")).to_contain_text("The customer has written")
    expect(log).to_contain_text("hello?")
    phone.get_by_role("button", name="Hand back").click()
    agree(phone, "$229")
    assert "$229" in chat.events("release")[0]["reply"]


def test_a_blocked_run_goes_on_and_its_end_is_told_on_handing_back(phone, stack):
    chat = Chat(stack, TRAVEL)
    chat.say("2 adults from Charlotte to Kabul on December 5 for a week, $4000")
    phone.goto(f"/console/travel/runs/{chat.run()['id']}")
    expect(phone.locator("#blocked .words")).to_contain_text("Afghanistan")
    edit(phone, "destination", "salt lake city")
    agree(phone, "Salt Lake City")
    run = chat.run()
    chat.route("POST", "/takeover")
    heard = len(chat.read()["events"])

    phone.goto(f"/console/travel/runs/{run['id']}")
    phone.get_by_role("button", name="Proceed", exact=True).click()
    expect(phone.locator("h1 + p")).to_contain_text("done")
    assert not any(each["reply"] for each in chat.read()["events"][heard:])
    phone.get_by_role("link", name="Open the dialog").click()
    phone.get_by_role("button", name="Hand back").click()
    agree(phone, "Salt Lake City")
    assert "Salt Lake City" in chat.events("release")[0]["reply"]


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


def test_a_double_click_and_a_lost_answer_each_make_one_act(phone, stack):
    chat = quoted(stack)
    log = open_dialog(phone, chat)
    box = phone.get_by_role("button", name="Take over").bounding_box()
    phone.mouse.click(box["x"] + 20, box["y"] + 10)
    expect(phone.locator("#mode")).to_have_text("With a person")
    phone.mouse.down(click_count=2)
    phone.mouse.up(click_count=2)

    phone.route("**/reply", lambda route: (route.fetch(), route.abort()), times=1)
    write(phone, "Reply to the customer", "One moment")
    expect(log.locator(".operator")).to_contain_text("One moment")  # a poll has redrawn the form
    phone.get_by_role("button", name="Send").click()
    expect(phone.get_by_label("Reply to the customer")).to_have_value("")
    assert [each["event"] for each in chat.read()["events"]] == ["takeover", "operator_reply"]


def test_a_stale_button_is_refused_and_a_stopped_run_is_told(phone, stack):
    chat = Chat(stack, TRAVEL)
    chat.say(TRIP, channel="playground")
    first = chat.run()
    phone.route(
        "**/playground/*",
        lambda route: (
            route.abort()
            if "if-none-match" in route.request.headers and route.request.method == "GET"
            else route.continue_()
        ),
    )
    phone.goto(f"/console/travel/playground/{chat.sql('SELECT :dialog')[0][0]}")
    assert phone.get_by_role("log").bounding_box()["height"] > 300
    chat.say("proceed anyway")
    assert chat.run()["checkpoint"]["name"] == "suggestions"
    with phone.expect_response(lambda response: response.status == 409):
        phone.get_by_role("button", name="Proceed anyway").click()
    for _ in range(2):  # the refusal outlasts a poll that fails
        phone.wait_for_event("requestfailed")
    assert "has changed" in phone.get_by_role("alert").inner_text()
    assert len(chat.read()["turns"]) == 2

    phone.goto(f"/console/travel/runs/{first['id']}")
    (stop,) = [o for o in chat.run()["checkpoint"]["options"] if o["effect"] == "cancel"]
    phone.get_by_role("button", name=stop["label"]).click()
    phone.get_by_role("button", name="Do it and send").click()
    expect(phone.locator("h1 + p")).to_contain_text("cancelled")
    assert chat.events("checkpoint_answered")[0]["reply"]


def test_the_inbox_filters_and_fits_a_phone_with_large_text(phone, stack):
    chat = Chat(stack)
    chat.say(f"I want to talk to a person, {chat.id}", channel="a-channel-of-its-own")
    phone.goto("/console/repair/inbox")
    phone.get_by_text("Filters").click()
    phone.get_by_label("State").select_option("Needs a reply")
    phone.get_by_label("Channel").fill("a-channel-of-its-own")
    phone.get_by_role("button", name="Filter").click()
    phone.wait_for_url("**/inbox?*")
    expect(phone.locator("#dialogs li")).to_contain_text([chat.id])
    expect(phone.locator("#dialogs li")).to_have_count(1)
    phone.evaluate(
        "for (const each of document.querySelectorAll('html, body')) each.style.fontSize = '32px'"
    )
