"""Fetching together, and recording and acknowledging late, must lose no message."""

import pytest
from kombu import Connection, Queue
from kombu.asynchronous import Hub, set_event_loop
from redis import Redis

from elo import transport


class Line:
    """Twelve messages in a queue, and a consumer with room for some. Its timers never ring."""

    def __init__(self, connection, redis):
        self.redis, self.connection, self.taken = redis, connection, []

    def take(self, room=64, task="leased", followers=11):
        headers = {"task": task, transport.FOLLOWERS: followers}
        producer = self.connection.Producer()
        for number in range(12):
            producer.publish({"number": number}, routing_key="line", headers=headers)
        consumer = self.connection.Consumer([Queue("line")], on_message=self.taken.append)
        consumer.qos(prefetch_count=room)
        consumer.consume()
        self.connection.drain_events(timeout=30)
        self.qos = consumer.channel.qos
        return [message.payload["number"] for message in self.taken]

    @property
    def recorded_and_waiting(self):
        return self.redis.hlen("unacked"), self.redis.llen("line")


@pytest.fixture
def line(servers):
    url, options = servers.new_redis(), {"leased_tasks": ("leased",), "visibility_timeout": -1}
    hub = set_event_loop(Hub())
    with (
        Connection(url, transport=transport.Transport, transport_options=options) as connection,
        Redis.from_url(url) as redis,
    ):
        yield Line(connection, redis)
    set_event_loop(None)
    hub.close()


@pytest.mark.parametrize(
    ("room", "followers", "taken"),
    [(1, 11, 1), (3, 11, 3), (64, 11, 8), (64, 2, 3), (64, 0, 1), (64, None, 1), (64, "all", 1)],
)
def test_followers_are_fetched_in_order_and_only_for_free_threads(line, room, followers, taken):
    assert line.take(room, followers=followers) == list(range(taken))
    assert line.redis.llen("line") == 12 - taken


def test_a_task_that_only_redis_knows_of_is_recorded_at_once(line):
    line.take(task="elo.ingest", followers=None)
    assert line.recorded_and_waiting == (1, 11)


def test_a_leased_task_is_recorded_unless_it_is_done_first_and_then_comes_back(line):
    line.take()
    line.taken[3].ack()
    line.qos.flush()
    assert line.recorded_and_waiting == (7, 4)
    line.taken[4].ack()
    line.qos.flush()
    line.qos.restore_visible(num=None, interval=1)
    assert line.recorded_and_waiting == (0, 10)


def test_a_task_that_is_put_back_before_it_was_recorded_is_not_lost(line):
    line.take(room=1)
    line.taken[0].reject(requeue=True)
    assert line.recorded_and_waiting == (0, 12)


@pytest.mark.parametrize("task", ["leased", "elo.ingest"])
def test_closing_puts_back_what_is_unfinished_and_nothing_else(line, task):
    line.take(task=task)
    for message in line.taken[:5]:
        message.ack()
    line.qos.channel.close()
    assert line.recorded_and_waiting == (0, 7)
