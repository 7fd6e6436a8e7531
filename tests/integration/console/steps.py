"""What an operator does on the console's pages, for the tests in a browser."""

from playwright.sync_api import expect

from tests.support.dialogs import Chat

TRIP = "2 adults from Charlotte to Salt Lake City on December 5 for two weeks, $2000"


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
    shown.get_by_role("button", name="Confirm").click()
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
