"""Where customers' words do not go, and how they leave."""

import os
from datetime import timedelta
from uuid import uuid4

from elo.store.upkeep import retention
from tests.integration.security.world import QUIET, SECRET, at_a_checkpoint, refused
from tests.support.dialogs import Chat
from tests.support.waiting import eventually

NEVER = "now() + interval '1d'"
DELIVERY = (
    "INSERT INTO elo_deliveries (tenant_id, dialog, channel, address, idempotency_key, payload,"
    f" wake_at) SELECT tenant_id, dialog, 'paused', '', '', message, {NEVER} FROM elo_turns"
    " WHERE dialog = :dialog"
)
JOB = (
    "INSERT INTO elo_jobs (id, source, digest, dialog, config, wake_at) SELECT gen_random_uuid(),"
    f" 'funnel', '', dialog, message, {NEVER} FROM elo_turns WHERE dialog = :dialog"
)
LETTER = (
    "INSERT INTO elo_dead_letters (dialog, kind, reason, payload)"
    " SELECT dialog, 'turn', '', message FROM elo_turns WHERE dialog = :dialog"
)


def aged(chat):
    """Makes all that has happened in the dialog a year old."""
    eventually(lambda: not chat.sql("SELECT FROM elo_deliveries WHERE dialog = :dialog"))
    old = "now() - interval '1 year'"
    chat.sql(f"UPDATE elo_t_dialogs SET updated_at = {old}, timer_at = NULL WHERE id = :dialog")
    chat.sql(f"UPDATE elo_turns SET finished_at = {old} WHERE dialog = :dialog")
    chat.sql(f"UPDATE elo_runs SET updated_at = {old} WHERE dialog = :dialog")
    chat.sql(f"UPDATE elo_events SET created_at = {old} WHERE dialog = :dialog")
    return chat


def old_chat(stack):
    chat = Chat(stack, QUIET)
    chat.say("hello")
    return aged(chat)


def test_retention_takes_what_is_old_and_finished_and_nothing_else(stack, store, monkeypatch):
    monkeypatch.setattr(retention, "BATCH", 2)
    idle, active = [old_chat(stack) for _ in range(3)], old_chat(stack)
    active.say("still here")
    kept = [aged(at_a_checkpoint(stack))]
    for statement in (
        DELIVERY,
        JOB,
        LETTER,
        f"UPDATE elo_turns SET status = 'pending', wake_at = {NEVER} WHERE dialog = :dialog",
        f"UPDATE elo_t_dialogs SET timer_at = {NEVER} WHERE id = :dialog",
    ):
        kept.append(old_chat(stack))
        kept[-1].sql(statement)
    active.sql(JOB)
    active.sql("UPDATE elo_jobs SET finished_at = now() - interval '1y' WHERE dialog = :dialog")

    retention.drop_older_than(timedelta(days=30))
    assert [chat.route().status_code for chat in idle] == [404] * 3
    assert [chat.route().status_code for chat in kept] == [200] * 6
    assert (kept[0].run()["status"], kept[0].read()["events"]) == ("waiting", [])
    assert [turn["text"] for turn in active.read()["turns"]] == ["still here"]
    assert active.sql("SELECT FROM elo_jobs WHERE dialog = :dialog") == []
    for chat in kept:
        chat.sql("DELETE FROM elo_t_dialogs WHERE id = :dialog")


def test_beats_tidying_applies_the_retention_that_is_set(stack):
    expired, younger = old_chat(stack), old_chat(stack)
    expired.sql("UPDATE elo_t_dialogs SET updated_at = now() - interval '1001d' WHERE id = :dialog")
    stack.celery.send_task("elo.upkeep.tidy", queue="elo.upkeep")
    eventually(lambda: expired.route().status_code == 404)
    assert len(younger.read()["turns"]) == 1


class Trap:
    """Unpickling it makes a folder."""

    def __init__(self, folder):
        self.folder = str(folder)

    def __reduce__(self):
        return os.mkdir, (self.folder,)


def test_a_pickle_is_refused_unopened_and_the_worker_lives(stack, tmp_path):
    pid, refusal = stack.process("all").pid, "Gave up on a message"
    trap = Trap(tmp_path / "sprung")
    stack.celery.send_task("elo.ingest", [trap], queue="elo.turns", serializer="pickle")
    eventually(lambda: refusal in stack.logs("all"))
    assert Chat(stack, QUIET).say("hello")["reply"] == "Thank you."
    assert not (tmp_path / "sprung").exists() and stack.process("all").pid == pid


def test_an_unhandled_error_answers_json_and_no_log_holds_words_or_keys(stack, call, elo):
    word, key, chat = f"zq{uuid4().hex}", elo("keys", "create", "quiet"), Chat(stack, QUIET)
    wrong_key = f"elo_{uuid4().hex}"
    chat.say(word)
    chat.send(word, sent_at=word)
    call(wrong_key, "GET", f"/v1/dialogs/{chat.id}", params={"text": word})
    refused(stack, {"text": word})

    # PostgreSQL's complaint quotes the whole row.
    stack.sql(f"ALTER TABLE elo_turns ADD CONSTRAINT broken CHECK (trace_id <> '{chat.id}')")
    try:
        message = chat.ids | {"text": word, "trace_id": chat.id}
        answer = call(key, "POST", "/elo-core-ingest", json=message)
        stack.celery.send_task("elo.ingest", [message], queue="elo.turns")
        eventually(lambda: all("IntegrityError" in stack.logs(name) for name in ("web", "all")))
    finally:
        stack.sql("ALTER TABLE elo_turns DROP CONSTRAINT broken")
    assert (answer.status_code, answer.json()["errors"][0]["field"]) == (500, None)
    told = stack.logs() + answer.text
    assert [each for each in (word, key, wrong_key, stack.api_key, SECRET) if each in told] == []
