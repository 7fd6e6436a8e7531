"""Celery's Redis result backend, for an app in which nobody waits for a task's result."""

from functools import lru_cache
from typing import Any

from celery.backends.redis import RedisBackend


class UnwatchedBackend(RedisBackend):
    """Celery would subscribe to each task of a chord, and never read what Redis answers."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Each member of a chord spells out the same six keys.
        self.get_key_for_group = lru_cache(maxsize=1024)(self.get_key_for_group)  # type: ignore[method-assign]

    def on_task_call(self, *_: Any, **__: Any) -> None:
        pass

    def add_pending_result(self, result: Any, *_: Any, **__: Any) -> Any:
        return result

    def remove_pending_result(self, result: Any) -> Any:
        return result
