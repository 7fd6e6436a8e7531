"""Fetching in bulk and acknowledging late must lose no message."""

import pytest
from kombu import Connection, Queue
from kombu.asynchronous import Hub, set_event_loop
from redis import Redis

from elo import transport


class Line:
    """Twelve messages in a queue, and a consumer with room for some."""

    def __init__(self, connection, redis):
        self.redis, self.connection, self.taken = redis, connection, []
        producer = connection.Producer()
        for number in range(12):
            producer.publish({"number": number}, routing_key="line")

    def take(self, room):
        consumer = self.connection.Consumer([Queue("line")], on_message=self.taken.append)
        consumer.qos(prefetch_count=room)
        consumer.consume()
        self.connection.drain_events(timeout=30)
        self.qos = consumer.channel.qos
        return [message.payload["number"] for message in self.taken]


@pytest.fixture
def line(servers):
    url, options = servers.new_redis(), {"fetch_in_bulk": ("line",), "visibility_timeout": -1}
    with (
        Connection(url, transport=transport.Transport, transport_options=options) as connection,
        Redis.from_url(url) as redis,
    ):
        yield Line(connection, redis)


@pytest.mark.parametrize(("room", "taken"), [(1, 1), (3, 3), (64, transport.FETCH_AT_ONCE)])
def test_messages_are_fetched_in_order_and_only_for_free_threads(line, room, taken):
    assert line.take(room) == list(range(taken))
    assert (line.redis.hlen("unacked"), line.redis.llen("line")) == (taken, 12 - taken)


def test_what_was_fetched_and_never_acknowledged_comes_back(line):
    line.take(64)
    line.taken[3].ack()
    line.qos.restore_visible(num=None, interval=1)
    assert (line.redis.hlen("unacked"), line.redis.llen("line")) == (0, 11)


def test_acknowledgements_that_wait_for_their_timer_are_sent_on_closing(line):
    line.take(64)
    hub = set_event_loop(Hub())
    try:
        for message in line.taken:
            message.ack()
        assert line.redis.hlen("unacked") == transport.FETCH_AT_ONCE
        line.qos.channel.close()
    finally:
        set_event_loop(None)
        hub.close()
    assert (line.redis.hlen("unacked"), line.redis.llen("line")) == (0, 4)
