"""kombu's Redis transport, with fewer round trips. Messages and keys are kombu's own.

A chord's members are fetched several at a time, and acknowledgements leave together. A message
that was taken and never acknowledged still comes back.
"""

import json
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any

from kombu.asynchronous import get_event_loop
from kombu.transport import redis, virtual

FETCH_AT_ONCE = 8  # half of a usual chord, so that two workers share it
ACK_DELAY = 0.1  # seconds; a crash within them repeats a task, which every task allows

# Records the message in hand as unacknowledged, and takes and records more, in one step.
_FETCH = """
local queue, unacked, index = unpack(KEYS)
local in_hand, room, now = unpack(ARGV)

local function record(message)
  local properties = cjson.decode(message).properties
  local sent = properties.delivery_info
  local route = cjson.encode(sent.exchange) .. ',' .. cjson.encode(sent.routing_key)
  redis.call('ZADD', index, now, properties.delivery_tag)
  redis.call('HSET', unacked, properties.delivery_tag, '[' .. message .. ',' .. route .. ']')
end

record(in_hand)
local more = redis.call('RPOP', queue, room) or {}
for _, message in ipairs(more) do record(message) end
return more
"""


class QoS(redis.QoS):
    channel: Any

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._done: list[str] = []
        self._fetched = deque[bytes]()
        self._is_recorded = False

    def append(self, message: Any, delivery_tag: str) -> None:
        queue = message.delivery_info["routing_key"]
        if queue not in self.channel.fetch_in_bulk:
            super().append(message, delivery_tag)
            return
        virtual.QoS.append(self, message, delivery_tag)
        if not self._is_recorded:
            room = min(self.can_consume_max_estimate() or 0, FETCH_AT_ONCE - 1)
            keys = [queue, self.unacked_key, self.unacked_index_key]
            self._fetched += self._fetch(keys, [json.dumps(message._raw), room, time.time()])

    def deliver_fetched(self) -> None:
        self._is_recorded = True
        try:
            while self._fetched:
                message = json.loads(self._fetched.popleft())
                queue = message["properties"]["delivery_info"]["routing_key"]
                self.channel.connection._deliver(message, queue)
        finally:
            self._is_recorded = False

    def ack(self, delivery_tag: str) -> None:
        if not (loop := get_event_loop()):
            super().ack(delivery_tag)
            return
        if not self._done:
            loop.call_later(ACK_DELAY, self.send_acks)
        self._done.append(delivery_tag)
        virtual.QoS.ack(self, delivery_tag)

    def send_acks(self) -> None:
        done, self._done = self._done, []
        if done and self.channel._pool:  # without one, the connection has been lost
            with suppress(*self.channel.connection_errors), self.pipe_or_acquire() as pipeline:
                pipeline.zrem(self.unacked_index_key, *done).hdel(self.unacked_key, *done).execute()

    @cached_property
    def _fetch(self) -> Any:
        with self.channel.conn_or_acquire() as client:
            return client.register_script(_FETCH)


class Channel(redis.Channel):
    QoS = QoS
    fetch_in_bulk: tuple[str, ...] = ()
    from_transport_options = (*redis.Channel.from_transport_options, "fetch_in_bulk")
    _shared: Any = None

    # kombu's own, which its type stubs leave out
    qos: Any
    _qos: Any
    _create_client: Any

    @contextmanager
    def conn_or_acquire(self, client: Any = None) -> Iterator[Any]:
        """kombu builds a client for each command, which costs more than the command."""
        if not self._shared or self._shared.connection_pool is not self.pool:
            self._shared = self._create_client()
        yield client or self._shared

    def close(self) -> None:
        if self._qos:
            self._qos.send_acks()
        super().close()

    def _brpop_read(self, **options: Any) -> bool:
        super()._brpop_read(**options)  # type: ignore[misc]
        self.qos.deliver_fetched()
        return True


class Transport(redis.Transport):
    Channel = Channel
