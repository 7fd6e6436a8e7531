"""An operator's afternoon, in headless Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import chromium
from tests.support.dialogs import Chat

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
    with browser.new_context(base_url=stack.url) as context:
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
    expect(page.get_by_role("alert")).to_contain_text("owner.phone")
    expect(phone).to_have_value("soon")
    expect(draft).to_have_value("One moment")
