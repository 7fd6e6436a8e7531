import json
import time

from tests.support.http import Reply
from tests.support.messengers.base import (
    ACCOUNTS,
    Messenger,
    Sent,
    numbers,
    ok,
    parameters_of,
    post,
)


def refusal(status, message, **headers):
    return Reply(status, {"error": {"code": status, "message": message}}, headers=headers)


class Avito(Messenger):
    name, max_text = "avito", 1000
    keys = {"client_secret_env": "TOKEN", "secret_env": "SECRET"}
    too_many = refusal(429, "Too many requests", **{"Retry-After": "1"})
    revoked = refusal(402, "The subscription has ended")
    unreachable = refusal(404, "Chat not found")

    def __init__(self):
        super().__init__()
        self.sessions = {}  # accounts by access token

    def settings(self, account):
        return super().settings(account) | {"client_id": account}

    def chat_of(self, user):
        return f"u2i-{user}~x"

    def signed(self, url, update, secret):
        return (
            url if secret is None else f"{url.rpartition('/')[0]}/{secret}",
            {},
            json.dumps(update),
        )

    def text(self, customer, text):
        return _event(customer.account, customer.chat, customer.user, "text", {"text": text})

    def voice(self, customer):
        note = {"voice": {"voice_id": "note"}}
        return _event(customer.account, customer.chat, customer.user, "voice", note)

    def staff(self, customer, text):
        ours = ACCOUNTS[customer.account]
        return _event(customer.account, customer.chat, ours, "text", {"text": text})

    def broken(self, _customer):
        return {"payload": {"type": "message", "value": "broken"}}

    def serve(self, request):
        asked = parameters_of(request)
        if request.path == "/file":
            return self.file
        if request.path == "/token":
            self.sessions[token := f"t{next(numbers)}"] = self.account_of(asked["client_secret"])
            granted = {"access_token": token, "expires_in": 86400, "token_type": "Bearer"}
            return ok(granted if self.sessions[token] else {"error": "unauthorized_client"})
        if not (account := self.sessions.get(request.headers["Authorization"].split()[1])):
            return refusal(403, "Access token expired")
        return self._route(
            account, request.path.replace(f"/accounts/{ACCOUNTS[account]}", ""), asked
        )

    def _route(self, account, path, asked):
        said = [each["payload"]["value"] for each in self.waiting[account]][::-1]
        match path.split("/")[2:]:
            case "v1", "accounts", "self":
                return ok({"id": ACCOUNTS[account]})
            case "v3", "webhook" if post(asked["url"], json={}).status_code == 200:
                self.hooks[account] = asked["url"]
                return ok({"ok": True})
            case "v1", "subscriptions":
                urls = [self.hooks[account]] if account in self.hooks else []
                return ok({"subscriptions": [{"url": url, "version": "3"} for url in urls]})
            case "v1", "getVoiceFiles":
                return ok({"voices_urls": {asked["voice_ids"]: f"{self.url}/file"}})
            case "v2", "chats":
                updated = {x["chat_id"]: x["created"] for x in reversed(said)}
                latest = _page(sorted(updated, key=updated.get, reverse=True), asked)
                return ok({"chats": [{"id": chat, "updated": updated[chat]} for chat in latest]})
            case "v3", "chats", chat, "messages", "":
                listed = ("id", "author_id", "created", "type", "content")
                latest = _page([x for x in said if x["chat_id"] == chat], asked)
                return ok([{key: x[key] for key in listed} for x in latest])
            case "v1", "chats", chat, "messages":
                return self._send(account, chat, asked)
        return refusal(404, "Not found")

    def _send(self, account, chat, asked):
        """Its echo gets to elo before its answer does."""
        sent = Sent(account, asked, asked["message"]["text"])
        if len(sent.text) > self.max_text:
            return refusal(400, "The text is too long")
        if trouble := self.take(chat, sent):
            return trouble
        echo = _event(account, chat, ACCOUNTS[account], "text", {"text": sent.text})
        self.deliver(account, echo)
        return ok({"id": echo["payload"]["value"]["id"], "created": int(time.time())})


def _page(items, asked):
    return items[int(asked.get("offset", 0)) :][: int(asked.get("limit", 100))]


def _event(account, chat, author, kind, content):
    value = {"id": f"m{next(numbers)}", "chat_id": chat, "chat_type": "u2i", "item_id": 1}
    value |= {"user_id": ACCOUNTS[account], "author_id": author, "created": int(time.time())}
    payload = {"type": "message", "value": value | {"type": kind, "content": content}}
    return {"id": f"e{next(numbers)}", "version": "v3.0.0", "timestamp": 1, "payload": payload}
