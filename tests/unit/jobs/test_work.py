from datetime import timedelta
from uuid import uuid4

import pytest

from elo.domain.jobs.kinds import JobRequest
from elo.net.outbound import MAX_REPLY_BYTES
from elo.services.jobs import work
from elo.services.jobs.work import Job
from tests.support.http import HttpStub, Reply, in_turn
from tests.support.model import ModelStub, failure, settings_from
from tests.support.tenants import repair_with

ID = uuid4()


@pytest.fixture
def model():
    with ModelStub() as stub, settings_from(stub.environment):
        yield stub


@pytest.fixture
def server():
    with (
        HttpStub() as stub,
        settings_from(
            {
                "ELO_ALLOWED_HOSTS": f"127.0.0.1:{stub.port}",
                "ELO_API_KEY": "k" * 16,
            }
        ),
    ):
        yield stub


def attempt(kind, tenant=None, **config):
    request = JobRequest(type=kind, config=config)
    return work.attempt(Job(ID, 1, "api", tenant, None, request, timedelta(0)))


def test_the_model_is_the_jobs_then_the_tenants_then_the_operators(model):
    model.says("Hello")
    tenant = repair_with(model="tenants")
    assert attempt("llm_generation", tenant, message="Hi", model="jobs").result == {"text": "Hello"}
    attempt("llm_generation", tenant, message="Hi")
    attempt("llm_generation", message="Hi", model=None)
    assert [call.model for call in model.calls] == ["jobs", "tenants", "stub-model"]


def test_a_reply_that_breaks_the_schema_is_an_error_and_no_result(model):
    model.says({"value": "maybe"})
    done = attempt("llm_extraction", message="Hi", output_schema={"value": "boolean"})
    assert (done.result, done.is_worth_retrying) == (None, False)
    assert done.error == "the model's reply breaks the schema's `type` at $.value"


@pytest.mark.parametrize(("code", "is_worth_retrying"), [(400, False), (503, True)])
def test_only_a_providers_fault_is_worth_retrying(model, code, is_worth_retrying):
    model.says(failure(code, retry_after="0"))
    done = attempt("llm_generation", message="Hi")
    assert str(code) in done.error
    assert done.is_worth_retrying == is_worth_retrying


def test_with_no_model_the_error_names_the_setting():
    assert "ELO_LLM_BASE_URL" in attempt("llm_generation", message="Hi").error


def test_both_http_jobs_post_json_with_an_idempotency_key(server):
    attempt("http_request", url=server.url, body={"a": "я"})
    attempt("webhook_call", webhook_url=server.url, payload={"a": "я"})
    sent = [(each.method, each.json, each.headers["Idempotency-Key"]) for each in server.requests]
    assert sent == [("POST", {"a": "я"}, str(ID))] * 2


def test_a_job_may_choose_its_method_encoding_and_key(server):
    headers = {"content-type": "text/csv", "idempotency-key": "own"}
    attempt("http_request", url=server.url, method="put", headers=headers, body="a,b")
    (sent,) = server.requests
    assert (sent.method, sent.body, sent.headers["Content-Type"]) == ("PUT", b"a,b", "text/csv")
    assert sent.headers.get_all("Idempotency-Key") == ["own"]


@pytest.mark.parametrize(
    ("body", "kept"),
    [
        (b"[1]", [1]),
        (b"", ""),
        (b"ok\0\xff", "ok\ufffd\ufffd"),
        (b'{"a": NaN}', '{"a": NaN}'),
        (rb'"\ud800"', r'"\ud800"'),
    ],
)
def test_a_reply_is_kept_as_json_or_else_as_text(server, body, kept):
    server.handler = in_turn(Reply(body=body))
    assert attempt("http_request", url=server.url).result == {"status": 200, "body": kept}


@pytest.mark.parametrize(
    ("reply", "cause", "is_worth_retrying"),
    [
        (Reply(404), "answered 404", False),
        (Reply(503), "answered 503", True),
        (Reply(hang_up=True), "connection broke", True),
        (Reply(body="x" * (MAX_REPLY_BYTES + 1)), "larger than", False),
    ],
    ids=lambda value: "" if isinstance(value, Reply) else None,
)
def test_a_failed_call_says_why_and_whether_to_retry(server, reply, cause, is_worth_retrying):
    server.handler = in_turn(reply)
    done = attempt("http_request", url=server.url)
    assert cause in done.error
    assert done.is_worth_retrying == is_worth_retrying


def test_a_server_that_drips_its_reply_is_cut_off(server):
    server.handler = in_turn(Reply(body="x" * 1000, drip=0.05))
    assert "no whole reply" in attempt("http_request", url=server.url, timeout=0.2).error
