"""What the pages show and what their forms do."""

import json
import re
from datetime import timedelta
from uuid import uuid4

import pytest

from elo.store.database import snapshot
from elo.store.views import conversion
from tests.support.dialogs import Chat
from tests.support.tenants import REPAIR, TRAVEL, repair_with
from tests.support.waiting import eventually

MARKUP = '<img src=x onerror="alert(1)">'


def page_of(chat, tenant="repair"):
    return f"{tenant}/dialogs/{chat.sql('SELECT :dialog')[0][0]}"


def test_an_unsure_reading_is_shown_under_its_message(stack, admin):
    chat = Chat(stack)
    chat.say("iphone 13")
    (unsure,) = chat.say("I might have to cancel")["commands"]
    assert (unsure["do"], unsure.get("is_sure")) == ("cancel", False)
    assert 'wants to cancel <span class="badge">unsure</span>' in admin.get(page_of(chat)).text


def test_markup_is_text_wherever_it_is_shown(stack, admin):
    chat = Chat(stack)
    chat.say(f"{MARKUP} my iphone 13", channel=MARKUP, client_id=MARKUP, media={"url": MARKUP})
    url = page_of(chat)
    refused = admin.submit(f"{url}/reply", text=MARKUP)
    admin.submit(f"{url}/takeover")
    unread = admin.submit(f"{url}/correct", path="owner.phone", value=MARKUP)
    shown = admin.submit(f"{url}/reply", text=MARKUP)
    for response in (refused, unread, shown, admin.get("repair/inbox", params={"q": MARKUP})):
        assert "&lt;img src=x" in response.text and "<img" not in response.text


def test_a_field_points_to_its_words_and_the_mask_shows_what_is_missing(stack, admin):
    chat = Chat(stack)
    chat.say("hello")
    chat.say("my iphone 13 is here")
    words = chat.read()["sources"]["device.model"]["words"]
    text = admin.get(page_of(chat)).text
    assert f'href="#turn-2">“{words}”' in text
    assert re.search(r'id="turn-2">\s*<p[^>]*>my <mark title="[^"]+">iphone', text)
    assert ">11000</code> 2 of 4 required" in text


def test_a_turn_shows_its_time_errors_and_cost(stack, admin):
    chat = Chat(stack)
    chat.say("hello")
    usage = {"calls": 2, "prompt_tokens": 900, "completion_tokens": 100, "cost": 0.0012}
    outcomes = [{"code": "a", "duration_ms": 840, "error": "timed out"}, {"code": "b"}]
    stack.sql(
        "UPDATE elo_turns SET extraction = :outcomes, usage = :usage WHERE trace_id = :trace",
        outcomes=json.dumps(outcomes),
        usage=json.dumps(usage),
        trace=chat.read()["turns"][0]["trace_id"],
    )
    text = admin.get(page_of(chat)).text
    assert "Extraction 840 ms · 2 model calls, 1,000 tokens, $0.0012" in text
    assert "1 error" in text and "did not answer in time" in text


def test_an_operator_takes_over_replies_corrects_and_hands_back(stack, admin):
    chat = Chat(stack)
    chat.say("my iphone 13")
    url = page_of(chat)
    early = admin.submit(f"{url}/reply", text="A long reply")
    assert early.status_code == 409 and "A long reply" in early.text

    admin.submit(f"{url}/takeover")
    admin.submit(f"{url}/reply", text="One\r\nmoment")
    assert chat.say("sure")["reply"] is None

    assert admin.submit(f"{url}/correct", path="problem.type", value="gremlins").status_code == 422
    admin.submit(f"{url}/correct", path="problem.type", value="battery")
    admin.submit(f"{url}/release")
    dialog = chat.read()
    assert (dialog["mode"], dialog["context"]["problem"]["type"]) == ("bot", "battery")
    assert dialog["sources"]["problem.type"]["by"] == "operator"
    assert chat.events("operator_reply")[0]["reply"] == "One\nmoment"


def test_bad_input_gets_a_page_that_names_the_cause(stack, admin):
    chat = Chat(stack)
    chat.say("hello")
    url = page_of(chat)
    for response, status, cause in [
        (admin.submit("repair/playground", text="  "), 422, "cannot be left empty"),
        (admin.submit("repair/playground", text="a\0b"), 422, "NUL"),
        (admin.submit("repair/playground", text="a" * 8001), 422, "8000"),
        (admin.submit(f"{url}/correct", path="nothing", value="x"), 422, "no field"),
        (admin.submit(f"{url}/correct", path="owner.label"), 422, "needs a value"),
        (admin.get(f"repair/dialogs/{2**70}"), 422, "“dialog” is wrong"),
        (admin.get("repair/inbox?at=soon"), 422, "not a day and time"),
        (admin.submit(url.replace("dialogs", "playground"), text="hi"), 404, "in the playground"),
    ]:
        assert (response.status_code, cause in response.text) == (status, True), cause
    assert len(chat.read()["turns"]) == 1


def test_a_page_that_has_not_changed_is_not_sent_again(stack, admin):
    chat = Chat(stack)
    chat.say("hello")
    eventually(lambda: chat.read()["turns"][0]["delivery"]["status"] == "sent")
    known = {"If-None-Match": admin.get(page_of(chat)).headers["ETag"]}
    assert admin.get(page_of(chat), headers=known).status_code == 304
    chat.say("my iphone 13")
    assert admin.get(page_of(chat), headers=known).status_code == 200


def test_the_funnel_counts_a_stage_once_even_after_starting_over(stack, admin):
    again, stuck, played, old = chats = [Chat(stack) for _ in range(4)]
    for text in ("cracked the screen on my iphone 13", "Olga, (415) 555-0134", "start over"):
        again.say(text)
    for chat in chats[1:]:
        chat.say("hello", channel="playground" if chat is played else "web")
    assert again.read()["stage"] == stuck.read()["stage"] == "details"
    old.sql("UPDATE elo_t_dialogs SET created_at = now() - interval '8 days' WHERE id = :dialog")
    assert 'id="stage-agreement"' in admin.get("repair/funnel?days=7").text

    tenant = repair_with(id=uuid4())  # so that other tests' dialogs are not counted
    for chat in chats:
        chat.sql(f"UPDATE elo_t_dialogs SET tenant_id = '{tenant.id}' WHERE id = :dialog")
    with snapshot() as tx:
        week, ever = (conversion.of(tx, tenant, period) for period in (timedelta(7), None))
    move_back = "UPDATE elo_t_dialogs SET tenant_id = :repair WHERE tenant_id = :other"
    stack.sql(move_back, repair=REPAIR, other=tenant.id)
    assert (week.dialogs, ever.dialogs) == (2, 3)
    assert [(s.code, s.reached, s.there_now, s.of_previous) for s in week.stages[:5]] == [
        ("greeting", 2, 0, None),
        ("details", 2, 2, 1),
        ("offer", 1, 0, 0.5),
        ("agreement", 1, 0, 1),
        ("booking", 0, 0, 0),
    ]


def test_a_checkpoint_is_answered_once_and_the_run_shows_what_it_reused(stack, admin):
    chat = Chat(stack, TRAVEL)
    chat.say("2 adults from Charlotte to Salt Lake City on December 5 for two weeks, $2000")
    run = chat.run()
    url, answer = f"travel/runs/{run['id']}", f"travel/checkpoints/{run['checkpoint']['id']}"
    text = admin.get(url).text
    assert "Checkpoint: budget" in text and "(bundled, " in text and "reused" not in text

    (option,) = [o["code"] for o in run["checkpoint"]["options"] if o["asks"] == "trip.budget"]
    form = {"option": option, "path": "trip.budget", "value": "6000 usd"}
    admin.submit(answer, **form).raise_for_status()
    assert chat.run()["checkpoint"]["name"] == "suggestions"
    assert chat.read()["context"]["trip"]["budget"] == {"amount": 6000, "currency": "USD"}
    assert re.search(r"<b>advisory</b>\s*<small>reused", admin.get(url).text)
    assert admin.submit(answer, **form).status_code == 409


@pytest.mark.parametrize("page", ["repair/dead-letters", "dead-letters"])
def test_a_dead_letter_is_listed_and_replayed_once(stack, admin, page):
    chat = Chat(stack)
    ((letter,),) = stack.sql(
        "INSERT INTO elo_dead_letters (tenant_id, kind, reason, payload) "
        "VALUES (:tenant, 'message', :markup, :payload) RETURNING id",
        tenant=REPAIR,
        markup=MARKUP,
        payload=json.dumps(chat.ids | {"text": f"hello {MARKUP}"}),
    )
    text = admin.get(page).text
    assert f'id="letter-{letter}"' in text and "<img" not in text
    assert f'id="letter-{letter}"' not in admin.submit(f"{page}/{letter}").text
    assert chat.settled(turns=1)["stage"] == "details"
    assert admin.submit(f"{page}/{letter}").status_code == 404


def test_the_playground_works_without_a_script(stack, admin):
    url = admin.submit("repair/playground", text="hello").url
    text = eventually(lambda: 'http-equiv="refresh"' not in (t := admin.get(url).text) and t)
    assert 'id="reply-1"' in text
    row = int(url.path.rpartition("/")[2])
    assert stack.sql("SELECT channel FROM elo_t_dialogs WHERE id = :id", id=row) == [
        ("playground",)
    ]


def test_what_a_message_was_read_as_stands_under_it(stack, admin):
    chat = Chat(stack)
    output = chat.say("cracked the screen on my iphone 13, not Tuesday")
    assert {"set", "prefer"} <= {command["do"] for command in output["commands"]}
    page = admin.get(f"repair/dialogs/{chat.sql('SELECT :dialog')[0][0]}").text
    assert "model: iPhone 13" in page
    assert "not Tue" in page
