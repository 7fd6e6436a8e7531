"""A turn's chord, without what Celery keeps for nested canvases and for callers that wait."""

import json
from typing import Any

from celery import chord, current_task, states
from celery.backends.redis import RedisBackend

from elo import broker
from elo.envelopes import new_id
from elo.transport import FOLLOWERS

RESULT_SECONDS = 300  # for a chord that never ends

# Returns every result, once, to the member that brings the last. A redelivered one counts once.
_JOIN = """
local results, index, result, size, lifetime = KEYS[1], unpack(ARGV)
redis.call('HSETNX', results, index, result)
if redis.call('HLEN', results) < tonumber(size) then
  redis.call('EXPIRE', results, lifetime)
  return nil
end
local in_order = {}
for each = 1, size do in_order[each] = redis.call('HGET', results, each - 1) end
redis.call('DEL', results)
return '[' .. table.concat(in_order, ',') .. ']'
"""


class FlatChord(chord):
    """Calls of one task and a callback, with positional arguments and no options."""

    def publish(self) -> None:
        """In one round trip, from inside a task."""
        members, parent = self.tasks, current_task.request
        lineage = _descended_from(parent)
        if not members:
            broker.send(self.body.task, [], *self.body.args, **lineage)
            return
        callback = {"task": self.body.task, "args": self.body.args, "flat_size": len(members)}
        shared = {"group": new_id(), "chord": callback, **lineage}
        last = len(members) - 1
        calls = [
            (member.args, {"group_index": index, FOLLOWERS: last - index, **shared})
            for index, member in enumerate(members)
        ]
        broker.send_all(members[0].task, calls)


def _descended_from(parent: Any) -> dict[str, Any]:
    return {"root_id": parent.root_id, "parent_id": parent.id}


class ChordBackend(RedisBackend):
    """Joins a flat chord in one round trip, and leaves the others to Celery."""

    def on_chord_part_return(
        self, request: Any, state: str, result: Any, *args: Any, **kwargs: Any
    ) -> None:
        callback = request.chord or {}
        if "flat_size" not in callback:
            super().on_chord_part_return(request, state, result, *args, **kwargs)
        elif state == states.SUCCESS and (results := self._join(request, result)):
            broker.send(callback["task"], results, *callback["args"], **_descended_from(request))

    def _join(self, request: Any, result: Any) -> list[Any] | None:
        if (size := request.chord["flat_size"]) == 1:
            return [result]
        part = [request.group_index, json.dumps(result), size, RESULT_SECONDS]
        joined = broker.script(_JOIN)([f"elo:chord:{request.group}"], part)
        return json.loads(joined) if joined else None

    # Nobody waits for a result, so nothing subscribes to one.

    def on_task_call(self, *_: Any, **__: Any) -> None:
        pass

    def add_pending_result(self, result: Any, *_: Any, **__: Any) -> Any:
        return result

    def remove_pending_result(self, result: Any) -> Any:
        return result
