"""Avito's Messenger API. It promises no second try at a webhook, so it is always polled too."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from elo.channels.avito import updates
from elo.channels.errors import ChannelError, Verdict
from elo.channels.events import Event
from elo.channels.protocol import Channel, Download, Posted, error_in, is_same
from elo.channels.replies import Envelope, Limits, Reply
from elo.domain.catalog import channels
from elo.domain.values import Json
from elo.net.outbound import Response

OVERLAP_SECONDS = 60  # read again by the next poll, since Avito's clock is not ours
OLDEST_SECONDS = 86_400  # what is older is not answered any more

_PAGE, _MAX_OFFSET = 100, 1000


@dataclass
class _Session:
    token: str | None = field(default=None, repr=False)
    account: int | None = None


_sessions: dict[tuple[str, str], _Session] = {}  # this process's, by client id and secret


class Avito(Channel[channels.Avito]):
    title, default_api_url, limits = "Avito", "https://api.avito.ru", Limits(text=1000)

    def is_genuine(self, posted: Posted) -> bool:
        return is_same(posted.tail, self.secret(self.settings.secret_env))

    def read(self, update: Any) -> Event | None:
        return updates.read(update)

    def poll(self, cursor: Any) -> tuple[list[Any], Any]:
        """Lists messages since a time. The first poll only sets it, so old chats get no answer."""
        now = int(time.time())
        if cursor is None:
            return [], now
        since, found = max(cursor, now - OLDEST_SECONDS), []
        for chat in self._latest("chats", self._at(2, "chats"), since, chat_types="u2i,u2u"):
            path = self._at(3, f"chats/{quote(chat['id'], '')}/messages/")
            known = {"chat_id": chat["id"], "user_id": self._account}
            found += [each | known for each in self._latest("messages", path, since)][::-1]
        posted = [{"payload": {"type": "message", "value": each}} for each in found]
        return posted, max(since, now - OVERLAP_SECONDS)

    @property
    def is_polled(self) -> bool:
        return True

    @property
    def poll_pause(self) -> float:
        return 60 if self.webhook_url else 5

    @property
    def cursor_owner(self) -> str:
        return self.settings.client_id

    def locate(self, ref: str) -> Download:
        if "://" in ref:
            return Download(ref)
        voices = self._call("GET", self._at(1, "getVoiceFiles"), params={"voice_ids": ref})
        return Download(voices["voices_urls"][ref])

    def send(self, to: Envelope, reply: Reply) -> str:
        path = self._at(1, f"chats/{quote(to.chat, '')}/messages")
        message = {"type": "text", "message": {"text": reply.text}}
        return str(self._call("POST", path, json=message)["id"])

    def connect(self) -> None:
        if not self.webhook_url:
            self.check()
        elif not self._call("POST", "messenger/v3/webhook", json={"url": self._hook}).get("ok"):
            raise ChannelError("Avito did not take the webhook", "alert")

    def check(self) -> None:
        """Lists chats, which fails without a paid subscription, and checks the webhook."""
        self._call("GET", self._at(2, "chats"), params={"limit": 1})
        if self.webhook_url:
            hooks = self._call("POST", "messenger/v1/subscriptions")["subscriptions"]
            if self._hook not in [each["url"] for each in hooks]:
                raise ChannelError("Avito sends its updates elsewhere", "alert")

    @property
    def _hook(self) -> str:
        """The webhook's URL with its secret, since Avito signs nothing in a documented way."""
        return f"{self.webhook_url}/{quote(self.secret(self.settings.secret_env), '')}"

    def _latest(self, name: str, path: str, since: int, **asking: str) -> Iterator[Json]:
        """Pages through chats or messages, newest first."""
        for offset in range(0, _MAX_OFFSET + 1, _PAGE):
            answer = self._call("GET", path, params=asking | {"limit": _PAGE, "offset": offset})
            page = answer[name] if isinstance(answer, dict) else answer
            fresh = [each for each in page if (each.get("updated") or each["created"]) >= since]
            yield from fresh
            if len(fresh) < _PAGE:
                return

    def _at(self, version: int, path: str) -> str:
        return f"messenger/v{version}/accounts/{self._account}/{path}"

    @property
    def _session(self) -> _Session:
        client = self.settings.client_id, self.secret(self.settings.client_secret_env)
        return _sessions.setdefault(client, _Session())

    @property
    def _account(self) -> int:
        session = self._session
        session.account = session.account or self._call("GET", "core/v1/accounts/self")["id"]
        return session.account

    def _call(self, method: str, path: str, **parts: Any) -> Any:
        """Calls the API, and renews a refused token once, since it may only have expired."""
        session = self._session
        for must_renew in (not session.token, True):
            if must_renew:
                session.token = self._new_token()
            headers = {"Authorization": f"Bearer {session.token}"}
            url = f"{self.api_url}/{path}"
            response, answer = self.request(method, url, headers=headers, **parts)
            if response.ok:
                return answer
            if must_renew or response.status not in (401, 403):
                break
        is_the_account = response.status in (401, 402, 403)
        raise self._error(response, answer, "alert" if is_the_account else "give_up")

    def _new_token(self) -> str:
        form = {
            "grant_type": "client_credentials",
            "client_id": self.settings.client_id,
            "client_secret": self.secret(self.settings.client_secret_env),
        }
        response, answer = self.request("POST", f"{self.api_url}/token", data=form)
        if token := answer.get("access_token"):
            return str(token)
        raise self._error(response, answer, "alert")

    def _error(self, response: Response, answer: Any, otherwise: Verdict) -> ChannelError:
        verdict = "retry" if response.is_worth_retrying else otherwise
        words = error_in(answer).get("message")
        return self.failure(response.status, words, verdict, response.retry_after)


CHANNEL = Avito
