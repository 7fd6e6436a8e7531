"""Workers and beat outlive Redis."""

from sqlalchemy import text

from elo import broker
from elo.broker.celery_app import new_celery_app
from tests.support.servers import Servers
from tests.support.stack import Stack
from tests.support.waiting import eventually

BLOCKED = "SELECT pid FROM pg_locks WHERE NOT granted"


def test_a_worker_with_a_task_in_hand_survives_crashes_of_redis():
    with Servers() as servers, Stack(servers, processes={"all": 1}) as stack:
        worker = stack.process("all")
        for _ in range(3):  # it depends on which of its sockets the worker reads first
            with stack.connection() as blocker:
                blocker.execute(text("LOCK TABLE elo_turns"))
                stack.celery.send_task("elo.turn.start", [1], queue="elo.extract")
                eventually(lambda: stack.sql(BLOCKED))
                losses = stack.logs().count("Connection to broker lost")
                servers.redis.child.kill()
                eventually(lambda n=losses: stack.logs().count("Connection to broker lost") > n)
                servers.redis.start()
            stack.wait_for("all")
        assert worker.is_running
        assert "Unrecoverable" not in stack.logs()


def test_beat_asks_for_sweeps_again_after_redis_was_away_for_several_of_them():
    with Servers() as servers, Stack(servers, processes={"beat": 1}) as stack:
        eventually(lambda: stack.redis.delete("elo.upkeep"))
        servers.redis.child.kill()
        eventually(lambda: stack.logs().count("Couldn't apply scheduled task") >= 2)
        servers.redis.start()
        stack.redis.delete("elo.upkeep")
        eventually(lambda: stack.redis.llen("elo.upkeep"), timeout=20)


def test_a_chords_command_is_sent_again_if_redis_had_closed_its_connection(store):
    with new_celery_app() as app:
        client = app.backend.client
        closed = client.client_id()
        assert broker.redis().client_kill_filter(_id=closed) == 1
        assert client.client_id() != closed
