"""Schemathesis, against the OpenAPI document. The same cases come every time."""

import os
from contextlib import suppress

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode

from tests.integration.security.world import at_a_checkpoint
from tests.support.tenants import REPAIR, TRAVEL
from tests.support.waiting import eventually

CASES = int(os.environ.get("ELO_TEST_FUZZ_CASES", "8"))  # for each operation, sound and unsound
SEED = int(os.environ.get("ELO_TEST_FUZZ_SEED", "0"))


@pytest.fixture(scope="module")
def real(stack, outside):
    """Ids that exist. With random ones alone, nothing would get past 404."""
    chat = at_a_checkpoint(stack)
    job = {"tenant_id": TRAVEL, "type": "http_request", "config": {"url": outside[0].url}}
    return {
        "dialogs": chat.id,
        "runs": chat.run()["id"],
        "checkpoints": chat.run()["checkpoint"]["id"],
        "jobs": stack.http.post("/v1/jobs", json=job).json()["id"],
    }


def aim(case, tenant_id, real):
    if isinstance(case.body, dict):
        case.body["tenant_id"] = tenant_id
    case.query["tenant_id"] = tenant_id
    for name in case.path_parameters.keys() & {"id", "dialog_id"}:
        case.path_parameters[name] = real.get(case.path.split("/")[2], case.path_parameters[name])


def answers_to(operation, mode, stack, real):
    statuses = set()

    @seed(SEED)
    @settings(
        max_examples=CASES,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy(generation_mode=mode), st.sampled_from([TRAVEL, REPAIR, None]))
    def send(case, tenant_id):
        if tenant_id:
            aim(case, tenant_id, real)
        if isinstance(wait := case.query.get("wait"), int | float):
            case.query["wait"] = min(wait, 0.01)
        answer = case.call(stack.url, headers={"Authorization": f"Bearer {stack.api_key}"})
        assert answer.status_code < 500, case.as_curl_command()
        if answer.status_code >= 400:
            assert answer.json()["errors"][0]["cause"]
        statuses.add(answer.status_code)

    with suppress(Unsatisfiable):  # a route with no input cannot be called wrongly
        send()
    return statuses


def test_no_request_gets_a_server_error(stack, real):
    document = stack.http.get("/openapi.json").json()
    del document["security"]  # the key is always sent: tests of access are elsewhere
    operations = [
        each.ok() for each in schemathesis.openapi.from_dict(document).get_all_operations()
    ]
    answered = {
        operation.label: set().union(
            *(answers_to(operation, m, stack, real) for m in GenerationMode)
        )
        for operation in operations
        if operation.path != "/healthz"
    }
    assert all(answered.values()), answered
    assert {202, 422} <= answered["POST /elo-core-ingest"]
    assert 200 in answered["POST /elo-funnel-controller-v2"] & answered["GET /v1/runs/{id}"]
    unfinished = "SELECT FROM elo_turns WHERE status IN ('pending', 'running')"
    eventually(lambda: not stack.sql(unfinished))
    assert stack.sql("SELECT reason FROM elo_dead_letters WHERE kind = 'turn'") == []
