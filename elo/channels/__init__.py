"""Where deliveries go."""

from elo.channels import webhook
from elo.channels.errors import Undelivered
from elo.channels.telegram import sending
from elo.store import telegram_parts
from elo.store.outbox import Delivery

__all__ = ["Undelivered", "send"]

_SENDERS = {"webhook": webhook.send, telegram_parts.CHANNEL: sending.send}


def send(delivery: Delivery) -> None:
    _SENDERS[delivery.channel](delivery)
