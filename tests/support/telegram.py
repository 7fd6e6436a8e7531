"""A stand-in for the Bot API, with the limits that Telegram documents, and its customers."""

import itertools
import json
import threading
import time
from collections import defaultdict
from email import message_from_bytes, policy

from tests.support.http import HttpStub, Reply
from tests.support.waiting import eventually


def refusal(status, description, **parameters):
    body = {"ok": False, "error_code": status, "description": description}
    return Reply(status, body | ({"parameters": parameters} if parameters else {}))


class TelegramStub(HttpStub):
    def __init__(self, *tokens):
        super().__init__(self._serve)
        self.unconfirmed = {token: [] for token in tokens}
        self.webhooks = {}  # setWebhook's parameters, by token
        self.chats = defaultdict(list)  # what bots have sent
        self.refusals = defaultdict(list)  # by chat: the next sends' replies; None lets one through
        self.answers = {}  # to presses
        self.numbers = itertools.count(1000)
        self._changed = threading.Condition()

    def push(self, token, update):
        with self._changed:
            self.unconfirmed[token].append(update)
            self._changed.notify_all()

    def calls(self, token, method):
        return [each for each in list(self.requests) if each.path == f"/bot{token}/{method}"]

    def _serve(self, request):
        token, _, method = request.path.removeprefix("/bot").partition("/")
        if token not in self.unconfirmed:
            return refusal(401, "Unauthorized")
        result = getattr(self, f"_{method}")(token, _parameters(request))
        if isinstance(result, Reply):
            return result
        return Reply(body=json.dumps({"ok": True, "result": result}))

    def _getUpdates(self, token, asked):
        if token in self.webhooks:
            return refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        with self._changed:
            waiting = self.unconfirmed[token]
            waiting[:] = [each for each in waiting if each["update_id"] >= asked["offset"]]
            self._changed.wait_for(lambda: waiting, asked["timeout"])
            return waiting[:100]

    def _setWebhook(self, token, asked):
        self.webhooks[token] = asked
        return True

    def _deleteWebhook(self, token, _asked):
        self.webhooks.pop(token, None)
        return True

    def _getWebhookInfo(self, token, _asked):
        return {"url": self.webhooks.get(token, {}).get("url", "")}

    def _answerCallbackQuery(self, _token, asked):
        self.answers[asked["callback_query_id"]] = asked
        return True

    def _sendMessage(self, token, asked):
        if not 0 < len(asked["text"].encode("utf-16-le")) <= 2 * 4096:
            return refusal(400, "Bad Request: message is too long")
        if any(len(button["callback_data"].encode()) > 64 for button in buttons_of(asked)):
            return refusal(400, "Bad Request: BUTTON_DATA_INVALID")
        return self._sendDocument(token, asked)

    def _sendDocument(self, token, asked):
        chat = int(asked["chat_id"])
        if self.refusals[chat] and (refused := self.refusals[chat].pop(0)):
            return refused
        message = asked | {"message_id": next(self.numbers), "token": token, "at": time.monotonic()}
        self.chats[chat].append(message)
        return {"message_id": message["message_id"]}


def buttons_of(message):
    return [
        each for row in message.get("reply_markup", {}).get("inline_keyboard", ()) for each in row
    ]


def _parameters(request):
    kind = request.headers["Content-Type"]
    if not kind.startswith("multipart/"):
        return request.json
    head = f"Content-Type: {kind}\r\n\r\n".encode()
    found = {}
    for part in message_from_bytes(head + request.body, policy=policy.HTTP).iter_parts():
        name, content = (
            part.get_param("name", header="Content-Disposition"),
            part.get_payload(decode=True),
        )
        found[name] = (part.get_filename(), content) if part.get_filename() else content.decode()
    return found


class Customer:
    """A new chat with one bot. `deliver` takes each update; by default it waits to be polled."""

    def __init__(self, telegram, token, *, kind="private", language="en", deliver=None):
        self.telegram = telegram
        self.deliver = deliver or (lambda update: telegram.push(token, update))
        self.user = {"id": next(telegram.numbers), "language_code": language}
        self.id = self.user["id"] if kind == "private" else -self.user["id"]
        self.chat = {"id": self.id, "type": kind}
        self.received = telegram.chats[self.id]

    def send(self, text=None, **content):
        message = {"message_id": next(self.telegram.numbers), "date": int(time.time())}
        message |= {"chat": self.chat, "from": self.user} | content
        return self.update(message=message | ({"text": text} if text else {}))

    def edit(self, update, text):
        changes = {"text": text, "edit_date": int(time.time())}
        return self.update(edited_message=update["message"] | changes)

    def press(self, message, button):
        """What the bot answered to the press."""
        query = {"id": str(next(self.telegram.numbers)), "from": self.user}
        query["message"] = {"message_id": message["message_id"], "chat": self.chat, "date": 0}
        self.update(callback_query=query | {"data": button["callback_data"]})
        return eventually(lambda: self.telegram.answers.get(query["id"]))

    def update(self, **content):
        update = {"update_id": next(self.telegram.numbers)} | content
        self.deliver(update)
        return update

    def texts(self, count):
        """Every text that the bot has sent, once there are this many."""

        def enough():
            texts = [each["text"] for each in list(self.received) if "text" in each]
            return len(texts) >= count and texts

        return eventually(enough)

    def question(self, number):
        """The message with the chat's first, second... set of buttons."""
        asked = eventually(lambda: [m for m in list(self.received) if buttons_of(m)][number - 1 :])
        return asked[0]
