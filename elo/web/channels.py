"""Where messengers post their updates. Each channel's own secret stands in for a key."""

from contextlib import suppress
from uuid import UUID

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool

from elo import channels
from elo.channels.errors import ChannelError
from elo.channels.protocol import Posted
from elo.services.channels import intake
from elo.store.catalog import tenants
from elo.web.errors import HttpError
from elo.web.routing import JsonRequest

router = APIRouter(tags=["channels"])


@router.post("/telegram/{tenant_id}")
async def receive_update(tenant_id: UUID, request: Request) -> dict[str, str]:
    """200 once the update is stored. Every refusal looks alike, so a stranger learns nothing."""
    request = JsonRequest(request.scope, request.receive)
    tenant = (await run_in_threadpool(tenants.all)).get(tenant_id)
    with suppress(ChannelError):
        channel = tenant and channels.named(tenant.settings, "telegram")
        if tenant and channel and channel.is_genuine(Posted(request.headers, await request.body())):
            await run_in_threadpool(intake.receive, tenant, channel, await request.json())
            return {}
    raise HttpError(401, None, "the request does not carry this channel's secret")
