"""The Bot API. A token is read from the environment and goes nowhere but into a request's URL."""

import hmac
import re
import time
from typing import Any

from elo.channels.errors import ChannelError, ChatHasMoved, Verdict
from elo.channels.events import Event, Press
from elo.channels.protocol import POLL_SECONDS, TIMEOUT, Channel, Download, Posted, as_file, is_same
from elo.channels.replies import Envelope, Limits, Reply
from elo.channels.telegram.updates import Update
from elo.domain.catalog import channels
from elo.domain.values import Json
from elo.domain.workflows.agent import Document

UPDATE_KINDS = ["message", "edited_message", "callback_query", "message_reaction"]

_TOKEN = re.compile(r"\d+:[\w-]+", re.ASCII)
_FRESH_SECONDS = 600  # Telegram goes on showing a webhook's last error long after it has passed
_VERDICTS: dict[int, Verdict] = {400: "refused", 413: "refused", 401: "alert", 403: "give_up"}


class Telegram(Channel[channels.Telegram]):
    title, default_api_url = "Telegram", "https://api.telegram.org"
    limits = Limits(text=4096, buttons=100, label=128)
    has_threads = True

    def is_genuine(self, posted: Posted) -> bool:
        given = posted.headers.get("x-telegram-bot-api-secret-token", "")
        return is_same(given, self._webhook_secret)

    def read(self, update: Any) -> Event | None:
        return Update.model_validate(update).event(bot=self._token.partition(":")[0])

    def poll(self, cursor: Any) -> tuple[list[Any], Any]:
        """Waits for updates. With none it drops the offset: a quiet week restarts the numbers."""
        asking = {"offset": cursor or 0, "timeout": POLL_SECONDS, "allowed_updates": UPDATE_KINDS}
        updates = self._call("getUpdates", POLL_SECONDS + TIMEOUT, json=asking)
        return updates, updates[-1]["update_id"] + 1 if updates else None

    def acknowledge(self, press: Press, notice: str | None) -> None:
        shown = {"text": notice[:200]} if notice else {}
        self._call("answerCallbackQuery", 3, json={"callback_query_id": press.receipt} | shown)

    def locate(self, ref: str) -> Download:
        if not (path := self._call("getFile", json={"file_id": ref}).get("file_path")):
            raise ChannelError("Telegram does not hand this file out", "give_up")
        return Download(f"{self.api_url}/file/bot{self._token}/{path}")

    def send(self, to: Envelope, reply: Reply) -> str:
        message = _address(to) | {"text": reply.text}
        if rows := [[{"text": each.label, "callback_data": each.data}] for each in reply.buttons]:
            message["reply_markup"] = {"inline_keyboard": rows}
        return str(self._call("sendMessage", json=message)["message_id"])

    def send_document(self, to: Envelope, document: Document) -> None:
        form = _address(to) | ({"caption": document.title} if document.title else {})
        self._call("sendDocument", data=form, files={"document": as_file(document)})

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
        hook = self._call("getWebhookInfo", json={})
        if hook.get("url", "") != (self.webhook_url or ""):
            raise ChannelError("Telegram sends its updates elsewhere", "alert")
        is_fresh = time.time() - hook.get("last_error_date", time.time()) < _FRESH_SECONDS
        error = self.webhook_url and hook.get("last_error_message")
        if error and (is_fresh or hook.get("pending_update_count")):
            raise ChannelError(f"Telegram cannot deliver to the webhook: {error}", "alert")

    @property
    def webhook_url(self) -> str | None:
        return self._webhook_under(self.settings.public_url) or super().webhook_url

    @property
    def _token(self) -> str:
        variable = self.settings.token_env
        if not _TOKEN.fullmatch(token := self.secret(variable)):  # no other secret is sent out
            raise ChannelError(f"{variable} does not hold a bot's token", "alert")
        return token

    @property
    def _webhook_secret(self) -> str:
        """The webhook's secret, made from the token so that there is no second one to keep."""
        return hmac.new(self._token.encode(), b"elo webhook", "sha256").hexdigest()

    def _call(self, method: str, timeout: float = TIMEOUT, **body: Any) -> Any:
        url = f"{self.api_url}/bot{self._token}/{method}"
        response, answer = self.request("POST", url, timeout, **body)
        if answer.get("ok"):
            return answer.get("result")
        parameters = answer.get("parameters", {})
        if new_chat := parameters.get("migrate_to_chat_id"):
            raise ChatHasMoved(str(new_chat))
        words, wait = answer.get("description"), parameters.get("retry_after")
        if response.status == 409:
            words = f"{words}. Stop the bot's other poller, or run `elo channels connect`"
        verdict = _VERDICTS.get(response.status, "retry") if answer else "retry"
        raise self.failure(response.status, words, verdict, wait or response.retry_after)


def _address(to: Envelope) -> Json:
    return {"chat_id": int(to.chat)} | ({"message_thread_id": int(to.thread)} if to.thread else {})


CHANNEL = Telegram
