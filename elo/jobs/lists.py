"""The `lists` process: moves each item of the Redis list into PostgreSQL.

An item is never only in this process's memory. It waits in a list of the mover's own until its
row is committed, and the list of a mover that has gone silent is put back by any other.
"""

import logging
import signal
import threading
import time
from contextlib import suppress
from uuid import uuid4

from elo import broker, logs, preflight
from elo.broker.job_list import MOVERS, PENDING
from elo.services.jobs import lists
from elo.store import database
from elo.store.readiness import wait_for_migrations
from elo.store.upkeep import dead_letters

log = logging.getLogger(__name__)

SILENCE_SECONDS = 10
BLOCK_SECONDS = 1  # an item ends the wait at once; this only bounds a stop and a heartbeat

_OUTAGES = (*database.UNREACHABLE, *broker.UNREACHABLE)

# What a mover's own list still holds was not stored, so that goes back too.
_CHECK_IN = """
local movers, pending, own = unpack(KEYS)
local now = tonumber(redis.call('TIME')[1])
redis.call('ZADD', movers, 0, own)
for _, list in ipairs(redis.call('ZRANGEBYSCORE', movers, '-inf', now)) do
    while redis.call('LMOVE', list, pending, 'LEFT', 'RIGHT') do end
    redis.call('ZREM', movers, list)
end
redis.call('ZADD', movers, now + ARGV[1], own)
"""


class Mover:
    def __init__(self) -> None:
        self.in_hand = f"elo:tasks:moving:{uuid4()}"

    def take(self) -> bytes | None:
        """Claims the oldest item, sending both commands together so that nothing parts them."""
        with broker.redis().pipeline(transaction=False) as pipeline:
            pipeline.eval(_CHECK_IN, 3, MOVERS, PENDING, self.in_hand, SILENCE_SECONDS)
            pipeline.blmove(PENDING, self.in_hand, BLOCK_SECONDS, "RIGHT", "LEFT")
            item: bytes | None = pipeline.execute()[-1]
        return item

    def move_one(self) -> None:
        if (item := self.take()) is None:
            return
        try:
            lists.accept(item)
        except _OUTAGES:
            raise
        except Exception as error:  # it would fail again, and hold up every item behind it
            lists.bury(item, dead_letters.reason_for(error))
        broker.redis().delete(self.in_hand)

    def leave(self) -> None:
        broker.redis().eval(_CHECK_IN, 3, MOVERS, PENDING, self.in_hand, 0)


def serve(stopping: threading.Event) -> None:
    mover = Mover()
    while not stopping.is_set():
        try:
            mover.move_one()
        except _OUTAGES as error:
            log.warning("Cannot move jobs (%s); trying again", type(error).__name__)
            time.sleep(1)
    with suppress(*broker.UNREACHABLE):
        mover.leave()


def main() -> None:
    preflight.require(database.engine, broker.redis)
    logs.setup()
    wait_for_migrations()
    stopping = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stopping.set())
    serve(stopping)


if __name__ == "__main__":
    main()
