"""The Bot API. A token is read from the environment and goes nowhere but into a request's URL."""

import hmac
import re
from typing import Any

from pydantic import BaseModel, ValidationError

from elo.channels.errors import ChannelError, Verdict
from elo.channels.events import Event, Press
from elo.channels.protocol import Channel, Posted
from elo.channels.replies import Reply
from elo.channels.telegram.updates import Update
from elo.domain.catalog import channels
from elo.domain.workflows.agent import Document
from elo.net import outbound

POLL_SECONDS = 25
UPDATE_KINDS = ["message", "edited_message", "callback_query"]

_TOKEN = re.compile(r"\d+:[\w-]+", re.ASCII)
_MAX_REPLY_BYTES = 32_000_000  # a hundred updates of the longest kind must fit
_VERDICTS: dict[int, Verdict] = {400: "refused", 413: "refused", 401: "alert", 403: "give_up"}


class _Answer(BaseModel):
    ok: bool
    result: Any = None
    description: str = ""
    parameters: dict[str, Any] = {}


class Telegram(Channel[channels.Telegram]):
    title, default_api_url, max_text = "Telegram", "https://api.telegram.org", 4096

    def is_genuine(self, posted: Posted) -> bool:
        given = posted.headers.get("x-telegram-bot-api-secret-token", "")
        return hmac.compare_digest(given.encode(), self._webhook_secret.encode())

    def read(self, update: Any) -> Event | None:
        return Update.model_validate(update).event(bot=self._token.partition(":")[0])

    def poll(self, cursor: Any) -> tuple[list[Any], Any]:
        """After a quiet week Telegram numbers anew, so an empty answer forgets the offset."""
        asking = {"offset": cursor or 0, "timeout": POLL_SECONDS, "allowed_updates": UPDATE_KINDS}
        updates = self._call("getUpdates", POLL_SECONDS + 20, json=asking)
        return updates, updates[-1]["update_id"] + 1 if updates else None

    def acknowledge(self, press: Press, notice: str | None) -> None:
        shown = {"text": notice[:200]} if notice else {}
        self._call("answerCallbackQuery", 3, json={"callback_query_id": press.receipt} | shown)

    def send(self, chat: str, reply: Reply) -> None:
        message = {"chat_id": int(chat), "text": reply.text} | (reply.model_extra or {})
        if rows := [[{"text": each.label, "callback_data": each.data}] for each in reply.buttons]:
            message["reply_markup"] = {"inline_keyboard": rows}
        self._call("sendMessage", json=message)

    def send_document(self, chat: str, document: Document) -> None:
        file = (document.filename, document.content.encode(), document.media_type)
        self._call("sendDocument", data={"chat_id": chat}, files={"document": file})

    def connect(self) -> None:
        if self.is_polled:
            self._call("deleteWebhook", json={})
            return
        hook = {
            "url": self.webhook_url,
            "secret_token": self._webhook_secret,
            "allowed_updates": UPDATE_KINDS,
            "max_connections": 1,  # or a customer's messages could overtake each other
        }
        self._call("setWebhook", json=hook)

    def check(self) -> None:
        if self._call("getWebhookInfo", json={}).get("url", "") != (self.webhook_url or ""):
            raise ChannelError("Telegram sends its updates elsewhere", "alert")

    @property
    def webhook_url(self) -> str | None:
        base = self.settings.public_url
        return base and f"{base.rstrip('/')}/telegram/{self.tenant.id}"

    @property
    def _token(self) -> str:
        variable = self.settings.token_env
        if not _TOKEN.fullmatch(token := self.secret(variable)):  # no other secret is sent out
            raise ChannelError(f"{variable} does not hold a bot's token", "alert")
        return token

    @property
    def _webhook_secret(self) -> str:
        """Made from the token, so that there is no second secret to keep."""
        return hmac.new(self._token.encode(), b"elo webhook", "sha256").hexdigest()

    def _call(self, method: str, timeout: float = 20, **body: Any) -> Any:
        url = f"{self.api_url}/bot{self._token}/{method}"
        try:
            response = outbound.request(
                "POST", url, timeout=timeout, max_bytes=_MAX_REPLY_BYTES, **body
            )
            answer = _Answer.model_validate(response.json())
        except outbound.OutboundError as error:
            raise ChannelError(str(error)) from None
        except ValidationError:
            raise ChannelError(f"the reply (HTTP {response.status}) is not the Bot API's") from None
        if answer.ok:
            return answer.result
        cause = answer.description.replace(self._token, "TOKEN")[:200]
        if response.status == 409:
            cause += ". Stop the bot's other poller, or run `elo channels connect`"
        raise ChannelError(
            f"Telegram answered {response.status}: {cause}",
            _VERDICTS.get(response.status, "retry"),
            answer.parameters.get("retry_after") or response.retry_after,
        )


CHANNEL = Telegram
