"""The web chat as a channel. Sending only wakes the browser, which reads the stored dialog."""

from uuid import UUID

from elo import broker
from elo.broker import news
from elo.channels.errors import ChannelError
from elo.channels.protocol import Channel, Posted
from elo.channels.replies import Envelope, Limits, Reply
from elo.domain.catalog.channels import Web
from elo.domain.workflows.agent import Document

_ANY = 1_000_000


def page_url(address: str, tenant_id: UUID) -> str:
    """Names the tenant by its id, so that a printed link outlasts a new name."""
    return f"{address}/chat/{tenant_id}"


def script_tag(address: str, tenant_id: UUID) -> str:
    return f'<script src="{address}/chat/widget.js" data-tenant="{tenant_id}" async></script>'


class WebChat(Channel[Web]):
    title = "Web chat"
    default_api_url = ""  # it calls nobody
    limits = Limits(text=_ANY, buttons=_ANY, label=_ANY)

    def is_genuine(self, posted: Posted) -> bool:
        return False  # visitors have routes of their own

    def read(self, update: object) -> None:
        return None

    def send(self, to: Envelope, reply: Reply) -> None:
        self._announce(to.chat)

    def send_document(self, to: Envelope, document: Document) -> None:
        self._announce(to.chat)

    def connect(self) -> None:
        """Does nothing, since no service stands between elo and the visitor."""

    check = connect

    @property
    def is_polled(self) -> bool:
        return False

    @property
    def instructions(self) -> str:
        address, places = self.public_url or "https://YOUR-ELO", []
        if self.settings.page:
            places.append(f"at {page_url(address, self.tenant.id)}")
        if origins := ", ".join(self.settings.origins):
            places.append(f"for {origins}, with {script_tag(address, self.tenant.id)}")
        return " and ".join(places) or "on no site; channels.web.origins names them"

    def _announce(self, chat: str) -> None:
        try:
            news.announce(news.of_chat(chat), b"look")
        except broker.UNREACHABLE:
            raise ChannelError("Redis is not answering") from None


CHANNEL = WebChat
