"""The only code that touches Celery's or kombu's private parts. Check it at each upgrade."""

from typing import Any

from celery import Celery
from celery.worker import consumer


def apply(app: Celery) -> None:
    app.conf.worker_consumer = f"{__name__}:{Consumer.__name__}"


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
