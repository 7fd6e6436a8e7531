"""Celery's Redis result backend, for an app in which nobody waits for a task's result."""

from typing import Any

from celery.backends.redis import RedisBackend


class UnwatchedBackend(RedisBackend):
    """Celery would subscribe to each task of a chord, and never read what Redis answers."""

    def on_task_call(self, *_: Any, **__: Any) -> None:
        pass

    def add_pending_result(self, result: Any, *_: Any, **__: Any) -> Any:
        return result

    def remove_pending_result(self, result: Any) -> Any:
        return result
