"""The Cloud API. It has webhooks only, and reports most failures later, as a status."""

import hmac
import re
from contextlib import suppress
from datetime import timedelta
from typing import Any
from urllib.parse import quote

from elo.channels.errors import ChannelError, FileRefused, Verdict, WindowClosed
from elo.channels.events import Event, Status
from elo.channels.protocol import Channel, Download, Posted, as_file, error_in, is_same
from elo.channels.replies import Envelope, Limits, Reply, split
from elo.channels.whatsapp import errors, updates
from elo.domain.catalog import channels
from elo.domain.values import Json
from elo.domain.workflows.agent import Document

_MAX_PARAMETER = 700  # a template's own words share 1,024 characters with it
_VARIABLE = re.compile(r"{{\s*(\w+)\s*}}")


class WhatsApp(Channel[channels.WhatsApp]):
    title, default_api_url = "WhatsApp", "https://graph.facebook.com/v26.0"
    limits = Limits(text=4096, buttons=10, label=24, text_above_buttons=1024)
    window = timedelta(hours=23, minutes=55)
    reports_statuses = True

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
            return updates.read(value)
        (status,) = value["statuses"]
        key = status.get("biz_opaque_callback_data")
        if status["status"] != "failed":
            return Status(id=status["id"], key=key)
        failure = self._error((status.get("errors") or [{}])[0], "give_up")
        return Status(id=status["id"], key=key and key.partition("/")[0], failure=failure)

    @property
    def is_polled(self) -> bool:
        return False

    def locate(self, ref: str) -> Download:
        return Download(self._call("GET", quote(ref, ""))["url"], self._bearer)

    def send(self, to: Envelope, reply: Reply) -> str:
        if not to.is_late:
            with suppress(WindowClosed):
                return self._send_as_text(to, reply)
        return self._send_as_template(to, reply.text)

    def _send_as_text(self, to: Envelope, reply: Reply) -> str:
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
        asking = {"fields": "status,webhook_configuration,health_status"}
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
        owners = number.get("health_status", {}).get("entities", ())
        accounts = (each["id"] for each in owners if each.get("entity_type") == "WABA")
        account = self.settings.account_id or next(accounts, None)
        if account and (template := self.settings.template):
            found = self._call(
                "GET", f"{account}/message_templates", params={"name": template.name}
            )
            if fault := _fault_in(template, found["data"]):
                raise ChannelError(f"the template {template.name} {fault}", "alert")

    def _send_as_template(self, to: Envelope, text: str) -> str:
        if not (template := self.settings.template):
            cause = "24 hours after the customer's last message, only a template can be sent"
            raise ChannelError(f"{cause}; set channels.whatsapp.template", "give_up")
        named = {"name": template.name, "language": {"code": template.language}}
        pieces = split(" ".join(text.split()), _MAX_PARAMETER)  # a parameter has no line breaks
        for number, piece in enumerate(pieces, 1):
            body = {"type": "body", "parameters": [{"type": "text", "text": piece}]}
            # Any piece can fail the whole delivery, but only the last one's status can complete it.
            each = to if number == len(pieces) else to._replace(key=f"{to.key}/{number}")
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
        more = error.get("error_data")
        details = more.get("details") if isinstance(more, dict) else more
        verdict, kind = errors.CLASSES.get(code, (otherwise, ChannelError))
        said = ": ".join(str(each) for each in dict.fromkeys([words, details]) if each)
        return self.failure(code, said, verdict, wait, kind)


def _fault_in(template: channels.Template, listed: list[Json]) -> str | None:
    """Returns why the template cannot carry a reminder, if it cannot."""
    wanted = template.name, template.language
    if not (found := next((x for x in listed if (x["name"], x["language"]) == wanted), None)):
        return f"does not exist in the language {template.language}"
    if found["status"] != "APPROVED":
        return f"is {found['status']}"
    if found["category"] != "UTILITY":
        return f"is {found['category']}, which may not be delivered; have a UTILITY one approved"
    texts = [part.get("text", "") for part in found.get("components", ())]
    if texts and _VARIABLE.findall(" ".join(texts)) != ["1"]:
        return "must have one variable, {{1}}, in its body"
    return None


CHANNEL = WhatsApp
