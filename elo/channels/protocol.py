"""The base class of channels. They only translate: storing and retries are in `elo.services`."""

import hmac
import os
from abc import ABC, abstractmethod
from collections.abc import Mapping
from datetime import timedelta
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from elo.channels.errors import ChannelError, FileRefused, Verdict
from elo.channels.events import Event, Press
from elo.channels.replies import Envelope, Limits, Reply
from elo.domain.catalog.tenant_settings import TenantSettings
from elo.domain.values import Json, Value
from elo.domain.workflows.agent import Document
from elo.net import outbound

Settings = TypeVar("Settings", bound=Value)

POLL_SECONDS = 25
TIMEOUT = 20.0
_MAX_ANSWER_BYTES = 32_000_000  # a poll's hundred updates of the longest kind must fit


class Posted(NamedTuple):
    """A request to the channel's webhook."""

    headers: Mapping[str, str]  # by names in lower case
    body: bytes
    query: Mapping[str, str] = {}
    tail: str = ""  # of the path, after the tenant's id


class Download(NamedTuple):
    """Either part may hold a secret, and may expire in minutes. Never store or log it."""

    url: str
    credentials: Mapping[str, str] = {}  # headers, for this URL's host alone


class Channel(ABC, Generic[Settings]):
    """One tenant's account with one service. What calls the service may raise ChannelError."""

    title: ClassVar[str]
    default_api_url: ClassVar[str]
    limits: ClassVar[Limits]
    acknowledgement: ClassVar[str] = "{}"  # what the webhook answers
    window: ClassVar[timedelta | None] = None  # after which an Envelope is late
    reports_statuses: ClassVar[bool] = False  # a message that it took may still fail
    has_threads: ClassVar[bool] = False

    def __init__(self, name: str, tenant: TenantSettings, settings: Settings) -> None:
        self.name, self.tenant, self.settings = name, tenant, settings

    # Coming in.

    def handshake(self, posted: Posted) -> str | None:
        """Returns the answer, if the request is the service's test of a new webhook."""
        return None

    @abstractmethod
    def is_genuine(self, posted: Posted) -> bool: ...

    def unbatch(self, update: Any) -> list[Any]:
        """Splits a batch into single updates, so that an unreadable one holds up no other."""
        return [update]

    @abstractmethod
    def read(self, update: Any) -> Event | None:
        """Parses an update, or raises. Returns None for one that is of no interest."""

    def poll(self, cursor: Any) -> tuple[list[Any], Any]:
        """Waits for updates. The cursor that it returns comes back once they are all stored."""
        raise NotImplementedError

    @property
    def is_polled(self) -> bool:
        return not self.webhook_url

    @property
    def poll_pause(self) -> float:
        """The seconds between polls, for a service that answers them at once."""
        return 0

    @property
    def cursor_owner(self) -> str | None:
        """The account that a cursor is good for. With one, the cursor outlasts the process."""
        return None

    def acknowledge(self, press: Press, notice: str | None) -> None:
        """Confirms a press to the service, and shows the customer the notice, if there is one."""
        if notice and press.chat:
            self.send(Envelope(press.chat, press.id, thread=press.thread), Reply(text=notice))

    def locate(self, ref: str) -> Download:
        """Returns where an Attachment's file can be fetched now."""
        return Download(ref)

    # Going out.

    @abstractmethod
    def send(self, to: Envelope, reply: Reply) -> str | None:
        """Sends one message, and returns its id if a later event may name it."""

    def send_document(self, to: Envelope, document: Document) -> str | None:
        raise FileRefused

    # The connection.

    @abstractmethod
    def connect(self) -> None:
        """Tells the service where updates go."""

    @abstractmethod
    def check(self) -> None:
        """Raises unless the service takes our secrets and its updates can get here."""

    @property
    def instructions(self) -> str | None:
        """For a channel with no service: what its owner is told, instead of where updates go."""
        return None

    @property
    def public_url(self) -> str | None:
        return self.tenant.public_url and self.tenant.public_url.rstrip("/")

    @property
    def webhook_url(self) -> str | None:
        """The address of the webhook, less any secret, so that it can be shown."""
        return self._webhook_under(self.public_url)

    def _webhook_under(self, base: str | None) -> str | None:
        return base and f"{base.rstrip('/')}/channels/{self.name}/{self.tenant.id}"

    @property
    def api_url(self) -> str:
        given = os.environ.get(f"ELO_{self.name.upper()}_API_URL", "").strip()
        return (given or self.default_api_url).rstrip("/")

    @property
    def ca_file(self) -> str | None:
        """The file of a certificate authority that is trusted for this channel alone."""
        return os.environ.get(f"ELO_{self.name.upper()}_CA_FILE", "").strip() or None

    # For every channel's own use.

    @property
    def variables(self) -> list[str]:
        return [value for key, value in self.settings if value and key.endswith("_env")]

    def secret(self, variable: str | None) -> str:
        if not variable:
            raise ChannelError(f"a webhook needs channels.{self.name}.secret_env", "alert")
        if not (secret := os.environ.get(variable, "").strip()):
            raise ChannelError(f"{variable} is not set", "alert")
        return secret

    def request(
        self, method: str, url: str, timeout: float = TIMEOUT, **parts: Any
    ) -> tuple[outbound.Response, Any]:
        """Returns the response, whatever its status, and its JSON, which an error may lack."""
        try:
            parts |= {"max_bytes": _MAX_ANSWER_BYTES, "ca_file": self.ca_file}
            response = outbound.request(method, url, timeout=timeout, **parts)
        except outbound.OutboundError as error:
            raise ChannelError(str(error)) from None
        try:
            return response, response.json()
        except outbound.OutboundError as error:
            if response.ok:  # a proxy's page, say
                raise ChannelError(str(error)) from None
            return response, {}

    def failure(
        self,
        code: object,
        words: object,
        verdict: Verdict,
        retry_after: float | None = None,
        kind: type[ChannelError] = ChannelError,
    ) -> ChannelError:
        """Makes an error of the service's own words, less any secret that they quote."""
        cause = f"{self.title} answered {code}: {words or 'no cause given'}"
        for variable in self.variables:
            cause = cause.replace(os.environ.get(variable, "").strip() or variable, variable)
        return kind(cause[:500], verdict, retry_after)


def is_same(given: object, secret: str) -> bool:
    """Compares with a secret in constant time."""
    return hmac.compare_digest(str(given).encode(errors="replace"), secret.encode())


def as_file(document: Document) -> tuple[str, bytes, str]:
    return document.filename, document.content.encode(), document.media_type


def error_in(answer: Any) -> Json:
    """Returns the `error` object of an answer, or whatever a gateway put in its place."""
    error = answer.get("error") if isinstance(answer, dict) else None
    return error if isinstance(error, dict) else {"message": error} if error else {}
