"""The MAX Bot API."""

from hashlib import sha256
from typing import Any

from tenacity import retry, retry_if_exception_message, stop_after_attempt, wait_exponential

from elo.channels.errors import ChannelError, Verdict
from elo.channels.events import Event, Press
from elo.channels.max import updates
from elo.channels.protocol import POLL_SECONDS, TIMEOUT, Channel, Posted, as_file, is_same
from elo.channels.replies import Envelope, Limits, Reply
from elo.domain.catalog import channels
from elo.domain.values import Json
from elo.domain.workflows.agent import Document

_NOT_READY = "attachment.not.ready"


class Max(Channel[channels.Max]):
    title, default_api_url = "MAX", "https://platform-api2.max.ru"
    limits = Limits(text=4000, buttons=30, label=64)

    def is_genuine(self, posted: Posted) -> bool:
        given = posted.headers.get("x-max-bot-api-secret", "")
        return is_same(given, self.secret(self.settings.secret_env))

    def read(self, update: Any) -> Event | None:
        return updates.read(update)

    def poll(self, cursor: Any) -> tuple[list[Any], Any]:
        asking = {"timeout": POLL_SECONDS} | ({} if cursor is None else {"marker": cursor})
        answer = self._call("GET", "updates", POLL_SECONDS + TIMEOUT, params=asking)
        return answer["updates"], cursor if answer.get("marker") is None else answer["marker"]

    @property
    def cursor_owner(self) -> str:
        """The token's hash. Another bot's marker would confirm updates that were never read."""
        return sha256(self.secret(self.settings.token_env).encode()).hexdigest()[:16]

    def acknowledge(self, press: Press, notice: str | None) -> None:
        shown = {"notification": notice or "✓"}  # MAX refuses an empty answer
        self._call("POST", "answers", 3, params={"callback_id": press.receipt}, json=shown)

    def send(self, to: Envelope, reply: Reply) -> None:
        rows = [[{"type": "callback", "text": x.label, "payload": x.data}] for x in reply.buttons]
        keyboard = [{"type": "inline_keyboard", "payload": {"buttons": rows}}] if rows else []
        self._send(to, {"text": reply.text, "attachments": keyboard})

    def send_document(self, to: Envelope, document: Document) -> None:
        slot = self._call("POST", "uploads", params={"type": "file"})
        response, uploaded = self.request("POST", slot["url"], files={"data": as_file(document)})
        if not response.ok or not uploaded.get("token"):
            verdict: Verdict = "retry" if response.is_worth_retrying else "refused"
            raise self.failure(response.status, "the upload failed", verdict, response.retry_after)
        file = {"type": "file", "payload": {"token": uploaded["token"]}}
        self._send(to, {"text": document.title, "attachments": [file]})

    def connect(self) -> None:
        if self.is_polled:
            for url in self._subscriptions():
                self._call("DELETE", "subscriptions", params={"url": url})
            return
        hook = {"url": self.webhook_url, "secret": self.secret(self.settings.secret_env)}
        self._call("POST", "subscriptions", json=hook | {"update_types": updates.KINDS})

    def check(self) -> None:
        try:
            urls = self._subscriptions()
        except ChannelError as error:
            if "CERTIFICATE_VERIFY_FAILED" not in str(error):
                raise
            advice = "Name the root certificate of MAX's authority in ELO_MAX_CA_FILE"
            raise ChannelError(f"{error}. {advice}", "alert") from None
        if self.is_polled and urls:
            raise ChannelError("MAX sends its updates elsewhere", "alert")
        if self.webhook_url and self.webhook_url not in urls:
            cause = "the webhook is not subscribed; MAX drops one that fails for eight hours"
            raise ChannelError(cause, "alert")

    def _subscriptions(self) -> list[str]:
        return [each["url"] for each in self._call("GET", "subscriptions")["subscriptions"]]

    # A file is waited for here, since the delivery's next try would upload it anew.
    @retry(
        retry=retry_if_exception_message(match=f".*{_NOT_READY}"),
        wait=wait_exponential(0.25),
        stop=stop_after_attempt(6),
        reraise=True,
    )
    def _send(self, to: Envelope, message: Json) -> None:
        self._call("POST", "messages", params={"chat_id": to.chat}, json=message)

    def _call(self, method: str, path: str, timeout: float = TIMEOUT, **parts: Any) -> Any:
        headers = {"Authorization": self.secret(self.settings.token_env)}
        response, answer = self.request(
            method, f"{self.api_url}/{path}", timeout, headers=headers, **parts
        )
        if response.ok and answer.get("success", True):
            return answer
        code = answer.get("code", response.status)
        verdict: Verdict = "give_up"
        if response.is_worth_retrying or code == _NOT_READY:
            verdict = "retry"
        elif code == "verify.token" or response.status == 401:
            verdict = "alert"
        raise self.failure(code, answer.get("message"), verdict, response.retry_after)


CHANNEL = Max
