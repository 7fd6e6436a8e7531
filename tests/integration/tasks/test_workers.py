"""Workers as people start them, on the Redis that they have."""

import json
import re
import subprocess
import sys
import time
from base64 import b64decode
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path

import httpx
import pytest
import trustme

from elo.local import programs
from elo.local.ports import free_port
from elo.store.lines import SHORT
from tests.support.dialogs import Chat
from tests.support.model import ModelStub, by_name
from tests.support.stack import Stack
from tests.support.tenants import REPAIR, TRAVEL
from tests.support.waiting import eventually

BARE = f"{sys.executable} -m celery -A elo.tasks worker -n own.$PORT@%h"
IPHONE = {"device": {"brand": "Apple", "model": "iPhone 13"}}


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    """A Redis that speaks only TLS over TCP, and listens on a socket too."""
    folder, port, authority = tmp_path_factory.mktemp("tls"), free_port(), trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "s.pem")
    options = f"--port 0 --bind 127.0.0.1 --tls-port {port} --tls-auth-clients no --unixsocket s"
    options += " --tls-cert-file s.pem --tls-key-file s.pem --requirepass secret"
    command = [programs.redis_server(), *options.split()]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as server:
        try:
            eventually((folder / "s").exists)
            yield folder, f"rediss://:secret@127.0.0.1:{port}?db=3"
        finally:
            server.kill()


@pytest.fixture(scope="module")
def stack(servers, delivering, hosted):
    """A bare worker over TLS, and the rest over the socket."""
    folder, url = hosted
    over_tls = f"env SSL_CERT_FILE={folder}/ca.pem ELO_REDIS_URL='{url}'"
    environment = delivering | {
        "ELO_REDIS_URL": f"unix://:secret@{folder}/s?db=3",
        "PYTHONPATH": str(Path(__file__).parents[3]),
    }
    commands = {"own": f"{over_tls} {BARE} --include tests.support.published"}
    with Stack(servers, environment, processes={"web": 1, "own": 1}, commands=commands) as started:
        yield started


def test_a_bare_worker_serves_every_queue(stack, receiver):
    chat = Chat(stack, TRAVEL)
    text = "2 adults from Charlotte to Salt Lake City on December 5 for two weeks, $2000"
    stack.celery.send_task("elo.ingest", [chat.ids | {"text": text}], queue="elo.turns")
    eventually(lambda: chat.delivered(receiver))
    assert chat.run()["status"] == "waiting"
    assert "Workers: every queue has one" in stack.elo("doctor").stdout


def test_celerys_publish_signal_is_sent_for_each_member_of_the_chord(stack):
    earlier = len(stack.logs("own"))
    Chat(stack).say("my iphone 13")
    text = stack.http.post(
        "/elo-ai-extract-v2", json={"tenant_id": REPAIR, "text": "iphone"}
    ).json()
    found = re.findall(
        r"published (elo\.\w+\.extract) in group (\S{36})", stack.logs("own")[earlier:]
    )
    members = {task: count for (task, _), count in Counter(found).items()}
    assert members == dict.fromkeys(("elo.turn.extract", "elo.text.extract"), text["total_tasks"])
    assert text["total_tasks"] >= 16


def test_a_certificate_that_nobody_vouches_for_is_refused(stack, hosted, monkeypatch):
    monkeypatch.setitem(stack.environment, "ELO_REDIS_URL", hosted[1])
    assert re.search(r"FAIL Redis: .*CERTIFICATE_VERIFY_FAILED", stack.elo("doctor").stdout)


def test_waiting_callers_share_one_connection_to_redis(stack):
    def extract(_):
        return http.post("/elo-ai-extract-v2", json={"tenant_id": REPAIR, "text": "a"}).status_code

    def waiting():
        lines = (stack.redis.lrange(f"elo.extract\x06\x16{n}", 0, -1) for n in (3, 9))
        return [[task for task in line if b"elo.text.start" in task] for line in lines]

    stack.stop("own")
    unlimited = httpx.Limits(max_connections=None)
    http = httpx.Client(
        base_url=stack.url, headers=stack.http.headers, limits=unlimited, timeout=60
    )
    with http, ThreadPoolExecutor(130) as callers:
        answers = callers.map(extract, range(130))
        eventually(lambda: list(map(len, waiting())) == [SHORT, 130 - SHORT])  # they give way
        assert len(stack.redis.client_list()) < 65  # publishers have a pool of their own
        assert Chat(stack, TRAVEL).send("hello").status_code == 202
        for channel in stack.redis.pubsub_channels("elo:*"):  # as a worker would answer
            for task in chain(*waiting()):
                for subject in re.findall(
                    rb"extraction:[\w-]{36}", b64decode(json.loads(task)["body"])
                ):
                    stack.redis.publish(channel, subject + b"\0[]")
        assert set(answers) == {200}


def test_prefork_keeps_the_lease_of_a_slow_turn_and_saves_its_usage(servers):
    def slowly(call):
        time.sleep(13 if call.name == "device" else 0)  # a lease lasts 10 s
        return by_name(IPHONE)(call)

    options = {
        "processes": {"web": 1, "own": 1, "beat": 1},
        "commands": {"own": f"{BARE} -P processes -c 2"},
    }
    with (
        ModelStub(slowly) as model,
        Stack(servers, model.environment | {"ELO_EXTRACTION": "model"}, **options) as stack,
    ):
        assert Chat(stack).say("my iPhone 13")["context"] == IPHONE
        assert stack.sql("SELECT attempt FROM elo_turns") == [(1,)]
        eventually(lambda: stack.sql("SELECT calls FROM elo_usage") == [(len(model.calls),)])
        (pool,) = (
            each["pool"]
            for each in stack.celery.control.inspect(limit=1, timeout=30).stats().values()
        )
        assert len(pool["processes"]) == 2
