"""A trip's run in a browser: its checkpoints, its documents and its end."""

from playwright.sync_api import expect

from tests.integration.console.steps import TRIP, agree, edit, write
from tests.support.dialogs import Chat
from tests.support.tenants import TRAVEL

MARKUP = "<b>bold</b><img src=x onerror=alert(1)>"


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
    phone.get_by_role("button", name="Confirm and send").click()
    expect(phone.locator("h1 + p")).to_contain_text("cancelled")
    assert chat.events("checkpoint_answered")[0]["reply"]
