"""What a channel does. It only translates: storing, repeats and retries are in `elo.services`."""

import os
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from elo.channels.errors import ChannelError
from elo.channels.events import Event, Press
from elo.channels.replies import Reply
from elo.domain.catalog.tenant_settings import TenantSettings
from elo.domain.workflows.agent import Document

Settings = TypeVar("Settings")


class Posted(NamedTuple):
    """A request to the channel's webhook."""

    headers: Mapping[str, str]  # by names in lower case
    body: bytes


class Channel(ABC, Generic[Settings]):
    """One tenant's account with one service. What calls the service may raise ChannelError."""

    title: ClassVar[str]
    default_api_url: ClassVar[str]
    max_text: ClassVar[int]

    def __init__(self, name: str, tenant: TenantSettings, settings: Settings) -> None:
        self.name, self.tenant, self.settings = name, tenant, settings

    @abstractmethod
    def is_genuine(self, posted: Posted) -> bool: ...

    @abstractmethod
    def read(self, update: Any) -> Event | None:
        """None for what needs no turn. Raises if the update cannot be read."""

    @abstractmethod
    def poll(self, cursor: Any) -> tuple[list[Any], Any]:
        """Waits for updates. The cursor that it returns comes back once they are all stored."""

    @abstractmethod
    def acknowledge(self, press: Press, notice: str | None) -> None: ...

    @abstractmethod
    def send(self, chat: str, reply: Reply) -> None: ...

    @abstractmethod
    def send_document(self, chat: str, document: Document) -> None: ...

    @abstractmethod
    def connect(self) -> None:
        """Tell the service where updates go."""

    @abstractmethod
    def check(self) -> None:
        """Raises unless the service takes our secrets and sends its updates here."""

    @property
    @abstractmethod
    def webhook_url(self) -> str | None: ...

    @property
    def is_polled(self) -> bool:
        return not self.webhook_url

    @property
    def api_url(self) -> str:
        given = os.environ.get(f"ELO_{self.name.upper()}_API_URL", "").strip()
        return (given or self.default_api_url).rstrip("/")

    def secret(self, variable: str) -> str:
        if not (secret := os.environ.get(variable, "").strip()):
            raise ChannelError(f"{variable} is not set", "alert")
        return secret
