"""What Redis holds of the senders' work, so that a wipe excuses only what it really took."""

import json
import re
import threading
import time
from collections import defaultdict
from typing import NamedTuple

from redis import Redis

from elo.domain.values import Json

_ID = re.compile(rb"(?:task|job)-\d+_\d+")

# Every list and hash but the results, whatever the queues are called; and each trace's keys.
_LOOK = """
local waiting, traces = {}, {}
for _, key in ipairs(redis.call('KEYS', '*')) do
    local kind, trace = redis.call('TYPE', key).ok, string.match(key, '^elo:results:(.*)')
    if trace then
        local told = redis.call('MGET', 'elo:counter:' .. trace, 'elo:status:' .. trace)
        table.insert(traces, {trace, redis.call('LRANGE', key, 0, -1), told[1], told[2]})
    elseif kind == 'list' then
        table.insert(waiting, table.concat(redis.call('LRANGE', key, 0, -1)))
    elseif kind == 'hash' then
        table.insert(waiting, table.concat(redis.call('HVALS', key)))
    end
end
if ARGV[1] == 'wipe' then redis.call('FLUSHDB') end
return {table.concat(waiting), traces}
"""


class Tally(NamedTuple):
    """A trace's three keys."""

    results: list[Json]
    counter: int
    status: str


class RedisWatch:
    def __init__(self, redis: Redis) -> None:
        self.wiped: set[str] = set()  # the ids of tasks and list items
        self.tallies = defaultdict[str, dict[int, Tally]](dict)  # by trace, and by wipes before
        self._redis, self._lock, self._wipes = redis, threading.Lock(), 0

    def look(self) -> set[str]:
        """The ids that wait. Call it at least every 300 s, after which results expire."""
        with self._lock:
            return self._look("keep")

    def wipe(self) -> None:
        with self._lock:
            self.wiped |= self._look("wipe")
            self._wipes += 1

    def age_held_tasks(self) -> None:
        """As if the two minutes had passed after which kombu returns a killed worker's tasks."""
        for tag in self._redis.zrangebyscore("unacked_index", 1, time.time() - 3):
            self._redis.zadd("unacked_index", {tag: 1}, xx=True)

    def _look(self, then: str) -> set[str]:
        waiting, traces = self._redis.eval(_LOOK, 0, then)
        for trace, results, counter, status in traces:
            tally = Tally([*map(json.loads, results)], int(counter or 0), (status or b"").decode())
            self.tallies[trace.decode()][self._wipes] = tally
        return {found.decode() for found in _ID.findall(waiting)}
