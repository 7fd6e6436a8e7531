import hmac
import json
import time

from tests.support.http import Reply
from tests.support.messengers import base
from tests.support.messengers.base import ACCOUNTS, SECRET, Sent, numbers, ok, parameters_of


def refusal(status, code, message, **headers):
    return Reply(status, {"error": {"code": code, "message": message}}, headers=headers)


class WhatsApp(base.Messenger):
    name, max_text = "whatsapp", 4096
    keys = {"token_env": "TOKEN", "app_secret_env": "APP", "verify_token_env": "VERIFY"}
    too_many = refusal(429, 130429, "Rate limit hit", **{"Retry-After": "1"})
    revoked = refusal(401, 190, "Error validating access token")
    unreachable = refusal(400, 131026, "Message undeliverable")

    def settings(self, account):
        return super().settings(account) | {"phone_number_id": ACCOUNTS[account]}

    def chat_of(self, user):
        return f"US.{user}"

    def signed(self, url, update, secret):
        body = json.dumps(update).encode()
        key = SECRET if secret is None else secret
        signature = hmac.new(key.encode(), body, "sha256").hexdigest()
        return url, {"X-Hub-Signature-256": f"sha256={signature}"}, body

    def message(self, customer, kind, content, **more):
        message = {"from": _phone(customer), "id": f"wamid.{next(numbers)}", "type": kind}
        message |= {"timestamp": str(int(time.time())), kind: content} | more
        return _update(customer, "messages", contacts=[_contact(customer)], messages=[message])

    def text(self, customer, text):
        return self.message(customer, "text", {"body": text})

    def voice(self, customer):
        note = {"id": "note", "mime_type": "audio/ogg", "sha256": "0", "voice": True}
        return self.message(customer, "audio", note | {"url": f"{self.url}/file"})

    def edit(self, customer, update, text):
        (original,) = update["entry"][0]["changes"][0]["value"]["messages"]
        edited = {"type": "text", "text": {"body": text}}
        return self.message(
            customer, "edit", {"original_message_id": original["id"], "message": edited}
        )

    def reaction(self, customer, sent, emoji):
        told = {"message_id": f"wamid.{sent.id}"} | ({"emoji": emoji} if emoji else {})
        return self.message(customer, "reaction", told)

    def move(self, customer, new):
        return self.message(
            customer, "system", {"type": "user_changed_user_id", "user_id": new.chat}
        )

    def press(self, customer, sent, data):
        kind = f"{sent.raw['interactive']['type']}_reply"
        title = next(label for label, its in sent.buttons.items() if its == data)
        pressed = {"type": kind, kind: {"id": data, "title": title}}
        context = {"from": "15550000000", "id": f"wamid.{sent.id}"}
        return self.message(customer, "interactive", pressed, context=context)

    def staff(self, customer, text):
        echo = {"from": "15550000000", "to": _phone(customer), "id": f"wamid.{next(numbers)}"}
        echo |= {"timestamp": str(int(time.time())), "type": "text", "text": {"body": text}}
        return _update(customer, "smb_message_echoes", message_echoes=[echo])

    def status(self, customer, sent, status, code=None):
        told = {"id": f"wamid.{sent.id}", "status": status, "timestamp": str(int(time.time()))}
        told |= {"recipient_id": _phone(customer), "recipient_user_id": customer.chat}
        told["biz_opaque_callback_data"] = sent.raw["biz_opaque_callback_data"]
        if code:
            told["errors"] = [{"code": code, "title": "Not sent", "message": "Not sent"}]
        return _update(customer, "messages", contacts=[_contact(customer)], statuses=[told])

    def broken(self, customer):
        return _update(customer, "messages", messages=[{"id": "broken"}])

    def serve(self, request):
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if not (account := self.account_of(token)):
            return self.revoked
        asked, number = parameters_of(request), f"/{ACCOUNTS[account]}"
        match request.method, request.path.removeprefix(number):
            case "GET", "":
                hooks = {"phone_number": self.hooks.get(account)}
                return ok({"status": "CONNECTED", "webhook_configuration": hooks})
            case "POST", "":
                return self._subscribe(account, asked["webhook_configuration"])
            case "POST", "/messages":
                return self._send(account, asked)
            case "POST", "/media":
                return ok({"id": self.upload(asked["file"])})
            case "GET", "/note":
                return ok({"url": f"{self.url}/file", "mime_type": "audio/ogg"})
        return self.file if request.path == "/file" else Reply(404)

    def _subscribe(self, account, hook):
        test = {"mode": "subscribe", "verify_token": hook["verify_token"], "challenge": "158"}
        url, query = hook["override_callback_uri"], {f"hub.{k}": v for k, v in test.items()}
        if base.call("GET", url, params=query).text != "158":
            return refusal(400, 2200, "Callback verification failed")
        self.hooks[account] = url
        return ok({"success": True})

    def _send(self, account, asked):
        sent, content, most = Sent(account, asked), asked[asked["type"]], (self.max_text, 0, 0)
        match content.get("type", asked["type"]):
            case "text":
                sent.text = content["body"]
            case "button":
                rows, most = [x["reply"] for x in content["action"]["buttons"]], (1024, 3, 20)
            case "list":
                rows, most = content["action"]["sections"][0]["rows"], (1024, 10, 24)
            case "document":
                sent.text, sent.file = content.get("caption", ""), self.uploads[content["id"]]
            case "template":
                sent.text = content["components"][0]["parameters"][0]["text"]
        if asked["type"] == "interactive":
            sent.text, sent.buttons = content["body"]["text"], {x["title"]: x["id"] for x in rows}
        used = len(sent.text), len(sent.buttons), max(map(len, sent.buttons), default=0)
        if any(size > limit for size, limit in zip(used, most, strict=True)):
            return refusal(400, 131009, "Parameter value is not valid")
        answer = ok({"messaging_product": "whatsapp", "messages": [{"id": f"wamid.{sent.id}"}]})
        return self.take(asked.get("to") or asked["recipient"], sent) or answer


def _phone(customer):
    return f"1555000{customer.user}"


def _contact(customer):
    return {"profile": {"name": "Dana"}, "wa_id": _phone(customer), "user_id": customer.chat}


def _update(customer, field, **lists):
    number = str(ACCOUNTS[customer.account])
    metadata = {"display_phone_number": "15550000000", "phone_number_id": number}
    value = {"messaging_product": "whatsapp", "metadata": metadata} | lists
    entry = {"id": "1", "changes": [{"field": field, "value": value}]}
    return {"object": "whatsapp_business_account", "entry": [entry]}
