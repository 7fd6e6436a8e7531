"""The pipeline's routes: a whole turn, extraction alone, and the funnel alone."""

import time
from datetime import UTC, datetime
from typing import Annotated
from uuid import uuid4

from fastapi import Query
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, Response

from elo import broker
from elo.domain.dialog import commands
from elo.domain.dialog.decision import FunnelView
from elo.domain.dialog.inbound import Inbound
from elo.domain.dialog.output import Extracted, ExtractionOutput, Integrity, TurnOutput
from elo.domain.dialog.state import DialogState, message_for
from elo.domain.facts.entities import OUTCOMES
from elo.domain.incoming import CustomerText, Identifier, Incoming, SentAt, TenantId
from elo.domain.values import Code, Json
from elo.store.dialogs import intake
from elo.store.dialogs.intake import Receipt
from elo.web.access import Calling
from elo.web.errors import HttpError
from elo.web.routing import guarded_router
from elo.web.waiting import Waiter

router = guarded_router("pipeline")

LONGEST_WAIT = 120


@router.post("/elo-core-ingest", response_model=TurnOutput, responses={202: {"model": Receipt}})
async def ingest(
    message: Inbound,
    caller: Calling,
    waiter: Waiter,
    wait: Annotated[float, Query(ge=0, allow_inf_nan=False)] = 0,
) -> Response:
    """202 once the message is stored, or 200 with its output if that comes in `wait` seconds."""
    turn, receipt = await run_in_threadpool(
        lambda: intake.accept(caller.tenant(message.tenant_id), message, may_refuse=True)
    )
    status, output = receipt.status, None
    if wait:
        status, output = await waiter.for_turn(
            turn, min(wait, LONGEST_WAIT), is_new=status == "pending"
        )
    if output:
        return Response(output, media_type=JSONResponse.media_type)
    return JSONResponse(receipt.as_json() | {"status": status}, 202)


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
    key = f"elo:answer:{uuid4()}"
    await run_in_threadpool(broker.send, "elo.text.start", str(tenant.id), message.as_json(), key)
    if not (answer := await waiter.for_answer(key, broker.ANSWER_SECONDS)):
        raise HttpError(408, None, f"no worker answered within {broker.ANSWER_SECONDS} s")
    outcomes = OUTCOMES.validate_json(answer)
    return ExtractionOutput(
        **dict(Extracted.of(tenant, outcomes)),
        trace_id=request.trace_id or str(uuid4()),
        total_tasks=len(outcomes),
        duration_ms=round((time.monotonic() - began) * 1000),
        integrity=Integrity.of(outcomes),
    )


class FunnelRequest(Incoming):
    tenant_id: TenantId
    current_stage: Code | None = None
    context: Json
    text: CustomerText | None = None


@router.post("/elo-funnel-controller-v2")
def evaluate_funnel(request: FunnelRequest, caller: Calling) -> FunnelView:
    """Where the funnel goes from a stage with a context. Nothing is stored."""
    tenant, now = caller.tenant(request.tenant_id), datetime.now(UTC)
    return commands.evaluate(
        tenant, request.current_stage, request.context, request.text, now
    ).funnel
