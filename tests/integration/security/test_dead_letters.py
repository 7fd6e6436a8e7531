"""Each kind of dead letter is replayed, and only once."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from uuid import UUID, uuid4

import pytest

from elo.cli.common import CommandError
from elo.services.redrive import redrive
from elo.services.turns import attempts
from elo.store.database import NotFound, transaction
from elo.store.upkeep import dead_letters
from tests.integration.security.world import (
    PACED,
    QUIET,
    SHOP,
    at_a_checkpoint,
    letters_of,
    price,
    refused,
)
from tests.support.dialogs import Chat
from tests.support.http import Reply, in_turn
from tests.support.tenants import TRAVEL
from tests.support.waiting import eventually


def give_up_on(chat, seq, text=None):
    """Makes a finished turn one that was given up on, and gives its letter's id."""
    said = json.dumps({"text": text} if text else {})
    ((turn, attempt),) = chat.sql(
        f"UPDATE elo_turns SET status = 'running', message = message || '{said}',"
        f" wake_at = now() + interval '1h' WHERE dialog = :dialog AND seq = {seq}"
        " RETURNING id, attempt"
    )
    attempts.give_up(turn, attempt, "a fault since mended")
    return letters_of(chat)[-1]


def replayed_in_a_race(letter):
    with ThreadPoolExecutor(4) as pool:
        errors = [race.exception() for race in [pool.submit(redrive, letter) for _ in range(4)]]
    assert sorted(type(error).__name__ for error in errors) == ["NoneType", *["NotFound"] * 3]


def test_a_turn_goes_to_the_end_of_its_line_and_keeps_its_day(stack, store):
    chat = Chat(stack, TRAVEL)
    first, second = chat.say("hello"), chat.say("2 people")
    chat.sql("UPDATE elo_turns SET accepted_at = '2031-03-04 12:00Z' WHERE dialog = :dialog")
    replayed_in_a_race(give_up_on(chat, 1, "leaving tomorrow"))

    dialog = chat.settled(2)
    line = [(turn["trace_id"], turn["seq"], turn["status"]) for turn in dialog["turns"]]
    assert line == [(second["trace_id"], 2, "done"), (first["trace_id"], 3, "done")]
    assert dialog["context"]["trip"] == {"travelers": 2, "start_date": "2031-03-05"}
    assert chat.say("hello")["seq"] == 4


def test_an_old_yes_does_not_answer_a_checkpoint_that_opened_after_it(stack, store):
    chat = at_a_checkpoint(stack)
    checkpoint = chat.run()["checkpoint"]
    redrive(give_up_on(chat, 1, "proceed"))
    assert chat.settled(1)["run"]["checkpoint"] == checkpoint


def test_a_step_revises_its_run_and_reruns_only_what_failed(stack, store, prices):
    prices.handler = lambda request: Reply(json={}) if request.path == "/car" else price(request)
    chat = Chat(stack, PACED)
    chat.say("iphone 13")
    assert (chat.run()["steps"]["car"]["status"], chat.read()["stage"]) == ("failed", "priced")

    prices.handler = price
    replayed_in_a_race(*letters_of(chat))
    steps = chat.run()["steps"]
    assert [steps[name]["executions"] for name in ("flight", "car", "budget")] == [1, 2, 2]
    assert (steps["budget"]["output"], chat.read()["stage"]) == (300, "priced")


def test_a_step_whose_run_has_moved_on_stays_until_dropped(stack, elo, prices):
    prices.handler = in_turn(Reply(json={}))
    chat = Chat(stack, PACED)
    chat.say("iphone 13")
    assert chat.run()["status"] == "failed"
    letters = letters_of(chat)
    prices.handler = price
    chat.say("please retry")
    assert chat.run()["status"] == "done"

    with pytest.raises(CommandError, match="revised since"):
        elo("dead-letters", "replay", letters[0])
    chat.sql("UPDATE elo_t_dialogs SET run_id = NULL WHERE id = :dialog")
    with pytest.raises(CommandError, match="no longer the dialog's run"):
        elo("dead-letters", "replay", letters[0])
    elo("dead-letters", "drop", *letters)
    assert chat.sql("SELECT FROM elo_dead_letters WHERE dialog = :dialog") == []


def test_a_runs_failed_steps_are_replayed_in_one_revision(stack, elo, prices):
    prices.handler = in_turn(Reply(json={}))
    chat = Chat(stack, PACED)
    chat.say("iphone 13")
    assert chat.run()["status"] == "failed"
    prices.handler = price
    assert len(letters_of(chat)) >= 3
    elo("dead-letters", "replay", "--all", "--tenant", "paced")
    assert chat.run()["status"] == "done"
    assert chat.sql("SELECT revision FROM elo_runs WHERE dialog = :dialog") == [(2,)]


def test_a_delivery_keeps_its_key_and_goes_to_the_url_that_is_set_now(stack, store, own):
    own.handler = in_turn(Reply(400))
    chat = Chat(stack, SHOP)
    chat.say("hello")
    first = eventually(lambda: chat.delivered(own))[0]
    chat.sql(
        "UPDATE elo_deliveries SET tries = 9, address = address || '/old' WHERE dialog = :dialog"
    )
    (letter,) = letters_of(chat)

    own.handler = in_turn(Reply())
    own.requests.clear()
    replayed_in_a_race(letter)
    eventually(lambda: not chat.sql("SELECT FROM elo_deliveries WHERE dialog = :dialog"))
    (again,) = chat.delivered(own)
    assert (again.body, again.headers["webhook-id"]) == (first.body, first.headers["webhook-id"])


def test_a_job_is_done_again_under_its_id(stack, store, own):
    own.handler = lambda request: Reply(400)
    asked = {"tenant_id": SHOP, "type": "http_request", "config": {"url": f"{own.url}/job"}}
    job = stack.http.post("/v1/jobs?wait=80", json=asked).json()
    own.handler = in_turn(Reply())
    replayed_in_a_race(dead_letters.page(UUID(SHOP), kind="job")[0].id)
    assert stack.http.get(f"/v1/jobs/{job['id']}?wait=80").json()["status"] == "done"
    sent = [
        request.headers["Idempotency-Key"] for request in own.requests if request.path == "/job"
    ]
    assert sent == [job["id"]] * 2


def test_a_message_is_taken_once_its_tenant_exists(stack, elo, tmp_path):
    chat = Chat(stack, str(uuid4()))
    letter, broken = refused(stack, chat.ids | {"text": "hello"}), refused(stack, chat.ids)
    with pytest.raises(CommandError, match=r"(?s)there is no tenant.*needs text or media"):
        elo("dead-letters", "replay", letter, broken)

    config = shutil.copytree(stack.environment["ELO_CONFIG"], tmp_path / "config")
    (config / "tenants/late.yaml").write_text(f"{{id: {chat.ids['tenant_id']}, vertical: echo}}")
    elo("config", "load", config)
    replayed_in_a_race(letter)
    assert chat.settled(1)["turns"][0]["reply"] == "Thank you."


def test_letters_are_paged_and_shown_by_tenant(elo):
    with transaction() as tx:
        for number in range(5):
            payload = {"n": number, "text": "\ud83d\0"}
            dead_letters.add(tx, "job", "no\n\x1b[2J", payload, tenant_id=UUID(QUIET))
    first = dead_letters.page(UUID(QUIET), limit=3)
    second = dead_letters.page(UUID(QUIET), before=first[-1].id, limit=3)
    assert [letter.payload["n"] for letter in first + second] == [4, 3, 2, 1, 0]
    for act in (dead_letters.find, dead_letters.drop, redrive):
        with pytest.raises(NotFound):
            act(first[0].id, UUID(SHOP))

    listing = elo("dead-letters", "list", "--tenant", "quiet", "--kind", "job")
    assert len(listing.splitlines()) == 6 and "\x1b" not in listing
    assert json.loads(elo("dead-letters", "show", first[0].id))["payload"] == first[0].payload
    assert elo("dead-letters", "drop", "--all", "--tenant", "quiet") == "Dropped 5 of 5."
