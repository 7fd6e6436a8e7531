"""Celery's events, without a round trip to Redis for each."""

from typing import Any

from celery import bootsteps
from celery.worker.consumer.events import Events

EVENT_DELAY = 0.25  # seconds
EVENTS_AT_ONCE = 500


class BatchedEvents(bootsteps.StartStopStep):
    """Flower gets every event, a few times a second instead of one by one."""

    requires = (Events,)
    _timer: Any = None

    def start(self, consumer: Any) -> None:
        if events := consumer.event_dispatcher:
            events.on_send_buffered, events.buffer_limit = None, EVENTS_AT_ONCE
            self._timer = consumer.timer.call_repeatedly(EVENT_DELAY, events.flush)

    def stop(self, consumer: Any) -> None:
        if self._timer:
            self._timer.cancel()
