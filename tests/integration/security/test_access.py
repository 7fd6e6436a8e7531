"""Keys, and what each may see."""

import json
import re
from uuid import uuid4

import pytest
from fastapi.routing import iter_route_contexts

from elo.cli.common import CommandError
from elo.web.app import create_app
from tests.integration.security.world import QUIET, at_a_checkpoint
from tests.support.dialogs import Chat
from tests.support.tenants import REPAIR, TRAVEL
from tests.support.waiting import eventually

OPEN = (
    "/healthz",
    "/console",
    "/feeds",
    "/chat",
)  # the last three have secrets and tests of their own
FOR_EVERY_KEY = ("/docs", "/openapi.json", "/metrics")
ROUTES = [
    (method, route.path)
    for route in iter_route_contexts(create_app().routes)
    if not route.path.startswith(OPEN)
    for method in sorted(route.methods)
]
WITH_ITS_OWN_SECRET = [
    route for route in ROUTES if route[1].startswith(("/channels", "/documents"))
]


@pytest.fixture(scope="module")
def aimed(stack, outside):
    """For a route, a request that is sound and is about something of the travel tenant's."""
    outside[0].requests.clear()
    chat, finished = at_a_checkpoint(stack), at_a_checkpoint(stack)
    while (run := finished.run())["status"] == "waiting":
        finished.say("proceed")
    body = chat.ids | {"text": "hello", "context": {}, "input": chat.read()["context"]}
    body |= {"answer": "no such option", "type": "http_request", "config": {"url": outside[0].url}}
    body |= {"start": "2030-03-04T10:00", "end": "2030-03-04T11:00", "status": "done"}
    ids = {
        "appointments": str(uuid4()),
        "customers": str(uuid4()),
        "runs": run["id"],
        "checkpoints": chat.run()["checkpoint"]["id"],
        "jobs": stack.http.post("/v1/jobs", json=body).json()["id"],
    }

    def request(method, path):
        names = {"dialog_id": chat.id, "name": "itinerary", "tenant": "travel", "tenant_id": TRAVEL}
        names |= {"channel": "telegram", "secret": "guess", "token": "guess"}
        names["id"] = next((known for kind, known in ids.items() if kind in path), None)
        filled = re.sub(r"{(\w+).*?}", lambda match: names[match[1]], path)
        options = {"params": {"tenant_id": TRAVEL}, "json": None if method == "GET" else body}
        return method, filled, options

    return request


def statuses(call, key, aimed, routes):
    requests = {route: aimed(*route) for route in routes}
    return {r: call(key, m, path, **more).status_code for r, (m, path, more) in requests.items()}


@pytest.mark.parametrize("key", [None, "wrong", "elo_" + "0" * 48])
def test_no_route_answers_without_a_known_key(call, aimed, key):
    answers = statuses(call, key, aimed, ROUTES)
    assert ("POST", "/elo-core-ingest") in answers
    assert answers == dict.fromkeys(answers, 401)


def test_no_route_lets_a_key_reach_another_tenant(stack, call, aimed, elo):
    routes = [r for r in ROUTES if r[1] not in FOR_EVERY_KEY and r not in WITH_ITS_OWN_SECRET]
    key = elo("keys", "create", "repair")
    stranger = statuses(call, key, aimed, routes)
    assert {route: status for route, status in stranger.items() if status not in (403, 404)} == {}
    assert 'tenant="travel"' in stack.http.get("/metrics").text
    assert 'tenant="travel"' not in call(key, "GET", "/metrics").text

    # The same requests get through for their owner, so it was the key that was refused.
    owner = statuses(call, elo("keys", "create", "travel"), aimed, routes)
    assert {r: status for r, status in owner.items() if status not in (200, 202, 409, 422)} == {}


def test_two_tenants_with_the_same_ids_never_meet(stack, call, elo, receiver):
    ids = {"dialog_id": str(uuid4()), "trace_id": str(uuid4()), "client_id": "same"}
    texts = {REPAIR: "iphone 13", QUIET: "good morning"}
    for tenant_id, text in texts.items():
        key, message = (
            elo("keys", "create", tenant_id),
            ids | {"tenant_id": tenant_id, "text": text},
        )
        output = call(key, "POST", "/elo-core-ingest?wait=80", json=message).json()
        assert (output["tenant_id"], output["text"], output["seq"]) == (tenant_id, text, 1)
        dialog = call(key, "GET", f"/v1/dialogs/{ids['dialog_id']}").json()
        assert [turn["text"] for turn in dialog["turns"]] == [text]
        assert ("device" in dialog["context"]) == (tenant_id == REPAIR)

    def delivered():
        ours = [r for r in list(receiver.requests) if r.json["dialog_id"] == ids["dialog_id"]]
        return {r.headers["Idempotency-Key"]: r.json["text"] for r in ours}

    eventually(lambda: sorted(delivered().values()) == sorted(texts.values()))


def test_a_key_is_shown_once_stored_hashed_and_dead_once_revoked(stack, call, elo):
    made = stack.elo("keys", "create", "Quiet", "--name", "till")
    key, other, chat = made.stdout.strip(), elo("keys", "create", "quiet"), Chat(stack, QUIET)
    chat.say("hello")
    assert call(key, "GET", f"/v1/dialogs/{chat.id}").status_code == 200

    listing = elo("keys", "list", "quiet")
    (line,) = (line for line in listing.splitlines() if "till" in line)
    stored = json.dumps([list(row) for row in stack.sql("SELECT * FROM elo_keys")], default=str)
    assert key[-4:] in line and key[4:-4] not in listing + stored

    elo("keys", "revoke", line.split()[0])
    assert call(key, "GET", f"/v1/dialogs/{chat.id}").status_code == 401
    assert call(other, "GET", f"/v1/dialogs/{chat.id}").status_code == 200


def test_a_key_for_an_unknown_tenant_is_refused_with_the_known_ones(elo):
    with pytest.raises(CommandError, match=r"no tenant nobody.*repair"):
        elo("keys", "create", "nobody")
