"""What a release left in PostgreSQL and Redis when it was stopped carries on in this one.

The file beside this one holds a data-only `pg_dump` and the queues' lists, taken from a stack of
commit 9f24736 that had these dialogs: `trip`, waiting at its budget; `halfway` and `booked`;
`in-flight`, whose chord was published and never run; and `waiting`, which was only accepted.
"""

import gzip
import json
from pathlib import Path

import pytest

from tests.support.dialogs import Chat
from tests.support.releases import migrated_database
from tests.support.stack import Stack
from tests.support.tenants import REPAIR, TRAVEL
from tests.support.waiting import eventually

LEFT = json.loads(gzip.decompress(Path(__file__).with_name("9f24736.json.gz").read_bytes()))


@pytest.fixture(scope="module")
def upgraded(servers):
    """Migrated, and still with the catalog that the release stored."""
    url = migrated_database(servers, LEFT)
    with Stack(servers, {"ELO_DATABASE_URL": url}, processes={"web": 1, "all": 1}) as stack:
        for queue, messages in LEFT["redis"].items():
            stack.redis.rpush(queue, *map(json.dumps, messages))
        yield stack


def test_tasks_left_in_redis_do_no_harm_and_their_turns_end_once(upgraded):
    assert Chat(upgraded, REPAIR, "waiting").settled(1)["context"]["problem"]["type"] == "battery"

    def has_been_taken_over():
        """More than once, as beat would: the release's tasks renew their lease as they end."""
        overdue = upgraded.sql(
            "UPDATE elo_turns SET lease_until = now(), wake_at = now()"
            " WHERE status = 'running' AND attempt = 1 RETURNING id"
        )
        upgraded.celery.send_task("elo.upkeep.sweep", queue="elo.upkeep")
        return not overdue

    eventually(has_been_taken_over, interval=0.5)
    in_flight = Chat(upgraded, REPAIR, "in-flight").settled(1)
    assert in_flight["turns"][0]["status"] == "done"
    assert in_flight["context"]["device"]["model"] == "iPhone 14"
    assert len(upgraded.sql("SELECT FROM elo_dead_letters")) == 1  # the release's own
    assert '"level":"error"' not in upgraded.logs()


def test_a_dialog_goes_on_from_its_open_question(upgraded):
    output = Chat(upgraded, REPAIR, "halfway").say("Olga")
    assert output["context"]["owner"]["label"] == "Olga"
    assert output["context"]["device"]["model"] == "iPhone 13"
    assert output["seq"] == 2


def test_a_finished_dialog_is_whole(upgraded):
    booked = Chat(upgraded, REPAIR, "booked").read()
    assert booked["context"]["owner"] == {"label": "Dana", "phone": "+14155550134"}
    assert "3:00 PM" in booked["turns"][-1]["reply"]


def test_a_waiting_run_resumes_and_ends_under_todays_configuration(upgraded):
    assert upgraded.elo("config", "load").returncode == 0
    trip = Chat(upgraded, TRAVEL, "trip")
    assert trip.run()["checkpoint"]["name"] == "budget"
    trip.say("proceed")
    assert trip.run()["checkpoint"]["name"] == "suggestions"
    trip.say("proceed")
    run = trip.run()
    assert run["status"] == "done"
    assert {(step["status"], step["executions"]) for step in run["steps"].values()} == {("done", 1)}
    assert "itinerary" in [document["name"] for document in run["documents"]]


def test_replay_leaves_the_releases_turns_out_and_says_so(upgraded):
    done = upgraded.elo("replay", "repair", "--dialog", "booked")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("Left out: 5 turns, stored by an earlier release")
