"""Does one job once. Whatever an outside service does, the outcome is a value."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from uuid import UUID

from pydantic import ValidationError

from elo import llm
from elo.domain.catalog.tenant import Tenant
from elo.domain.incoming import Incoming, Refused
from elo.domain.jobs.kinds import (
    Attempt,
    Config,
    Extraction,
    Generation,
    HttpRequest,
    JobRequest,
    Source,
    WebhookCall,
)
from elo.domain.jobs.output_schemas import fault_of
from elo.domain.workflows.transcript import PROMPT_BUDGET, Node, collect
from elo.llm import gateway
from elo.net import allowed_hosts, outbound, signing
from elo.store.database import transaction
from elo.store.views import dialog_views


@dataclass(frozen=True)
class Job:
    """One attempt at a job."""

    id: UUID
    attempt: int
    source: Source
    tenant: Tenant | None
    dialog: int | None
    request: JobRequest
    age: timedelta


def attempt(job: Job) -> Attempt:
    try:
        config = job.request.read()
        return _consult(job, config) if isinstance(config, Generation) else _call(job, config)
    except Refused as refusal:  # a funnel's template may have come out empty
        return Attempt(error=f"{refusal.field}: {refusal}")
    except llm.ModelError as error:
        return Attempt(error=str(error), is_worth_retrying=error.provider_fault)
    except outbound.OutboundError as error:
        is_lasting = isinstance(error, outbound.LastingError)
        return Attempt(error=str(error), is_worth_retrying=not is_lasting)


def refusal_of(config: Config) -> Refused | None:
    """What is known to be wrong with a job before it is tried: a host that is not allowed."""
    if isinstance(config, Generation) or not (cause := allowed_hosts.refusal_of(config.url)):
        return None
    return Refused("config.webhook_url" if isinstance(config, WebhookCall) else "config.url", cause)


def _consult(job: Job, config: Generation) -> Attempt:
    schema = config.output_schema if isinstance(config, Extraction) else None
    system = [{"role": "system", "content": config.system_prompt}] if config.system_prompt else []
    history = [] if schema else _history(job)  # it would bring back corrected facts
    said = gateway.complete(
        job.tenant,
        [*system, *history, {"role": "user", "content": config.message}],
        model=config.model,
        schema=schema,
        temperature=config.temperature,
        max_tokens=config.max_tokens,
    )
    if schema is None or said.data is None:
        return Attempt(result={"text": said.text})
    if fault := fault_of(said.data, schema):
        return Attempt(error=f"the model's reply breaks the schema's {fault}")
    return Attempt(result=said.data)


def _history(job: Job) -> llm.Messages:
    if not job.dialog:
        return []
    with transaction() as tx:
        history = dialog_views.history_of(tx, job.dialog)
    end = Node("job", [node.id for node in history[-1:]])
    return collect([*history, end], end.id, budget=PROMPT_BUDGET).as_prompt()


def _call(job: Job, config: HttpRequest | WebhookCall) -> Attempt:
    named = {name.lower() for name in config.headers}
    headers, content = {"Idempotency-Key": str(job.id)}, None
    if isinstance(config.body, str) and "content-type" in named:
        content = config.body.encode()
    elif config.body is not None:
        headers["Content-Type"], content = "application/json", signing.json_body(config.body)
    if isinstance(config, WebhookCall):
        headers |= signing.headers(signing.keys_for(job.tenant), str(job.id), content or b"")
    reply = allowed_hosts.request(
        config.method,
        config.url,
        timeout=config.timeout,
        headers={name: value for name, value in headers.items() if name.lower() not in named},
        credentials=config.headers,
        content=content,
    )
    return Attempt(
        result={"status": reply.status, "body": _body_of(reply)},
        error=None if reply.ok else f"the server answered {reply.status}",
        is_worth_retrying=reply.is_worth_retrying,
        retry_after=reply.retry_after,
    )


class _Storable(Incoming):
    body: Any


def _body_of(reply: outbound.Response) -> Any:
    """JSON where it is JSON that can be stored and passed on, and text otherwise."""
    with suppress(outbound.OutboundError, ValidationError):
        return _Storable(body=reply.json()).body
    return reply.text.replace("\0", "\ufffd")
