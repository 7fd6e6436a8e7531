"""Sends a chord of one task, called with different arguments, at the least cost in Celery."""

from collections.abc import Iterable
from typing import Any, Self

from celery import chord, group
from celery.canvas import Signature

from elo.broker.celery_app import PLAIN_JSON
from elo.broker.queues import Priority
from elo.logs import HIDDEN
from elo.tasks.app import app


def send_chord(
    member: "Signature[Any]", each: Iterable[object], callback: "Signature[Any]", priority: Priority
) -> None:
    """Each member is `member`, with one of `each` as its last argument."""
    members = _BatchedGroup(
        [_Member(member.type, (*member.args, own), app=app, priority=int(priority)) for own in each]
    )
    # Not `apply_async`, which would copy the members into a plain group.
    chord(members, callback).run(members, callback, ())


class _Member(Signature):
    """A signature that is made for one chord, and so needs none of the copies that Celery takes."""

    _result: Any = None

    def clone(self, *_: Any, **__: Any) -> Self:
        return self

    def AsyncResult(self, task_id: str) -> Any:  # type: ignore[override]
        self._result = self._result or app.AsyncResult(task_id)
        return self._result

    def apply_async(self, args: Any = None, kwargs: Any = None, *_: Any, **options: Any) -> Any:
        options |= self.options | {"task_type": self.type, "result_cls": self.AsyncResult}
        return app.send_task(self["task"], self["args"], serializer=PLAIN_JSON, **options)


class _BatchedGroup(group):
    """A chord's header that reaches Redis in one round trip, through kombu's own batching."""

    def apply_async(self, *args: Any, **options: Any) -> Any:
        with app.producer_or_acquire() as producer, producer.batch():
            options.update(producer=producer, argsrepr=HIDDEN, kwargsrepr=HIDDEN)
            return super().apply_async(*args, **options)
