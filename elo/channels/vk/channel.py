"""VK's API for communities: the Callback API for a webhook, and Long Poll without one."""

import json
import time
import zlib
from contextlib import suppress
from typing import Any

from elo.channels.errors import ChannelError, FileRefused, Verdict
from elo.channels.events import Event, Press
from elo.channels.protocol import POLL_SECONDS, TIMEOUT, Channel, Posted, as_file, error_in, is_same
from elo.channels.replies import Envelope, Limits, Reply
from elo.channels.vk import updates
from elo.domain.catalog import channels
from elo.domain.values import Json
from elo.domain.workflows.agent import Document

VERSION = "5.199"

_WANTED = {"api_version": VERSION} | dict.fromkeys(updates.KINDS, 1)
_MAX_ROWS = 6
_VERDICTS: dict[int, Verdict] = {
    **dict.fromkeys((1, 6, 9, 10, 29), "retry"),
    **dict.fromkeys((5, 7, 15, 27, 912), "alert"),
    **dict.fromkeys((100, 900, 901, 902, 911, 914), "give_up"),
}
_PAUSES = {9: 60.0, 29: 3600.0}  # for flooding, and for a method's spent quota
_codes: dict[int, tuple[str, float]] = {}  # by group: its confirmation code, and until when


class Vk(Channel[channels.Vk]):
    title, default_api_url, acknowledgement = "VK", "https://api.vk.ru", "ok"
    limits = Limits(text=4096, buttons=10, label=40)
    _server: Json | None = None  # of Long Poll

    def handshake(self, posted: Posted) -> str | None:
        """Answers with VK's confirmation code, cached since this request may carry no secret."""
        body, group = _json_in(posted), self.settings.group_id
        if body.get("type") != "confirmation" or body.get("group_id") != group:
            return None
        if "secret" in body and not self.is_genuine(posted):
            return None
        if "secret" in body or _codes.get(group, ("", 0))[1] <= time.monotonic():
            code = self._on_group("getCallbackConfirmationCode")["code"]
            _codes[group] = code, time.monotonic() + 5
        return _codes[group][0]

    def is_genuine(self, posted: Posted) -> bool:
        return is_same(_json_in(posted).get("secret", ""), self.secret(self.settings.secret_env))

    def unbatch(self, update: Any) -> list[Any]:
        """Removes the secret from the update, or a dead letter would keep it."""
        return [{key: value for key, value in update.items() if key != "secret"}]

    def read(self, update: Any) -> Event | None:
        return updates.read(update) if update["group_id"] == self.settings.group_id else None

    def poll(self, cursor: Any) -> tuple[list[Any], Any]:
        server = self._server = self._server or self._on_group("getLongPollServer")
        if cursor is None:
            return [], server["ts"]
        asking = {"act": "a_check", "key": server["key"], "ts": cursor, "wait": POLL_SECONDS}
        self._server = None  # until it has answered well
        response, answer = self.request(
            "GET", server["server"], POLL_SECONDS + TIMEOUT, params=asking
        )
        if not response.ok:
            raise self.failure(response.status, "Long Poll failed", "retry", response.retry_after)
        if (failed := answer.get("failed")) in (2, 3):  # the key is too old; or the cursor too
            return [], cursor if failed == 2 else None
        self._server = server
        return answer.get("updates", []), answer["ts"]

    @property
    def cursor_owner(self) -> str:
        return str(self.settings.group_id)

    def acknowledge(self, press: Press, notice: str | None) -> None:
        answer = {"event_id": press.receipt, "user_id": press.sender, "peer_id": press.chat}
        if notice:
            answer["event_data"] = _compact({"type": "show_snackbar", "text": notice[:90]})
        self._call("messages.sendMessageEventAnswer", timeout=3, **answer)

    def send(self, to: Envelope, reply: Reply) -> None:
        keys = [
            {"action": {"type": "callback", "label": x.label, "payload": _compact({"b": x.data})}}
            for x in reply.buttons
        ]
        width = 1 if len(keys) <= _MAX_ROWS else 2
        rows = [keys[start : start + width] for start in range(0, len(keys), width)]
        keyboard = {"keyboard": _compact({"inline": True, "buttons": rows})} if rows else {}
        self._send(to, message=reply.text, disable_mentions=1, **keyboard)

    def send_document(self, to: Envelope, document: Document) -> None:
        server = self._call("docs.getMessagesUploadServer", type="doc", peer_id=to.chat)
        files = {"file": as_file(document)}
        response, uploaded = self.request("POST", server["upload_url"], files=files)
        if response.is_worth_retrying:
            raise self.failure(response.status, "the upload failed", "retry", response.retry_after)
        if not uploaded.get("file"):  # VK does not list the extensions that it refuses
            raise FileRefused
        saved = self._call("docs.save", file=uploaded["file"], title=document.filename)["doc"]
        caption = {"message": document.title} if document.title else {}
        self._send(to, attachment=f"doc{saved['owner_id']}_{saved['id']}", **caption)

    def connect(self) -> None:
        if self.is_polled:
            self._on_group("setLongPollSettings", enabled=1, **_WANTED)
            return
        secret = self.secret(self.settings.secret_env)
        hook = {"url": self.webhook_url, "title": "elo", "secret_key": secret}
        if known := self._callback_server():
            self._on_group("editCallbackServer", server_id=known["id"], **hook)
        number = known["id"] if known else self._on_group("addCallbackServer", **hook)["server_id"]
        self._on_group("setCallbackSettings", server_id=number, **_WANTED)

    def check(self) -> None:
        if self.is_polled:
            given = self._on_group("getLongPollSettings")
            if not (given["is_enabled"] and given["events"].get("message_new")):
                raise ChannelError("the community's Long Poll is off for messages", "alert")
        elif not (server := self._callback_server()):
            raise ChannelError("VK sends its updates elsewhere", "alert")
        elif server["status"] != "ok":
            raise ChannelError(f"VK gives the webhook's status as {server['status']}", "alert")

    def _callback_server(self) -> Json | None:
        servers = self._on_group("getCallbackServers")["items"]
        return next((each for each in servers if each["url"] == self.webhook_url), None)

    def _send(self, to: Envelope, **content: Any) -> None:
        """Sends a message. VK drops one whose `random_id` it has seen within the hour."""
        random_id = zlib.crc32(to.key.encode()) >> 1 or 1
        self._call("messages.send", peer_id=to.chat, random_id=random_id, **content)

    def _on_group(self, method: str, **parameters: Any) -> Any:
        return self._call(f"groups.{method}", group_id=self.settings.group_id, **parameters)

    def _call(self, method: str, timeout: float = TIMEOUT, **parameters: Any) -> Any:
        form = parameters | {"access_token": self.secret(self.settings.token_env), "v": VERSION}
        url = f"{self.api_url.removesuffix('/method')}/method/{method}"
        response, answer = self.request("POST", url, timeout, data=form)
        if response.ok and "response" in answer:
            return answer["response"]
        error = error_in(answer)
        code = error.get("error_code", response.status)
        verdict = _VERDICTS.get(code, "retry" if response.is_worth_retrying else "refused")
        wait = response.retry_after or _PAUSES.get(code)
        raise self.failure(code, error.get("error_msg"), verdict, wait)


def _json_in(posted: Posted) -> Json:
    with suppress(ValueError, RecursionError):
        if isinstance(body := json.loads(posted.body), dict):
            return body
    return {}


def _compact(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


CHANNEL = Vk
