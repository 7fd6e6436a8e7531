"""Metrics and logs, on the shared stack. Other tests leave work there, so these look at changes."""

import json
import re
from uuid import uuid4

import pytest
import sqlalchemy
from prometheus_client.parser import text_string_to_metric_families

from elo.domain.dialog.output import Integrity
from elo.domain.facts.entities import Outcome
from tests.support.dialogs import Chat
from tests.support.docs import DOCS, examples
from tests.support.tenants import TRAVEL, shipped
from tests.support.waiting import eventually

GARAGE = str(shipped("garage").id)
FINISHED = """
    INSERT INTO elo_turns (tenant_id, dialog, seq, trace_id, status, message, output,
                           accepted_at, finished_at)
    SELECT tenant_id, id, -1, dialog_id, 'done', '{}', :output,
           clock_timestamp() - interval '7 s', clock_timestamp()
    FROM elo_t_dialogs WHERE dialog_id = :id
"""


class Scrape:
    def __init__(self, stack, **options):
        text = stack.http.get("/metrics", **options).raise_for_status().text
        self.samples = [s for each in text_string_to_metric_families(text) for s in each.samples]
        self.names = set(re.findall(r"^# TYPE (\w+)", text, re.MULTILINE))

    def __call__(self, name, **labels):
        labels = {"tenant": "garage"} | labels
        return sum(s.value for s in self.samples if s.name == name and s.labels == labels)


@pytest.fixture
def chat(stack):
    """A dialog with one turn, which has been counted."""
    before, chat = Scrape(stack)("elo_turns_total", status="done"), Chat(stack, GARAGE)
    chat.say("hello")
    eventually(lambda: Scrape(stack)("elo_turns_total", status="done") == before + 1)
    yield chat
    chat.sql("DELETE FROM elo_t_dialogs WHERE id = :dialog")


def test_the_manual_lists_exactly_the_metrics(stack):
    cells = re.findall(r"^\| (`elo_[^|]+)", (DOCS / "monitoring.md").read_text(), re.MULTILINE)
    listed = re.findall(r"elo_\w+", " ".join(cells))
    assert Scrape(stack).names == set(listed)


def test_a_turn_is_counted_once_even_if_it_commits_after_a_scrape_or_is_erased(stack, chat):
    before = Scrape(stack)
    output = json.dumps({"integrity": Integrity.of([Outcome(code="car", error="late")]).as_json()})
    with stack.connection() as connection:
        connection.execute(sqlalchemy.text(FINISHED), {"id": chat.id, "output": output})
        Scrape(stack)
    count = "elo_turn_latency_seconds_count"
    eventually(lambda: Scrape(stack)(count) > before(count))
    chat.sql("DELETE FROM elo_turns WHERE dialog = :dialog")
    after = Scrape(stack)

    def rise(name, **labels):
        return after(name, **labels) - before(name, **labels)

    assert rise(count) == rise("elo_extraction_failures_total", context_type="car") == 1
    assert rise("elo_turn_latency_seconds_sum") == pytest.approx(7, abs=0.5)
    buckets = [rise("elo_turn_latency_seconds_bucket", le=le) for le in ("5.0", "10.0", "+Inf")]
    assert buckets == [0, 1, 1]


def test_waiting_work_and_dead_letters_are_gauged(stack, chat):
    before = Scrape(stack)
    chat.sql("""
        INSERT INTO elo_turns (tenant_id, dialog, seq, trace_id, message, accepted_at, wake_at)
        SELECT tenant_id, id, 2, dialog_id, '{}', now() - interval '1 day', 'infinity'
        FROM elo_t_dialogs WHERE id = :dialog;
        INSERT INTO elo_dead_letters (tenant_id, dialog, kind, reason, payload)
        SELECT tenant_id, id, 'step', '', '{}' FROM elo_t_dialogs WHERE id = :dialog
    """)
    after = Scrape(stack)
    assert after("elo_queue_depth", kind="turn") == before("elo_queue_depth", kind="turn") + 1
    assert after("elo_queue_age_seconds", kind="turn") >= 86400
    assert after("elo_dead_letters", kind="step") == before("elo_dead_letters", kind="step") + 1


def test_model_usage_is_summed_over_days(stack):
    before = Scrape(stack)
    for day in ("2001-01-01", "2001-01-02"):
        stack.sql("INSERT INTO elo_usage VALUES (:id, :day, 2, 30, 4, 0.25)", id=GARAGE, day=day)
    after = Scrape(stack)
    stack.sql("DELETE FROM elo_usage WHERE day < '2002-01-01'")
    assert after("elo_model_calls_total") - before("elo_model_calls_total") == 4
    assert after("elo_model_cost_total") - before("elo_model_cost_total") == 0.5
    tokens = "elo_model_tokens_total"
    assert after(tokens, kind="prompt") - before(tokens, kind="prompt") == 60


def test_open_checkpoints_are_gauged(stack):
    chat = Chat(stack, TRAVEL)
    chat.say("2 adults from Charlotte to Salt Lake City on December 5 for two weeks, $2000")
    assert chat.run()["checkpoint"]
    waiting = "SELECT 1 FROM elo_runs WHERE status = 'waiting' AND tenant_id = :id"
    eventually(
        lambda: (
            Scrape(stack)("elo_open_checkpoints", tenant="travel")
            == len(stack.sql(waiting, id=TRAVEL))
        )
    )


def test_metrics_need_a_key_and_a_tenants_key_sees_only_its_own(stack):
    assert stack.http.get("/metrics", headers={"Authorization": ""}).status_code == 401
    key = stack.elo("keys", "create", "garage").stdout.strip()
    own = Scrape(stack, headers={"Authorization": f"Bearer {key}"})
    assert {sample.labels.get("tenant") for sample in own.samples} == {"garage"}
    everything = {sample.labels.get("tenant") for sample in Scrape(stack).samples}
    assert everything >= {"garage", "repair", "travel", None}


def test_a_turn_logs_three_lines_with_its_trace_id_and_none_of_its_words(stack):
    chat, trace_id = Chat(stack), str(uuid4())
    chat.say("My name is Zebediah", trace_id=trace_id)

    def traced():
        found = [json.loads(line) for line in stack.logs().splitlines() if trace_id in line]
        return len(found) >= 3 and {line["message"]: line for line in found}

    lines = eventually(traced)
    shown = [json.loads(line) for line in examples("monitoring.md", "json")[0].splitlines()]
    assert {name: set(line) for name, line in lines.items()} == {
        s["message"]: set(s) for s in shown
    }
    assert {(line["tenant"], line["dialog"]) for line in lines.values()} == {("repair", chat.id)}
    assert stack.logs().count(trace_id) == 3
    assert "Zebediah" not in stack.logs()
    assert stack.api_key not in stack.logs()


def test_every_line_of_every_process_is_json(stack):
    stack.celery.send_task("elo.no.such.task", queue="elo.upkeep")  # which Celery itself logs
    eventually(lambda: "elo.no.such.task" in stack.logs("all"))
    lines = [line for line in stack.logs().splitlines() if line and not line.startswith("--- ")]
    assert [line for line in lines if not line.startswith('{"time":')] == []
