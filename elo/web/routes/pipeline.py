"""The pipeline's routes: a whole turn, extraction alone, and the funnel alone."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from uuid import UUID, uuid4

from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, Response

from elo.broker import news, wake
from elo.domain.dialog.decision import FunnelView
from elo.domain.dialog.inbound import Inbound
from elo.domain.dialog.output import Extracted, ExtractionOutput, Integrity, TurnOutput
from elo.domain.dialog.state import DialogState
from elo.domain.facts.entities import OUTCOMES
from elo.domain.incoming import CustomerText, Identifier, Incoming, SentAt, TenantId
from elo.domain.understanding import message_for
from elo.domain.values import Code, Json
from elo.services import stateless_funnel
from elo.services.turns.accept import Receipt, accept, look_up
from elo.store import database, lines
from elo.store.appointments.diary import StoredDiary
from elo.store.database import transaction
from elo.web.access import Calling
from elo.web.errors import HttpError
from elo.web.routing import guarded_router
from elo.web.storing import in_turn
from elo.web.waiting import Wait, Waiter, news_in

router = guarded_router("pipeline")

EXTRACTION_SECONDS = 30

_extracting = Counter[UUID]()


@router.post("/elo-core-ingest", response_model=TurnOutput, responses={202: {"model": Receipt}})
async def ingest(
    message: Inbound,
    caller: Calling,
    waiter: Waiter,
    wait: Wait = 0,
) -> Response:
    """202 once the message is stored, or 200 with its output if that comes in `wait` seconds."""
    trace_id = message.trace_id or str(uuid4())
    message = message.model_copy(update={"trace_id": trace_id})
    with waiter.inbox_for(news.of_turn(message.tenant_id, trace_id)) as inbox:
        receipt = await in_turn(
            caller.tenant_id or message.tenant_id,
            wait,
            lambda: accept(caller.tenant(message.tenant_id), message, may_refuse=True),
        )
        if receipt.has_ended:  # a repeat, whose news has passed
            inbox.put_nowait(b"")
        async for announced in news_in(inbox, wait):
            output: bytes | None = announced
            if not output:
                with suppress(*database.UNREACHABLE):  # the turn is stored: never a 503 now
                    receipt, output = await run_in_threadpool(look_up, message.tenant_id, trace_id)
            if output:
                return Response(output, media_type=JSONResponse.media_type)
            if receipt.has_ended:
                break
    return JSONResponse(receipt.as_json(), 202)


class ExtractionRequest(Incoming):
    tenant_id: TenantId
    text: CustomerText
    trace_id: Identifier | None = None
    sent_at: SentAt | None = None


@router.post("/elo-ai-extract-v2")
async def extract(request: ExtractionRequest, caller: Calling, waiter: Waiter) -> ExtractionOutput:
    """What one text says. Nothing is stored."""
    began = time.monotonic()
    tenant = await run_in_threadpool(caller.tenant, request.tenant_id)
    message = message_for(tenant, DialogState(), request.text, request.sent_at or datetime.now(UTC))
    subject = news.of_new_extraction()
    with waiter.inbox_for(subject) as inbox, _in_line(tenant.id) as in_line:
        text = (tenant.id, message.as_json(), subject)
        await run_in_threadpool(wake.extraction, *text, in_line, in_line > lines.SHORT)
        answer = await anext(
            (each async for each in news_in(inbox, EXTRACTION_SECONDS) if each), b""
        )
    if not answer:
        raise HttpError(408, None, f"no worker answered within {EXTRACTION_SECONDS} s")
    outcomes = OUTCOMES.validate_json(answer, extra="ignore")
    return ExtractionOutput(
        **dict(Extracted.of(tenant, outcomes)),
        trace_id=request.trace_id or str(uuid4()),
        total_tasks=len(outcomes),
        duration_ms=round((time.monotonic() - began) * 1000),
        integrity=Integrity.of(outcomes),
    )


@contextmanager
def _in_line(tenant_id: UUID) -> Iterator[int]:
    """How long the tenant's line of texts is. They are not stored, so this process counts."""
    _extracting[tenant_id] += 1
    try:
        yield _extracting[tenant_id]
    finally:
        _extracting[tenant_id] -= 1


class FunnelRequest(Incoming):
    tenant_id: TenantId
    current_stage: Code | None = None
    context: Json
    text: CustomerText | None = None


@router.post("/elo-funnel-controller-v2")
def evaluate_funnel(request: FunnelRequest, caller: Calling) -> FunnelView:
    """Where the funnel goes from a stage with a context. Nothing is stored."""
    tenant, now = caller.tenant(request.tenant_id), datetime.now(UTC)
    with transaction() as tx:
        diary = StoredDiary(tx, tenant, now) if tenant.settings.schedule else None
        return stateless_funnel.evaluate(
            tenant, request.current_stage, request.context, request.text, now, diary
        ).funnel
