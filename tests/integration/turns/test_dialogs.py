"""Timers, bursts, handoff and poison, on two workers."""

import pytest

from tests.support.dialogs import Chat
from tests.support.stack import Stack
from tests.support.tenants import copy_of_config
from tests.support.waiting import eventually

BURSTY = "00000000-0000-4000-8000-000000000003"
POISON = (
    "verticals/repair/funnel.yaml",
    "en: What is your name?",
    "en: Name? {{ 1 // ('Nokia' != device.brand) }}",
)
BURST = ("tenants/garage.yaml", "timezone: UTC", "timezone: UTC\nburst: 3s")


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    return copy_of_config(tmp_path_factory.mktemp("config"), [POISON, BURST])


@pytest.fixture(scope="module")
def stack(servers, delivering, config):
    processes = {"web": 1, "all": 2, "beat": 1}
    with Stack(servers, delivering, config=config, processes=processes) as started:
        yield started


def pass_minutes(chat, minutes):
    """Timers are rows, so time passes for a dialog when its row says so."""
    sooner = f"timer_at - interval '{minutes} min'"
    chat.sql(f"UPDATE elo_t_dialogs SET timer_at = {sooner} WHERE id = :dialog")


def let_the_sweep_pass(stack):
    """Returns once a timer that fell due just now has rung, and so would have any other."""
    witness = Chat(stack)
    witness.say("hello")
    pass_minutes(witness, 60)
    eventually(lambda: witness.events("reminder"))


def test_a_reminder_outlives_a_restart_and_rings_once_unless_the_customer_wrote(stack, receiver):
    silent, talkative = Chat(stack), Chat(stack)
    for chat in (silent, talkative):
        chat.say("iphone 13")
        pass_minutes(chat, 30)
    for name in stack.processes:
        stack.kill(name)
    stack.wipe_redis()
    for name in stack.processes:
        stack.start(name, wait=False)
    for name in stack.processes:
        stack.wait_for(name)
    for chat in (silent, talkative):
        pass_minutes(chat, 15)
    talkative.say("the screen is cracked")
    assert not silent.events("reminder")
    for chat in (silent, talkative):
        pass_minutes(chat, 15)

    (reminder,) = eventually(lambda: silent.delivered(receiver, "/events"))
    assert reminder.json["reply"] == "Are you still there?\nWhat is wrong with your iPhone 13?"
    let_the_sweep_pass(stack)
    assert (len(silent.events("reminder")), talkative.events("reminder")) == (1, [])


def test_a_timer_far_beyond_the_visibility_timeout_rings_once_among_racing_sweeps(stack):
    chat = Chat(stack)
    chat.say("iphone 13")
    for event, minutes in (("reminder", 60), ("timeout", 7 * 24 * 60)):
        pass_minutes(chat, minutes)
        for _ in range(10):
            stack.celery.send_task("elo.upkeep.sweep", queue="elo.upkeep")
        eventually(lambda event=event: chat.events(event))
    let_the_sweep_pass(stack)
    dialog = chat.read()
    assert [event["event"] for event in dialog["events"]] == ["reminder", "timeout"]
    assert dialog["stage"] == "expired"


def test_asking_for_a_person_alerts_once_and_silences_the_bot_until_release(stack, receiver):
    chat = Chat(stack)
    chat.say("iphone 13")
    for text in ("I want to talk to a human", "hello?", "operator!!"):
        chat.send(text)
    dialog = chat.settled(4)
    assert chat.route("POST", "/takeover").is_success  # or the handoff would lapse
    pass_minutes(chat, 60)
    let_the_sweep_pass(stack)

    notice = "I'm passing you to a colleague, who will reply here."
    assert [turn["reply"] for turn in dialog["turns"][1:]] == [notice, None, None]
    assert (dialog["mode"], dialog["turns"][-1]["text"]) == ("operator", "operator!!")
    eventually(lambda: chat.delivered(receiver, "/events"))
    assert [each.json["event"] for each in chat.delivered(receiver, "/events")] == ["handoff"]

    assert chat.route("POST", "/reply", json={"text": "How can I help?"}).status_code == 200
    assert chat.route("POST", "/release").json()["mode"] == "bot"
    assert chat.route("POST", "/reply", json={"text": "One more thing"}).status_code == 409
    assert chat.say("the screen is cracked")["funnel"]["response"]["field"] == "owner.label"


def test_a_burst_is_answered_once(stack):
    chat = Chat(stack, BURSTY)
    for text in ("hi", "toyota corolla", "needs an oil change"):
        chat.send(text)
    replies = [turn["reply"] for turn in chat.settled(3)["turns"]]
    assert replies == [None, None, "Hello! This is Torque.\nWhat is your name?"]


def test_a_poison_message_becomes_a_dead_letter_and_its_dialog_goes_on(stack):
    chat = Chat(stack)
    poisoned = chat.send("nokia 3310, cracked screen", wait=80)
    assert (poisoned.status_code, poisoned.json()["status"]) == (202, "dead")
    ((reason,),) = chat.sql("SELECT reason FROM elo_dead_letters WHERE dialog = :dialog")
    assert reason.startswith("ZeroDivisionError")
    (told,) = chat.events("handoff")
    assert told["reply"].startswith("Sorry, something went wrong")
    assert told["data"]["reason"] == "turn failed"
    assert told["data"]["last_words"] == "nokia 3310, cracked screen"
    assert chat.say("iphone 13")["context"] == {"device": {"brand": "Apple", "model": "iPhone 13"}}


def test_a_dead_turn_leaves_its_dialog_a_timer(stack):
    chat = Chat(stack)
    chat.say("nokia 3310")
    chat.sql("UPDATE elo_t_dialogs SET timer_at = NULL WHERE id = :dialog")
    assert chat.send("cracked screen", wait=80).json()["status"] == "dead"
    assert chat.sql("SELECT timer_at IS NOT NULL FROM elo_t_dialogs WHERE id = :dialog") == [
        (True,)
    ]


def test_the_output_has_the_text_as_it_was_sent_and_the_options(stack):
    chat = Chat(stack)
    chat.say("iphone 13")
    chat.say("blah")
    output = chat.say("bl\u200bah\n\nSent from my Galaxy")
    assert output["text"] == "bl\u200bah\n\nSent from my Galaxy"
    assert output["options"][:2] == ["screen", "battery"]
    assert chat.say("2")["context"]["problem"] == {"type": "battery"}


def test_a_turn_that_keeps_killing_its_worker_is_given_up_on(stack):
    chat = Chat(stack, BURSTY)
    chat.send("toyota corolla")
    chat.sql("UPDATE elo_turns SET status = 'running', tries = 8 WHERE dialog = :dialog")
    assert chat.settled(1)["turns"][0]["status"] == "dead"


def test_a_mistake_in_yaml_changes_nothing_and_a_sound_load_reaches_the_workers(stack, config):
    tenant = config / "tenants/repair.yaml"
    renamed = tenant.read_text().replace("name: Fix-It", "name: Mend-It")
    tenant.write_text(renamed.replace("vertical: repair", "vertical: repiar"))
    refused = stack.elo("config", "load")
    assert refused.returncode == 1
    assert "repair.yaml:3: repair.vertical: there is no vertical repiar" in refused.stderr
    assert "Fix-It" in Chat(stack).say("hello")["reply"]

    tenant.write_text(renamed)
    assert stack.elo("config", "load").returncode == 0
    assert "Mend-It" in Chat(stack).say("hello")["reply"]
