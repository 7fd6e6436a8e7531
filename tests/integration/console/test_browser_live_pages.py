"""Pages in a browser keep what is typed, and act once, while they update themselves."""

from playwright.sync_api import expect

from tests.integration.console.steps import open_dialog, quoted, write
from tests.support.dialogs import Chat, id_in_letters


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
    chat = Chat(stack, dialog_id=id_in_letters())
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


def test_the_inbox_filters_and_fits_a_phone_with_large_text(phone, stack):
    chat = Chat(stack, dialog_id=id_in_letters())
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
