"""The web chat as a channel. Sending only wakes the browser, which reads the stored dialog."""

from elo import broker
from elo.broker import news
from elo.channels.errors import ChannelError
from elo.channels.protocol import Channel, Posted
from elo.channels.replies import Envelope, Limits, Reply
from elo.domain.catalog.channels import Web
from elo.domain.workflows.agent import Document

_ANY = 1_000_000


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
        if not self.settings.origins:
            return "on no site; channels.web.origins names them"
        script = f"{self.public_url or 'https://YOUR-ELO'}/chat/widget.js"
        tag = f'<script src="{script}" data-tenant="{self.tenant.id}" async></script>'
        return f"for {', '.join(self.settings.origins)}, with {tag}"

    def _announce(self, chat: str) -> None:
        try:
            news.announce(news.of_chat(chat), b"look")
        except broker.UNREACHABLE:
            raise ChannelError("Redis is not answering") from None


CHANNEL = WebChat
