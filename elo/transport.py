"""kombu's Redis transport, with fewer round trips. Messages and keys are kombu's own.

kombu records each message as unacknowledged when it takes it, and erases it when it is done. Here
the erasures leave together. So do the records of `leased_tasks`, which PostgreSQL would bring back
anyway, and most of those are done before they need one. A chord's members are fetched together.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from kombu.asynchronous import get_event_loop
from kombu.transport import redis, virtual
from kombu.utils.json import dumps, loads
from redis.exceptions import ConnectionError

FOLLOWERS = "followers"
"""The header that says how many messages were published right behind this one."""

FETCH_AT_ONCE = 8  # half of a usual chord, so that two workers share it
DELAY = 0.25  # seconds; a crash within them repeats a finished task, which every task allows


class QoS(redis.QoS):
    channel: Any

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._unrecorded: dict[str, Any] = {}
        self._done: list[str] = []
        self._is_flush_due = False
        self._latest: Any = None

    def append(self, message: Any, delivery_tag: str) -> None:
        self._latest = message
        if message.headers.get("task") in self.channel.leased_tasks and not self.channel._closing:
            virtual.QoS.append(self, message, delivery_tag)
            self._unrecorded[delivery_tag] = message
            self._flush_soon()
        else:
            super().append(message, delivery_tag)

    def ack(self, delivery_tag: str) -> None:
        virtual.QoS.ack(self, delivery_tag)
        if not self._unrecorded.pop(delivery_tag, None):
            self._done.append(delivery_tag)
            self._flush_soon()

    def reject(self, delivery_tag: str, requeue: bool = False) -> None:
        self.flush()
        super().reject(delivery_tag, requeue)

    def fetch_followers(self) -> None:
        """Those of the latest message, as far as there are free threads."""
        latest, self._latest = self._latest, None
        followers = latest and latest.headers.get(FOLLOWERS)
        if not isinstance(followers, int):
            return
        free = self.can_consume_max_estimate() or 0
        if (wanted := min(followers, free, FETCH_AT_ONCE - 1)) > 0:
            queue = latest.delivery_info["routing_key"]
            with self.channel.conn_or_acquire() as client:
                fetched = client.rpop(queue, wanted) or ()
            for message in fetched:
                self.channel.connection._deliver(loads(message), queue)

    def flush(self) -> None:
        taken, done = self._unrecorded, self._done
        self._unrecorded, self._done, self._is_flush_due = {}, [], False
        if not (taken or done) or not self.channel._pool:  # without one, the connection is lost
            return
        with suppress(*self.channel.connection_errors), self.pipe_or_acquire() as pipeline:
            if done:
                pipeline.zrem(self.unacked_index_key, *done).hdel(self.unacked_key, *done)
            if taken:
                pipeline.zadd(self.unacked_index_key, dict.fromkeys(taken, time.time()))
                records = {tag: _restorable(message) for tag, message in taken.items()}
                pipeline.hset(self.unacked_key, mapping=records)
            pipeline.execute()

    def _flush_soon(self) -> None:
        if not (loop := get_event_loop()):
            self.flush()
        elif not self._is_flush_due:
            self._is_flush_due = True
            loop.call_later(DELAY, self.flush)


def _restorable(message: Any) -> str:
    sent = message.delivery_info
    return dumps([message._raw, sent["exchange"], sent["routing_key"]])


class Channel(redis.Channel):
    QoS = QoS
    leased_tasks: tuple[str, ...] = ()
    from_transport_options = (*redis.Channel.from_transport_options, "leased_tasks")
    _shared: Any = None

    # kombu's own, which its type stubs leave out
    connection: Any
    qos: Any
    _qos: Any
    _closing: bool
    _create_client: Any

    @contextmanager
    def conn_or_acquire(self, client: Any = None) -> Iterator[Any]:
        """kombu builds a client for each command, which costs more than the command."""
        if not self.connection:
            # A producer keeps its old channel when it fails to reconnect. Only this error makes
            # it try again, and without that beat would never send another task.
            raise ConnectionError("the connection to Redis was lost")
        if not self._shared or self._shared.connection_pool is not self.pool:
            self._shared = self._create_client()
        yield client or self._shared

    def close(self) -> None:
        if self._qos:
            self._qos.flush()
        super().close()

    def _brpop_read(self, **options: Any) -> bool:
        super()._brpop_read(**options)  # type: ignore[misc]
        if not self._closing:
            self.qos.fetch_followers()
        return True


class Transport(redis.Transport):
    Channel = Channel
