"""One stack as a platform would run it: on PgBouncer and Valkey, under OpenTelemetry."""

import json
import re
import shlex
import sys
from contextlib import closing
from pathlib import Path

import psycopg2
import pytest
import redis
from standardwebhooks import Webhook
from typer.testing import CliRunner

from elo import broker
from elo.cli import app
from elo.cli.diagnosis import checks
from elo.store import catalog, database, schema
from tests.support import hosted, tenants
from tests.support.dialogs import Chat, new_phone
from tests.support.http import HttpStub, Reply, in_turn
from tests.support.model import settings_from
from tests.support.stack import Stack
from tests.support.store import sql
from tests.support.tenants import REPAIR, TRAVEL
from tests.support.waiting import eventually

TRACING = Path(sys.prefix, "tracing")  # where the Makefile puts OpenTelemetry
IDLE_LIMIT = "SHOW idle_in_transaction_session_timeout"


@pytest.fixture(scope="module")
def pooler(servers, tmp_path_factory):
    with hosted.pgbouncer(servers.new_database(), tmp_path_factory.mktemp("pooler")) as address:
        yield address


@pytest.fixture(scope="module")
def valkey(tmp_path_factory):
    with hosted.valkey(tmp_path_factory.mktemp("valkey")) as urls:
        yield urls


@pytest.fixture(scope="module")
def receiver():
    with HttpStub() as stub:
        yield stub


@pytest.fixture(scope="module")
def platform(pooler, valkey):
    """The variables that a platform's add-ons set, and the one that its user adds."""
    return {
        "DATABASE_URL": f"{pooler}/elo?pgbouncer=true",
        "REDIS_URL": valkey[1],
        "ELO_REDIS_OPTIONS": "ssl_cert_reqs=none",
        "ELO_DATABASE_URL": "",
        "ELO_REDIS_URL": "",
    }


@pytest.fixture(scope="module")
def stack(servers, pooler, valkey, platform, receiver):
    with settings_from(platform):
        schema.upgrade()
        catalog.save(tenants.catalog())
        database.engine().dispose()
    variables = platform | {
        "PYTHONPATH": f"{TRACING}:{Path(__file__).parents[3]}",
        "OTEL_TRACES_EXPORTER": "console",
        "OTEL_METRICS_EXPORTER": "none",
        "OTEL_LOGS_EXPORTER": "none",
        "OTEL_BSP_SCHEDULE_DELAY": "100",
    }
    traced = ["env", *map("=".join, variables.items()), sys.executable]
    python = shlex.join([*traced, f"{TRACING}/bin/opentelemetry-instrument", sys.executable])
    commands = {
        "web": f"{python} -m elo.web",
        "all": f"{python} -m elo.tasks worker -n all.$PORT@%h --include tests.support.hasty",
    }
    environment = {
        "ELO_DATABASE_URL": f"{pooler}/elo",
        "ELO_REDIS_URL": valkey[0],
        "ELO_BLOCK3_URL": f"{receiver.url}/block3",
    }
    with Stack(servers, environment, processes={"web": 1, "all": 1}, commands=commands) as started:
        yield started


def sweep(stack):
    stack.celery.send_task("elo.upkeep.sweep", queue="elo.upkeep")


def spans(stack):
    """As the console exporter prints them."""
    return list(map(json.loads, re.findall(r"(?ms)^\{\n.*?^\}$", stack.logs())))


def test_a_setting_lasts_for_each_transaction_and_reaches_no_other_client(pooler):
    with settings_from({"ELO_DATABASE_URL": f"{pooler}/lone"}):
        for _ in range(2):
            assert sql(IDLE_LIMIT) == database.LONGEST_IDLE
            for manner in (database.snapshot, database.lone_statements):
                with manner() as tx:
                    ours = tx.connection.exec_driver_sql("SELECT pg_backend_pid()").scalar()
            with closing(psycopg2.connect(f"{pooler}/lone")) as other, other.cursor() as cursor:
                cursor.execute(
                    "SELECT pg_backend_pid(), count(*) FROM pg_settings "
                    "WHERE source = 'session' AND name <> 'client_encoding'"
                )
                assert cursor.fetchone() == (ours, 0)
                cursor.execute("RESET ALL; COMMIT")
        database.engine().dispose()


def test_nothing_is_prepared_in_a_poolers_sessions(stack, platform):
    assert Chat(stack, REPAIR).say("hello")
    with closing(psycopg2.connect(platform["DATABASE_URL"].partition("?")[0])) as connection:
        cursor = connection.cursor()
        cursor.execute("SELECT name FROM pg_prepared_statements")
        assert cursor.fetchall() == []


def test_many_dialogs_share_three_sessions_and_book_no_time_twice(stack):
    chats = [Chat(stack) for _ in range(4)]
    for chat in chats:
        chat.send(f"cracked screen on my iphone 13, I'm Olga, {new_phone()}")
        chat.send("tomorrow at 3pm")
        chat.send("yes")
    for chat in chats:
        chat.settled(3)
    assert len(stack.sql("SELECT FROM elo_appointments")) == 2  # there are two technicians
    assert stack.http.get("/metrics").is_success


def test_a_workflow_reaches_its_checkpoint(stack):
    chat = Chat(stack, TRAVEL)
    chat.say("2 adults from Charlotte to Salt Lake City on December 5 for two weeks, $2000")
    assert chat.run()["status"] == "waiting"
    assert '"level":"error"' not in stack.logs()


def test_with_no_secret_set_a_webhook_is_signed_with_the_one_that_elo_prints(stack, receiver):
    chat = Chat(stack)
    chat.say("hello")
    (posted,) = eventually(lambda: chat.delivered(receiver))
    with settings_from(stack.environment):
        secret = CliRunner().invoke(app, ["webhook-secret"]).stdout.strip()
    assert Webhook(secret).verify(posted.body, dict(posted.headers))["dialog_id"] == chat.id


@pytest.mark.parametrize("policy", ["allkeys-lru", "volatile-ttl", "noeviction"])
def test_doctor_names_a_policy_that_evicts_where_config_is_forbidden(valkey, platform, policy):
    with redis.Redis.from_url(valkey[0], username="host", password="any") as host:
        host.config_set("maxmemory-policy", policy)
    broker.redis.cache_clear()
    with settings_from(platform), broker.redis() as client:
        with pytest.raises(redis.exceptions.NoPermissionError):
            client.config_get("maxmemory-policy")
        found = checks.eviction()
    broker.redis.cache_clear()
    assert policy in found.seen
    assert bool(found.remedy) == (policy != "noeviction")


def test_a_turn_is_one_trace_even_when_the_sweep_begins_it_and_its_delivery(stack, receiver):
    chat, trace = Chat(stack), "ab" * 16
    chat.say("hello")
    eventually(lambda: not stack.sql("SELECT FROM elo_deliveries"))
    receiver.handler = in_turn(Reply(503), Reply(json={}))
    busy = "status = 'running', lease_until = now() + '1h', wake_at = now() + '1h'"
    chat.sql(f"UPDATE elo_turns SET {busy} WHERE dialog = :dialog")
    body, headers = chat.ids | {"text": "iphone"}, {"traceparent": f"00-{trace}-{'cd' * 8}-01"}
    assert stack.http.post("/elo-core-ingest", json=body, headers=headers).status_code == 202

    def names():
        return [each["name"] for each in spans(stack) if trace in each["context"]["trace_id"]]

    def has_been_retried():
        sweep(stack)
        return names().count("elo.delivery") == 2

    eventually(lambda: "run/elo.turn.start" in names())  # and it found the dialog busy
    chat.sql("UPDATE elo_turns SET status = 'done' WHERE dialog = :dialog AND seq = 1")
    chat.sql("UPDATE elo_turns SET wake_at = now() WHERE dialog = :dialog")
    eventually(has_been_retried, interval=0.5)
    assert {"POST /elo-core-ingest", "elo.accept", "elo.turn", "run/elo.turn.commit"} <= {*names()}
    assert names().count("run/elo.turn.extract") >= 16


def test_no_span_holds_a_customers_words_or_a_dialogs_id(stack):
    chat = Chat(stack, dialog_id="whatsapp-14155550177")
    chat.say("I'm Zinaida", trace_id="wamid.14155550177")
    chat.read()
    stack.http.get("/v1/dialogs", params={"tenant_id": REPAIR, "q": "Zinaida"})
    malformed = [REPAIR, {"text": ["Zinaida"]}, []]  # pydantic's error quotes it
    stack.celery.send_task("elo.text.extract", malformed, queue="elo.extract")

    def exported():
        found = json.dumps(spans(stack))
        wanted = ("TaskFailed: ValidationError", '"GET /v1/dialogs"', "GET /v1/dialogs/{")
        return all(each in found for each in wanted) and found

    assert not re.findall(r".{80}(?:Zinaida|Olga|4155550)", eventually(exported))


def test_a_worker_whose_work_hangs_stops_by_itself_and_the_work_is_kept(stack, receiver):
    chat, receiver.handler = Chat(stack), in_turn(Reply(delay=600))
    chat.say("hello")
    eventually(lambda: chat.delivered(receiver))
    stack.stop("all")
    assert stack.process("all").exit_code == 0
    assert "Stopping with work in hand" in stack.logs("all")
    assert len(chat.sql("SELECT FROM elo_deliveries WHERE dialog = :dialog")) == 1
