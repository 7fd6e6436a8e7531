"""Correcting a dialog's facts and a visit's details, in a browser."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.integration.console.steps import agree, edit, open_dialog, quoted, write
from tests.support.dialogs import Chat, new_phone
from tests.support.tenants import REPAIR


def test_an_edit_is_read_shown_first_and_leaves_a_line(phone, stack):
    chat = quoted(stack)
    log, shown = open_dialog(phone, chat), phone.get_by_role("dialog")
    edit(phone, "model", "banana")
    expect(shown).to_contain_text("“banana” is kept just as you typed it.")
    shown.get_by_role("link", name="Back").click()

    phone.locator("details[open] input[name=value]").fill("iphone 14 pro")
    phone.keyboard.press("Enter")
    expect(shown).to_contain_text("$229")
    shown.get_by_role("link", name="Back").click()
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
    edit(phone, "name", "Olga")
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
    phone.get_by_role("button", name="Confirm").click()
    expect(phone.get_by_role("alert")).to_contain_text("The customer has written")
    expect(log).to_contain_text("hello?")
    phone.get_by_role("button", name="Hand back").click()
    agree(phone, "$229")
    assert "$229" in chat.events("release")[0]["reply"]


def test_a_walk_ins_phone_is_read_as_a_customers(phone, stack):
    day = datetime.now(UTC).date() + timedelta(77)
    phone.goto(f"/console/repair/diary?day={day}&new=visit")
    expect(phone.get_by_label("Start")).to_have_value(f"{day}T09:00")
    write(phone, "Phone", "(415) 555-0142")
    phone.locator("#sheet .entry").click()
    expect(phone.get_by_role("link", name="+14155550142")).to_have_attribute(
        "href", "tel:+14155550142"
    )
