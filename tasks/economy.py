"""What Celery does for every task, and a chord of sixteen can do without."""

from typing import Any

from celery import bootsteps, chord, current_task, uuid
from celery.backends.redis import RedisBackend
from celery.worker.consumer.events import Events

from elo.broker import ROUTES

_UNSHOWN = {"argsrepr": "", "kwargsrepr": ""}
EVENT_DELAY = 0.25  # seconds
EVENTS_AT_ONCE = 500


class FlatChord(chord):
    """A chord of plain tasks that share a queue, published in one round trip.

    The messages are those of Celery's `chord`, and the backend joins them alike. Left out is the
    copying, routing and result-keeping for each member, a quarter of a turn's work.
    """

    def publish(self) -> None:
        app, members, callback = self.app, self.tasks, self.body
        group, parent = uuid(), current_task.request
        lineage = {"root_id": parent.root_id, "parent_id": parent.id}
        callback.freeze(group_id=group, root_id=parent.root_id)
        shared = {
            "group_id": group,
            "chord": callback,
            "ignore_result": True,
            **lineage,
            **_UNSHOWN,
        }
        app.backend.set_chord_size(group, len(members))
        with app.producer_or_acquire() as producer, producer.batch():
            for index, member in enumerate(members):
                headers, properties, body, _ = app.amqp.create_task_message(
                    uuid(), member.task, member.args, group_index=index, **shared
                )
                queue = ROUTES[member.task].value
                producer.publish(body, queue, serializer="json", headers=headers, **properties)
        if not members:
            callback.delay([])


class ChordBackend(RedisBackend):
    """Nobody waits for a result, so nothing subscribes to one."""

    def on_task_call(self, *_: Any, **__: Any) -> None:
        pass

    def add_pending_result(self, result: Any, *_: Any, **__: Any) -> Any:
        return result

    def remove_pending_result(self, result: Any) -> Any:
        return result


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
