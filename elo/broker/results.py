"""Celery's Redis result backend, for an app in which nobody waits for a task's result."""

from functools import lru_cache
from typing import Any

import hiredis
import redis
from celery.backends.redis import RedisBackend
from redis.backoff import NoBackoff
from redis.retry import Retry

_ONCE_MORE = Retry(NoBackoff(), 1, (redis.ConnectionError,))


class _Packer:
    """Hands a command straight to hiredis. redis-py would first go over each of its arguments."""

    def pack(self, command: str, *arguments: Any) -> list[bytes]:
        return [hiredis.pack_command((*command.split(), *arguments))]  # type: ignore[arg-type]


class _UnprobedPool(redis.ConnectionPool):
    """Hands out a connection without polling it. A command that finds it closed is sent again."""

    def ensure_connection(self, connection: object) -> None:
        pass


class UnwatchedBackend(RedisBackend):
    """Celery would subscribe to each task of a chord, and never read what Redis answers."""

    ConnectionPool = _UnprobedPool
    connparams: dict[str, Any]
    expires: int

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.connparams |= {"command_packer": _Packer(), "retry": _ONCE_MORE}
        # Each member of a chord spells out the same six keys.
        self.get_key_for_group = lru_cache(maxsize=1024)(self.get_key_for_group)  # type: ignore[method-assign]

    def set_chord_size(self, group_id: str, chord_size: int) -> None:
        """Spares the round trip by which Celery clears up after a chord that is sent twice."""
        key = self.get_key_for_group(group_id, ".s")
        self.ensure(self.client.set, (key, chord_size, self.expires))

    def apply_chord(self, *_: Any, **__: Any) -> None:
        """Saves nothing: Celery needs a header's shape only if it holds groups, and none does."""

    def restore_group(self, *_: Any, **__: Any) -> None:
        pass

    def on_task_call(self, *_: Any, **__: Any) -> None:
        pass

    def add_pending_result(self, result: Any, *_: Any, **__: Any) -> Any:
        return result

    def remove_pending_result(self, result: Any) -> Any:
        return result
