"""What an operator's act does to the funnel, and what the customer hears of it."""

import json

from tests.support.dialogs import Chat
from tests.support.tenants import REPAIR, TRAVEL

QUOTE = "cracked the screen on my iphone 13. I'm Olga, (415) 555-0134"


def page_of(chat, tenant="repair"):
    return f"{tenant}/dialogs/{chat.sql('SELECT :dialog')[0][0]}"


def test_the_funnel_moves_on_after_the_brand_and_then_the_model(stack, admin):
    chat = Chat(stack)
    chat.say(QUOTE)
    url = f"{page_of(chat)}/correct"
    admin.submit(url, path="device.brand", value="samsung").raise_for_status()
    admin.submit(url, path="device.model", value="s22").raise_for_status()
    admin.submit(url, path="owner.phone", value="415 555 0100").raise_for_status()
    asked, quoted, silent = (each["reply"] for each in chat.events("correction"))
    assert "Which Samsung model" in asked and "Galaxy S22" in quoted and silent is None
    dialog = chat.read()
    assert (dialog["stage"], dialog["context"]["owner"]["phone"]) == ("agreement", "+14155550100")
    stale = admin.submit(url, path="device.model", value="s23", seen="of another model")
    assert stale.status_code == 409
    assert "brand: Apple → Samsung" in admin.get("repair/activity").text


def test_a_correction_during_a_takeover_is_quoted_on_handing_back(stack, admin):
    chat = Chat(stack)
    chat.say(QUOTE)
    url = page_of(chat)
    admin.submit(f"{url}/takeover")
    admin.submit(f"{url}/correct", path="device.model", value="iphone 14 pro")
    shown = admin.post(f"{url}/release", data={"csrf": admin.csrf})
    assert (shown.status_code, chat.read()["mode"]) == (428, "operator") and "$229" in shown.text
    admin.submit(f"{url}/release")
    assert "$229" in chat.events("release")[0]["reply"]


def test_a_run_that_ends_during_a_takeover_is_told_on_handing_back(stack, admin):
    chat = Chat(stack, TRAVEL)
    chat.say("2 adults from Charlotte to Salt Lake City on December 5 for a week, $4000")
    checkpoint = chat.run()["checkpoint"]["id"]
    chat.route("POST", "/takeover")
    admin.submit(f"travel/checkpoints/{checkpoint}", option="proceed").raise_for_status()
    assert chat.run()["status"] == "done"
    assert not any(each["reply"] for each in chat.read()["events"][1:])
    chat.route("POST", "/release")
    assert "Salt Lake City" in chat.events("release")[0]["reply"]


def test_a_blocked_run_gives_its_reason_and_a_way_on(stack, admin):
    chat = Chat(stack, TRAVEL)
    chat.say("2 adults from Charlotte to Kabul on December 5 for a week, $9000")
    run = chat.run()
    text = admin.get(f"travel/runs/{run['id']}").text
    assert "Afghanistan" in text.partition("Why it stopped")[2].partition("Change a fact")[0]
    admin.submit(f"{page_of(chat, 'travel')}/correct", path="trip.destination", value="lisbon")
    assert chat.run()["status"] == "waiting"


def test_dead_letters_show_their_words_and_are_redriven_together(stack, admin):
    chat = Chat(stack)
    for text in ("first words", "later words"):
        ((letter,),) = stack.sql(
            "INSERT INTO elo_dead_letters (tenant_id, kind, reason, payload) "
            "VALUES (:tenant, 'message', 'lost', :payload) RETURNING id",
            tenant=REPAIR,
            payload=json.dumps(chat.ids | {"text": text}),
        )
    assert '"auto">first words</p>' in admin.get("repair/dead-letters").text
    admin.submit("repair/dead-letters", id=letter)
    assert [turn["text"] for turn in chat.settled(2)["turns"]] == ["first words", "later words"]


def test_a_second_tab_signs_in_and_a_tenants_name_leads_to_its_inbox(stack, operator):
    browser = operator()
    browser.get("sign-in")
    second_tab = {"csrf": browser.csrf, "key": stack.api_key}
    browser.sign_in(stack.api_key)
    assert browser.post("sign-in", data=second_tab, headers={"Origin": stack.url}).is_success
    assert browser.get("garage").url.path == "/console/garage/inbox"
