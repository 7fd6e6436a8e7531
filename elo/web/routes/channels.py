"""Routes for messengers and their customers. A secret or a signature stands in for a key."""

from contextlib import suppress
from uuid import UUID

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse

from elo import channels
from elo.channels.errors import ChannelError
from elo.channels.protocol import Posted
from elo.services.channels import intake, links
from elo.store.catalog import tenants
from elo.web import rates
from elo.web.access import Caller
from elo.web.errors import HttpError
from elo.web.routes import runs
from elo.web.routing import bounded_body

router = APIRouter(tags=["channels"])

MAX_UPDATE_BYTES = 3 * 1024 * 1024


@router.post("/channels/{channel}/{tenant_id}", response_class=Response)
@router.post("/channels/{channel}/{tenant_id}/{secret:path}", include_in_schema=False)
@router.get("/channels/{channel}/{tenant_id}", include_in_schema=False)
async def receive(channel: str, tenant_id: UUID, request: Request) -> Response:
    """200 once the update is stored. `elo channels connect` gives the messenger this URL."""
    body = await bounded_body(request, MAX_UPDATE_BYTES)
    tail = request.path_params.get("secret", "")
    posted = Posted(request.headers, body, request.query_params, tail)
    return await run_in_threadpool(_answer, channel, tenant_id, posted)


@router.get("/documents/{token}/{name:path}", include_in_schema=False)
def read_linked_document(token: str, name: str) -> Response:
    if not (granted := links.granted_by(token, name)):
        raise HttpError(401, None, "this link has expired, or is not whole")
    response = runs.read_document(granted[1], name, Caller(granted[0]))
    response.headers.update({"Cache-Control": "no-store", "Referrer-Policy": "no-referrer"})
    return response


def _answer(name: str, tenant_id: UUID, posted: Posted) -> Response:
    """Every refusal looks alike, so that a stranger learns nothing about tenants."""
    tenant = tenants.all().get(tenant_id)
    if tenant and (channel := channels.named(tenant.settings, name)):
        with suppress(ChannelError):
            if (greeting := channel.handshake(posted)) is not None:
                return PlainTextResponse(greeting, headers={"X-Content-Type-Options": "nosniff"})
            if channel.is_genuine(posted):
                rates.count(tenant.id)
                intake.receive_posted(tenant, channel, posted.body)
                kind = "application/json" if channel.acknowledgement == "{}" else "text/plain"
                return Response(channel.acknowledgement, media_type=kind)
    raise HttpError(401, None, "the request does not carry this channel's secret")
