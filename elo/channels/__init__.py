"""Where deliveries go."""

from elo.channels import webhook
from elo.channels.errors import Undelivered
from elo.channels.telegram import parts, sending
from elo.store import database
from elo.store.dialogs.outbox import Delivery

__all__ = ["Undelivered", "send"]

_SENDERS = {"webhook": webhook.send, parts.CHANNEL: sending.send}


def send(delivery: Delivery) -> None:
    try:
        _SENDERS[delivery.channel](delivery)
    except (Undelivered, *database.UNREACHABLE):
        raise
    except Exception as error:  # or it would block its dialog's outbox for ever
        raise Undelivered(
            f"sending crashed with {type(error).__name__}", is_refusal=True
        ) from error
