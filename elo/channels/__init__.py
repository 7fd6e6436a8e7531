"""Where deliveries go."""

from elo.channels import webhook
from elo.channels.errors import Undelivered
from elo.store.outbox import Delivery

__all__ = ["Undelivered", "send"]

_SENDERS = {"webhook": webhook.send}


def send(delivery: Delivery) -> None:
    _SENDERS[delivery.channel](delivery)
