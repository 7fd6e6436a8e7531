"""The Cloud API. It has webhooks only, and reports most failures later, as a status."""

import hmac
from datetime import timedelta
from typing import Any
from urllib.parse import quote

from elo.channels.errors import ChannelError, FileRefused, Verdict
from elo.channels.events import Event, Status
from elo.channels.protocol import Channel, Download, Posted, as_file, error_in, is_same
from elo.channels.replies import Envelope, Limits, Reply, split
from elo.channels.whatsapp import updates
from elo.domain.catalog import channels
from elo.domain.values import Json
from elo.domain.workflows.agent import Document

_MAX_PARAMETER = 700  # a template's own words share 1,024 characters with it
_VERDICTS: dict[int, Verdict] = {
    **dict.fromkeys((1, 2, 4, 80007, 130429, 131000, 131016, 131056, 131057), "retry"),
    **dict.fromkeys((0, 10, 190, *range(200, 300), 368, 131031, 131042, 131048), "alert"),
    **dict.fromkeys((131008, 131009, 131026, 131047, *range(132000, 132017)), "give_up"),
}


class WhatsApp(Channel[channels.WhatsApp]):
    title, default_api_url = "WhatsApp", "https://graph.facebook.com/v26.0"
    limits = Limits(text=4096, buttons=10, label=24, text_above_buttons=1024)
    window = timedelta(hours=23, minutes=55)

    def handshake(self, posted: Posted) -> str | None:
        token = posted.query.get("hub.verify_token")
        if token and is_same(token, self.secret(self.settings.verify_token_env)):
            return posted.query.get("hub.challenge")
        return None

    def is_genuine(self, posted: Posted) -> bool:
        key = self.secret(self.settings.app_secret_env).encode()
        signature = hmac.new(key, posted.body, "sha256").hexdigest()
        return is_same(posted.headers.get("x-hub-signature-256"), f"sha256={signature}")

    def unbatch(self, update: Any) -> list[Any]:
        return updates.unbatch(update)

    def read(self, update: Any) -> Event | None:
        value = update["entry"][0]["changes"][0]["value"]
        if str(value["metadata"]["phone_number_id"]) != self.settings.phone_number_id:
            return None  # an app's webhook hears of all its numbers
        if "statuses" not in value:
            return updates.said_in(value)
        (status,) = value["statuses"]
        failed = status["status"] == "failed"
        return Status(
            id=status["id"],
            key=status.get("biz_opaque_callback_data"),
            failure=self._error((status.get("errors") or [{}])[0], "give_up") if failed else None,
        )

    @property
    def is_polled(self) -> bool:
        return False

    def locate(self, ref: str) -> Download:
        return Download(self._call("GET", quote(ref, ""))["url"], self._bearer)

    def send(self, to: Envelope, reply: Reply) -> str:
        if to.is_late:
            return self._send_as_template(to, reply.text)
        if not reply.buttons:
            return self._send(to, "text", {"body": reply.text})
        offered = [{"id": each.data, "title": each.label} for each in reply.buttons]
        action: Json
        if len(offered) <= 3 and all(len(each.label) <= 20 for each in reply.buttons):
            kind, action = "button", {"buttons": [{"type": "reply", "reply": x} for x in offered]}
        else:  # the list is opened by a button, and this caption reads alike in every language
            kind, action = "list", {"button": f"1–{len(offered)}", "sections": [{"rows": offered}]}
        body = {"text": reply.text}
        return self._send(to, "interactive", {"type": kind, "body": body, "action": action})

    def send_document(self, to: Envelope, document: Document) -> str:
        if to.is_late or document.media_type.partition(";")[0] != "text/plain":
            raise FileRefused
        form = {"messaging_product": "whatsapp", "type": "text/plain"}
        path = f"{self.settings.phone_number_id}/media"
        uploaded = self._call("POST", path, data=form, files={"file": as_file(document)})
        file = {"id": uploaded["id"], "filename": document.filename}
        caption = {"caption": document.title} if document.title else {}
        return self._send(to, "document", file | caption)

    def connect(self) -> None:
        if not (url := self.webhook_url):
            raise ChannelError("WhatsApp cannot be polled, so it needs a public_url", "alert")
        given, token = self.settings, self.secret(self.settings.verify_token_env)
        if given.app_id:
            as_app = {"Authorization": f"Bearer {given.app_id}|{self.secret(given.app_secret_env)}"}
            hook = {"callback_url": url, "verify_token": token}
            hook |= {"object": "whatsapp_business_account", "fields": "messages,smb_message_echoes"}
            self._call("POST", f"{given.app_id}/subscriptions", headers=as_app, data=hook)
        if given.account_id:
            self._call("POST", f"{given.account_id}/subscribed_apps")
        override = {"override_callback_uri": url, "verify_token": token}
        try:
            self._call("POST", given.phone_number_id, json={"webhook_configuration": override})
        except ChannelError as error:
            if error.verdict != "refused" or (given.app_id and given.account_id):
                raise
            advice = "Is the app subscribed? With app_id and account_id, elo subscribes it."
            cause = f"setting the number's webhook failed ({error}). {advice}"
            raise ChannelError(cause, "refused") from None

    def check(self) -> None:
        asking = {"fields": "status,webhook_configuration"}
        number = self._call("GET", self.settings.phone_number_id, params=asking)
        if (status := number.get("status", "CONNECTED")) != "CONNECTED":
            raise ChannelError(f"the number is {status}", "alert")
        if not self.webhook_url:
            raise ChannelError("WhatsApp cannot be polled, so it needs a public_url", "alert")
        hooks = number.get("webhook_configuration", {})
        levels = ("phone_number", "whatsapp_business_account", "application")  # the first one wins
        if not (hook := next(filter(None, map(hooks.get, levels)), None)):
            raise ChannelError("WhatsApp names no webhook for this number", "alert")
        if hook != self.webhook_url:
            raise ChannelError("WhatsApp sends its updates elsewhere", "alert")

    def _send_as_template(self, to: Envelope, text: str) -> str:
        if not (template := self.settings.template):
            cause = "24 hours after the customer's last message, only a template can be sent"
            raise ChannelError(f"{cause}; set channels.whatsapp.template", "give_up")
        named = {"name": template.name, "language": {"code": template.language}}
        pieces = split(" ".join(text.split()), _MAX_PARAMETER)  # a parameter has no line breaks
        for number, piece in enumerate(pieces, 1):
            body = {"type": "body", "parameters": [{"type": "text", "text": piece}]}
            # A status that has the key settles the whole delivery, so only the last piece has it.
            each = to if number == len(pieces) else to._replace(key=f"{to.key}-{number}")
            sent = self._send(each, "template", named | {"components": [body]})
        return sent

    def _send(self, to: Envelope, kind: str, content: Json) -> str:
        message = {
            "messaging_product": "whatsapp",
            "to" if to.chat.isdecimal() else "recipient": to.chat,
            "type": kind,
            kind: content,
            "biz_opaque_callback_data": to.key,
        }
        answer = self._call("POST", f"{self.settings.phone_number_id}/messages", json=message)
        return str(answer["messages"][0]["id"])

    @property
    def _bearer(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.secret(self.settings.token_env)}"}

    def _call(self, method: str, path: str, **parts: Any) -> Any:
        parts.setdefault("headers", self._bearer)
        response, answer = self.request(method, f"{self.api_url}/{path}", **parts)
        if response.ok:
            return answer
        error = {"code": response.status} | error_in(answer)
        is_passing = response.is_worth_retrying or error.get("is_transient")
        otherwise: Verdict = "alert" if response.status == 401 else "refused"
        raise self._error(error, "retry" if is_passing else otherwise, response.retry_after)

    def _error(self, error: Json, otherwise: Verdict, wait: float | None = None) -> ChannelError:
        code, words = error.get("code", -1), error.get("message") or error.get("title")
        return self.failure(code, words, _VERDICTS.get(code, otherwise), wait)


CHANNEL = WhatsApp
