"""The Bot API. A token is read from the environment and goes nowhere but into a request's URL."""

import hmac
import os
import re
from dataclasses import dataclass, field
from typing import Any, Self

from pydantic import BaseModel, ValidationError

from elo.domain.catalog.tenant_settings import TenantSettings
from elo.domain.values import Json
from elo.domain.workflows.agent import Document
from elo.net import outbound
from elo.settings import settings

TIMEOUT = 20.0
POLL_SECONDS = 25
UPDATE_KINDS = ["message", "edited_message", "callback_query"]

_TOKEN = re.compile(r"\d+:[\w-]+", re.ASCII)
_MAX_REPLY_BYTES = 32_000_000  # a hundred updates of the longest kind must fit


class BotError(Exception):
    """The message is safe to log. `status` is Telegram's, if it answered."""

    def __init__(self, cause: str, status: int | None = None, retry_after: float | None = None):
        super().__init__(cause)
        self.status, self.retry_after = status, retry_after


class _Advice(BaseModel):
    retry_after: float | None = None


class _Reply(BaseModel):
    ok: bool
    result: Any = None
    description: str = ""
    parameters: _Advice = _Advice()


@dataclass(frozen=True)
class Bot:
    token: str = field(repr=False)
    webhook_url: str | None  # None for a bot that is polled

    @classmethod
    def of(cls, tenant: TenantSettings) -> Self:
        if not (telegram := tenant.telegram):
            raise BotError("the tenant has no Telegram bot")
        if not (token := os.environ.get(telegram.token_env, "").strip()):
            raise BotError(f"{telegram.token_env} is not set")
        if not _TOKEN.fullmatch(token):  # nor may a tenant have some other secret sent out
            raise BotError(f"{telegram.token_env} does not hold a bot's token")
        base = telegram.public_url
        return cls(token, f"{base.rstrip('/')}/telegram/{tenant.id}" if base else None)

    @property
    def id(self) -> str:
        """The public part of the token."""
        return self.token.partition(":")[0]

    @property
    def webhook_secret(self) -> str:
        """Made from the token, so that there is no second secret to keep."""
        return hmac.new(self.token.encode(), b"elo webhook", "sha256").hexdigest()

    def connect(self) -> None:
        """Tell Telegram where updates go. Those that are waiting are kept."""
        if not self.webhook_url:
            self.call("deleteWebhook")
            return
        self.call(
            "setWebhook",
            url=self.webhook_url,
            secret_token=self.webhook_secret,
            allowed_updates=UPDATE_KINDS,
            max_connections=1,  # or a customer's messages could overtake each other
        )

    def is_connected(self) -> bool:
        return bool(self.call("getWebhookInfo").get("url", "") == (self.webhook_url or ""))

    def updates(self, offset: int) -> list[Json]:
        """Waits for some. Telegram forgets every update before `offset`."""
        asking = {"offset": offset, "timeout": POLL_SECONDS, "allowed_updates": UPDATE_KINDS}
        return list(self._request("getUpdates", POLL_SECONDS + TIMEOUT, json=asking))

    def send_document(self, chat_id: str, document: Document) -> None:
        file = (document.filename, document.content.encode(), document.media_type)
        self._request("sendDocument", TIMEOUT, data={"chat_id": chat_id}, files={"document": file})

    def call(self, method: str, *, timeout: float = TIMEOUT, **parameters: Any) -> Any:
        return self._request(method, timeout, json=parameters)

    def _request(self, method: str, timeout: float, **body: Any) -> Any:
        url = f"{settings().telegram_api_url.strip().rstrip('/')}/bot{self.token}/{method}"
        try:
            response = outbound.request(
                "POST", url, timeout=timeout, max_bytes=_MAX_REPLY_BYTES, **body
            )
            reply = _Reply.model_validate(response.json())
        except outbound.OutboundError as error:
            raise BotError(str(error)) from None
        except ValidationError:
            raise BotError(f"the reply (HTTP {response.status}) is not the Bot API's") from None
        if reply.ok:
            return reply.result
        cause = reply.description.replace(self.token, "TOKEN")[:200]
        raise BotError(
            f"Telegram answered {response.status}: {cause}",
            response.status,
            reply.parameters.retry_after or response.retry_after,
        )
