"""A turn's chord, without what Celery keeps for nested canvases and for callers that wait."""

import json
import threading
import time
from itertools import chain
from typing import Any

from celery import chord, current_task, states
from celery.backends.redis import RedisBackend

from elo import broker
from elo.envelopes import new_id
from elo.transport import FOLLOWERS

RESULT_SECONDS = 300  # for a chord that never ends
GATHER_SECONDS = 0.001  # members that finish within them report in one round trip

# Stores each member's result, and answers the one that brings a chord's last with all of them.
# A redelivered member counts once.
_JOIN = """
local function join(results, index, result, size)
  redis.call('HSETNX', results, index, result)
  if redis.call('HLEN', results) < tonumber(size) then
    redis.call('EXPIRE', results, ARGV[1])
    return false
  end
  local in_order = {}
  for each = 1, size do in_order[each] = redis.call('HGET', results, each - 1) end
  redis.call('DEL', results)
  return '[' .. table.concat(in_order, ',') .. ']'
end

local answers = {}
for n, results in ipairs(KEYS) do
  answers[n] = join(results, unpack(ARGV, 3 * n - 1, 3 * n + 1))
end
return answers
"""


class FlatChord(chord):
    """Calls of one task and a callback, with positional arguments and no options."""

    def publish(self) -> None:
        """In one round trip, from inside a task."""
        members, parent = self.tasks, current_task.request
        callback = {"task": self.body.task, "args": self.body.args, "flat_size": len(members)}
        if not members:
            _call_back(callback, [], parent)
            return
        shared = {"group": new_id(), "chord": callback, **_descended_from(parent)}
        last = len(members) - 1
        calls = [
            (member.args, {"group_index": index, FOLLOWERS: last - index, **shared})
            for index, member in enumerate(members)
        ]
        broker.send_all(members[0].task, calls)


def _descended_from(parent: Any) -> dict[str, Any]:
    return {"root_id": parent.root_id, "parent_id": parent.id}


class _Joiner:
    """The first member to finish waits a moment, and reports for those that finish meanwhile."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._finished: list[tuple[Any, str]] = []

    def add(self, member: Any, result: object) -> None:
        written = json.dumps(result)
        with self._lock:
            self._finished.append((member, written))
            if len(self._finished) > 1:
                return
        time.sleep(GATHER_SECONDS)
        with self._lock:
            finished, self._finished = self._finished, []
        keys = [f"elo:chord:{each.group}" for each, _ in finished]
        parts = [(each.group_index, its, each.chord["flat_size"]) for each, its in finished]
        answers = broker.script(_JOIN)(keys, [RESULT_SECONDS, *chain(*parts)])
        for (last, _), results in zip(finished, answers, strict=True):
            if results:
                _call_back(last.chord, json.loads(results), last)


_joiner = _Joiner()


def _call_back(callback: dict[str, Any], results: list[Any], parent: Any) -> None:
    broker.send(callback["task"], results, *callback["args"], **_descended_from(parent))


class ChordBackend(RedisBackend):
    """Joins flat chords, and leaves the others to Celery."""

    def on_chord_part_return(
        self, request: Any, state: str, result: Any, *args: Any, **kwargs: Any
    ) -> None:
        """If a member fails or its result is lost, the turn begins again after its lease."""
        size = (request.chord or {}).get("flat_size")
        if not size:
            super().on_chord_part_return(request, state, result, *args, **kwargs)
        elif state == states.SUCCESS and size == 1:
            _call_back(request.chord, [result], request)
        elif state == states.SUCCESS:
            _joiner.add(request, result)

    # Nobody waits for a result, so nothing subscribes to one.

    def on_task_call(self, *_: Any, **__: Any) -> None:
        pass

    def add_pending_result(self, result: Any, *_: Any, **__: Any) -> Any:
        return result

    def remove_pending_result(self, result: Any) -> Any:
        return result
