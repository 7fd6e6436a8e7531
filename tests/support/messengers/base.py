"""What the stubs share. An account is named after its tenant, and its token holds that name."""

import itertools
import json
import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field
from email import message_from_bytes, policy
from urllib.parse import parse_qsl

import httpx

from tests.support.http import HttpStub, Reply
from tests.support.waiting import eventually

ACCOUNTS = {"repair": 11, "travel": 22, "garage": 33}
SECRET = "webhook-secret"
numbers = itertools.count(1000)


@dataclass
class Sent:
    """A message from elo, as its customer sees it."""

    account: str
    raw: dict
    text: str = ""
    buttons: dict = field(default_factory=dict)  # data by label
    file: tuple | None = None  # its name and content
    id: int = field(default_factory=lambda: next(numbers))
    at: float = field(default_factory=time.monotonic)


class Messenger(HttpStub):
    """A subclass serves its API in `serve`, and makes updates: `text`, `voice`, `press`..."""

    keys = {"token_env": "TOKEN", "secret_env": "SECRET"}
    file = Reply(body=b"sound")  # whichever is asked for

    def __init__(self):
        super().__init__(self.serve)
        self.hooks = {}  # by account
        self.waiting = defaultdict(list)  # by account: updates for its poller
        self.chats = defaultdict(list)  # what elo has sent
        self.troubles = defaultdict(list)  # by chat: the next sends' replies; None lets one through
        self.notices = defaultdict(list)  # by chat: what was shown for each press
        self.uploads = {}
        self.changed = threading.Condition()

    def token(self, account):
        return f"{ACCOUNTS[account]}:{self.name}-{account}-token"

    def account_of(self, token):
        return next((each for each in ACCOUNTS if self.token(each) == token), None)

    def settings(self, account):
        return {key: f"{account}_{self.name}_{end}".upper() for key, end in self.keys.items()}

    def environment(self):
        secrets = {
            f"{account}_{self.name}_{end}".upper(): self.token(account)
            if end == "TOKEN"
            else SECRET
            for account in ACCOUNTS
            for end in self.keys.values()
        }
        return secrets | {f"ELO_{self.name.upper()}_API_URL": self.url}

    def chat_of(self, user):
        return str(user)

    def deliver(self, account, update):
        if account in self.hooks:
            self.post(account, update).raise_for_status()
            return
        with self.changed:
            self.waiting[account].append(update)
            self.changed.notify_all()

    def post(self, account, update, secret=None):
        """To the registered webhook, with its secret or with another."""
        url, headers, body = self.signed(self.hooks[account], update, secret)
        return post(url, headers=headers, content=body)

    def updates_after(self, account, position, seconds):
        with self.changed:
            self.changed.wait_for(lambda: self.waiting[account][position:], seconds)
            return self.waiting[account][position:]

    def take(self, chat, sent):
        """The trouble that this send meets, if any."""
        if self.troubles[str(chat)] and (trouble := self.troubles[str(chat)].pop(0)):
            return trouble
        self.chats[str(chat)].append(sent)
        return None

    def upload(self, file):
        self.uploads[name := str(next(numbers))] = file
        return name


class Customer:
    """A new chat with one account."""

    def __init__(self, messenger, account="repair"):
        self.messenger, self.account, self.user = messenger, account, next(numbers)
        self.chat = messenger.chat_of(self.user)
        self.received, self.troubles = messenger.chats[self.chat], messenger.troubles[self.chat]

    def update(self, kind, *details, **more):
        return getattr(self.messenger, kind)(self, *details, **more)

    def deliver(self, update):
        self.messenger.deliver(self.account, update)
        return update

    def send(self, text, **more):
        return self.deliver(self.update("text", text, **more))

    def pick(self, sent, index):
        """By its button, or by its number where there are none."""
        if not sent.buttons:
            return self.send(str(index + 1))
        return self.deliver(self.update("press", sent, list(sent.buttons.values())[index]))

    def messages(self, count):
        """All that elo has sent, once there are this many."""
        return eventually(lambda: len(self.received) >= count and list(self.received))

    def texts(self, count):
        return [each.text for each in self.messages(count)]


def post(url, **parts):
    return call("POST", url, **parts)


def call(method, url, **parts):
    with httpx.HTTPTransport(verify=False) as loopback:  # plain HTTP: no certificates to load
        return httpx.Client(transport=loopback, timeout=60).request(method, url, **parts)


def ok(body):
    return Reply(body=json.dumps(body))


def parameters_of(request):
    kind = request.headers.get("Content-Type", "")
    if kind.startswith("multipart/"):
        head = f"Content-Type: {kind}\r\n\r\n".encode()
        found = {}
        for part in message_from_bytes(head + request.body, policy=policy.HTTP).iter_parts():
            name = part.get_param("name", header="Content-Disposition")
            content = part.get_payload(decode=True)
            found[name] = (
                (part.get_filename(), content) if part.get_filename() else content.decode()
            )
        return found
    if "urlencoded" in kind:
        return dict(parse_qsl(request.body.decode()))
    return request.query | (request.json if request.body else {})
