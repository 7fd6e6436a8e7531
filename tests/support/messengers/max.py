import json
import time

from tests.support.http import Reply
from tests.support.messengers.base import Messenger, Sent, numbers, ok, parameters_of


def refusal(status, code, **headers):
    return Reply(status, {"code": code, "message": f"Failed with {code}"}, headers=headers)


class Max(Messenger):
    name, max_text = "max", 4000
    too_many = refusal(429, "too.many.requests", **{"Retry-After": "1"})
    revoked = refusal(401, "verify.token")
    unreachable = refusal(403, "chat.denied")

    def __init__(self):
        super().__init__()
        self._is_processing = True  # the first file is not ready at once

    def chat_of(self, user):
        return str(user + 500_000)

    def signed(self, hook, update, secret):
        headers = {"X-Max-Bot-Api-Secret": hook["secret"] if secret is None else secret}
        return hook["url"], headers, json.dumps(update)

    def text(self, customer, text, **more):
        return _update("message_created", message=_message(customer, text, **more))

    def voice(self, customer):
        note = {"type": "audio", "payload": {"url": f"{self.url}/file", "token": "t"}}
        return self.text(customer, "", attachments=[note])

    def press(self, customer, sent, data):
        press = {"callback_id": f"{customer.chat}-{next(numbers)}", "payload": data}
        press |= {"user": _user(customer), "timestamp": _now()}
        under = _message(customer, sent.text) | {"sender": _user(customer) | {"is_bot": True}}
        return _update("message_callback", callback=press, message=under)

    def broken(self, _customer):
        return _update("message_created", message="broken")

    def serve(self, request):
        asked = parameters_of(request)
        if request.path == "/upload":
            return ok({"token": self.upload(asked["data"])})
        if request.path == "/file":
            return self.file
        if not (account := self.account_of(request.headers["Authorization"])):
            return self.revoked
        return getattr(self, f"_{request.method.lower()}_{request.path[1:]}")(account, asked)

    def _get_updates(self, account, asked):
        latest = max(len(self.waiting[account]) - 1, 0)  # all that comes without a marker
        marker = int(asked.get("marker", latest))
        updates = self.updates_after(account, marker, int(asked["timeout"]))
        return ok({"updates": updates, "marker": marker + len(updates)})

    def _get_subscriptions(self, account, _asked):
        return ok({"subscriptions": [self.hooks[account]] if account in self.hooks else []})

    def _post_subscriptions(self, account, asked):
        self.hooks[account] = asked
        return ok({"success": True})

    def _delete_subscriptions(self, account, _asked):
        del self.hooks[account]
        return ok({"success": True})

    def _post_answers(self, _account, asked):
        notice = asked["notification"]
        self.notices[asked["callback_id"].partition("-")[0]].append(notice.strip("✓") or None)
        return ok({"success": True})

    def _post_uploads(self, _account, _asked):
        return ok({"url": f"{self.url}/upload"})

    def _post_messages(self, account, asked):
        parts = {each["type"]: each["payload"] for each in asked["attachments"]}
        rows = parts.get("inline_keyboard", {}).get("buttons", ())
        buttons = {each["text"]: each["payload"] for row in rows for each in row}
        file = self.uploads.get(parts.get("file", {}).get("token"))
        if file and self._is_processing:
            self._is_processing = False
            return refusal(400, "attachment.not.ready")
        sent = Sent(account, asked, asked["text"] or "", buttons, file)
        if len(sent.text) > self.max_text:
            return refusal(400, "proto.payload")
        return self.take(asked["chat_id"], sent) or ok({"message": {"body": {"mid": str(sent.id)}}})


def _now():
    return int(time.time() * 1000)


def _user(customer):
    user = {"user_id": customer.user, "first_name": "Dana", "is_bot": False}
    return user | {"last_activity_time": _now()}


def _message(customer, text, **more):
    body = {"mid": f"mid.{next(numbers)}", "seq": 1, "text": text} | more
    recipient = {"chat_id": int(customer.chat), "chat_type": "dialog"}
    return {"sender": _user(customer), "recipient": recipient, "timestamp": _now(), "body": body}


def _update(kind, **parts):
    return {"update_type": kind, "timestamp": _now()} | parts
