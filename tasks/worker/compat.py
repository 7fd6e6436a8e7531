"""The only code that touches Celery's or kombu's private parts. Check it at each upgrade."""

from typing import Any

from celery import Celery, signals
from celery.worker import consumer


def apply(app: Celery) -> None:
    app.conf.worker_consumer = f"{__name__}:{Consumer.__name__}"
    signals.beat_init.connect(_publish_from_the_pool)


def _publish_from_the_pool(sender: Any, **_: Any) -> None:
    """Beat keeps one producer for life. After a failed reconnection, kombu 5.7 leaves it a closed
    channel whose errors cause no new one, so beat would never send another sweep."""
    sender.scheduler.producer = None


class Consumer(consumer.Consumer):
    task_consumer: Any

    def on_connection_error_after_connected(self, exc: Exception) -> None:
        """kombu 5.7 would restore and acknowledge the tasks in hand through the channel that it
        has torn down, and the error would end the worker. They run on instead, and if Redis
        delivers them again, their attempt is over."""
        if self.task_consumer:
            lost = self.task_consumer.channel
            lost.do_restore = False
            lost.basic_ack = lost.basic_reject = lambda *_, **__: None
        super().on_connection_error_after_connected(exc)
