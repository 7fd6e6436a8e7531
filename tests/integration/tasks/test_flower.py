import json
import re
import subprocess
import sys
from urllib.parse import urlsplit

import httpx
import psutil
import pytest
import sqlalchemy
from celery import Celery

from tests.support.dialogs import Chat
from tests.support.stack import Stack
from tests.support.waiting import eventually

REPAIR = "00000000-0000-4000-8000-000000000001"
TEXT = "My name is Zebediah, my iPhone 13 is cracked, call 212-555-0142"
WORDS = ("Zebediah", "iPhone", "555-0142", "2125550142")


@pytest.fixture(scope="module")
def watched(servers):
    with Stack(servers, processes={"web": 1, "all": 1, "flower": 1}) as stack:
        yield stack


@pytest.fixture(scope="module")
def flower(watched):
    auth = ("admin", watched.api_key)
    with httpx.Client(base_url=watched.flower_url, auth=auth, timeout=60) as client:
        eventually(lambda: client.get("/api/workers?status=1").json())  # events are arriving
        eventually(lambda: shows_tasks(watched, client))
        yield client


@pytest.fixture
def sender(watched):
    """A foreign app that announces every task it sends, with the arguments."""
    with Celery(broker=watched.redis_url, set_as_current=False) as app:
        app.conf.task_send_sent_event = True
        yield app


def shows_tasks(stack, flower):
    """Workers send their tasks' events once they have noticed Flower."""
    stack.celery.send_task("elo.upkeep.sweep", queue="elo.upkeep")
    return flower.get("/api/tasks").json()


def ingest(sender, dialog, **options):
    message = {"tenant_id": REPAIR, "dialog_id": dialog, "text": TEXT}
    return sender.send_task("elo.ingest", [message], queue="elo.turns", **options).id


def leaks(*texts):
    return [word for word in WORDS if any(word in text for text in texts)]


def everything_shown(flower):
    workers = flower.get("/api/workers?refresh=1").json()
    paths = ["/", "/tasks", "/broker", "/metrics", "/api/tasks"]
    for worker in workers:
        paths += [f"/api/workers?refresh=1&workername={worker}", f"/worker/{worker}"]
    for task in flower.get("/api/tasks").json():
        paths += [f"/task/{task}", f"/api/task/info/{task}"]
    pages = [flower.get(path).raise_for_status().text for path in paths]
    return pages + [
        flower.get(f"/api/task/result/{t}").text for t in flower.get("/api/tasks").json()
    ]


def test_flower_listens_on_loopback_and_asks_for_the_password(watched, flower):
    for path in ("/", "/tasks", "/api/tasks", "/metrics", "/metrics?x=1"):
        assert flower.get(path, auth=None).status_code == 401
        assert flower.get(path, auth=("admin", "wrong")).status_code == 401
        assert flower.get(path).status_code == 200
    connections = psutil.Process(watched.process("flower").pid).net_connections()
    assert {c.laddr.ip for c in connections if c.status == psutil.CONN_LISTEN} == {"127.0.0.1"}


def test_flower_does_not_start_without_a_password(watched):
    done = subprocess.run(
        [sys.executable, "-m", "elo.tasks.flower"],
        env=watched.environment | {"ELO_API_KEY": ""},
        capture_output=True,
        timeout=120,
    )
    assert done.returncode == 1
    assert b"Flower needs a password" in done.stderr


def test_flower_shows_the_chord_but_no_words_and_no_secret(watched, flower, sender):
    ingest(sender, "chord")

    def succeeded():
        return [task["name"] for task in flower.get("/api/tasks?state=SUCCESS").json().values()]

    eventually(lambda: "elo.turn.commit" in succeeded())
    eventually(lambda: succeeded().count("elo.turn.extract") >= 16)
    dialog = watched.http.get("/v1/dialogs/chord", params={"tenant_id": REPAIR}).json()
    assert leaks(json.dumps(dialog["context"]))  # the words did pass through the tasks
    shown = everything_shown(flower)
    assert leaks(*shown, watched.logs()) == []
    assert not any(urlsplit(watched.redis_url).password in page for page in shown)


def test_a_running_task_is_inspected_without_its_arguments(watched, flower, sender):
    inspect = sender.control.inspect()
    with watched.connection() as connection:
        connection.execute(sqlalchemy.text("LOCK TABLE elo_turns"))
        task = ingest(sender, "stalled", countdown=2)  # so that the task itself stores it
        eventually(lambda: task in str(inspect.active()))
        replies = [inspect.active(), inspect.reserved(), inspect.query_task(task)]
        page = flower.get("/api/workers?refresh=1").text
    assert leaks(str(replies), page) == []


def test_failures_are_reported_without_the_words(watched, flower, sender):
    sender.send_task("elo.injest", [{"text": TEXT}], queue="elo.upkeep")
    with sender.producer_or_acquire() as producer:
        producer.publish({"text": TEXT}, routing_key="elo.upkeep")
    # The TypeError for an unexpected keyword repeats it.
    task = sender.send_task("elo.turn.start", kwargs={TEXT: 1}, queue="elo.turns").id

    failed = eventually(lambda: flower.get("/api/tasks?state=FAILURE").json().get(task))
    assert "TypeError" in failed["exception"]
    eventually(lambda: "TypeError" in watched.logs("all") and "elo.injest" in watched.logs("all"))
    assert leaks(*everything_shown(flower), watched.logs()) == []


def test_members_show_only_while_flower_is_open_or_when_they_fail(watched, flower):
    def count(name):
        """By /metrics, whose scraping does not count as looking."""
        line = rf'flower_events_total{{task="{name}",type="task-received".*}} (\S+)'
        return sum(map(float, re.findall(line, flower.get("/metrics").text)))

    def members_shown_in_a_turn():
        members, commits = count("elo.turn.extract"), count("elo.turn.commit")
        Chat(watched).say("hello")
        eventually(lambda: count("elo.turn.commit") > commits)
        return count("elo.turn.extract") - members

    watched.redis.delete("elo:present:flower:open")
    eventually(lambda: members_shown_in_a_turn() == 0, interval=0.5)
    broken = watched.celery.send_task("elo.turn.extract", [1, 1, [], 1], queue="elo.extract").id
    failed = eventually(lambda: flower.get("/api/tasks?state=FAILURE").json().get(broken))
    assert failed["name"] == "elo.turn.extract"
    eventually(lambda: members_shown_in_a_turn() >= 16, interval=0.5)


@pytest.mark.parametrize("process", ["web", "flower"])
def test_guessing_at_the_key_is_slowed_and_locks_nobody_out(watched, process):
    url = {"web": f"{watched.url}/metrics", "flower": f"{watched.flower_url}/api/tasks"}[process]
    guesses = (watched.http.get(url, auth=("admin", f"guess {n}")) for n in range(50))
    assert 429 in (answer.status_code for answer in guesses)
    assert watched.http.get(url, auth=("admin", watched.api_key)).status_code == 200
