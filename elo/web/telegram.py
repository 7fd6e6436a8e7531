"""Where Telegram posts a bot's updates. Its secret stands in for a key."""

import secrets
from contextlib import suppress
from uuid import UUID

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool

from elo.channels.telegram import updates
from elo.channels.telegram.bot import Bot, BotError
from elo.domain.catalog.tenant import Tenant
from elo.store.catalog import tenants
from elo.web.errors import HttpError
from elo.web.routing import JsonRequest

router = APIRouter(tags=["telegram"])

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


@router.post("/telegram/{tenant_id}")
async def receive_update(tenant_id: UUID, request: Request) -> dict[str, str]:
    """200 once the update is stored. `elo telegram connect` gives Telegram this URL."""
    secret = request.headers.get(SECRET_HEADER, "")
    tenant, bot = await run_in_threadpool(_bot_with, secret, tenant_id)
    update = await JsonRequest(request.scope, request.receive).json()
    await run_in_threadpool(updates.receive, tenant, bot, update)
    return {}


def _bot_with(secret: str, tenant_id: UUID) -> tuple[Tenant, Bot]:
    """Every failure looks alike, so that a stranger learns nothing about tenants."""
    if tenant := tenants.all().get(tenant_id):
        with suppress(BotError):
            bot = Bot.of(tenant.settings)
            if secrets.compare_digest(secret.encode(), bot.webhook_secret.encode()):
                return tenant, bot
    raise HttpError(401, SECRET_HEADER, "is not the secret of this tenant's bot")
