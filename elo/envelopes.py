"""Task messages, as Celery's protocol 2 and kombu's Redis transport have them.

Celery builds them for options that elo never sets, at several times the cost of sending them.
"""

import json
import os
import random
from base64 import b64encode
from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

_random = random.Random()  # seeded by the system; `uuid4` would give up the GIL for every id
os.register_at_fork(after_in_child=_random.seed)


def new_id() -> str:
    return str(UUID(int=_random.getrandbits(128), version=4))


def envelope(
    task: str,
    arguments: Sequence[object],
    queue: str,
    *,
    priority: int = 0,
    chord: Mapping[str, Any] | None = None,
    **headers: object,
) -> str:
    """`chord` is the signature of the callback, for a member of one."""
    task_id = new_id()
    body = json.dumps([arguments, {}, {"chord": chord}])
    message = {
        "body": b64encode(body.encode()).decode(),
        "content-type": "application/json",
        "content-encoding": "utf-8",
        "headers": {"lang": "py", "task": task, "id": task_id, "root_id": task_id, **headers},
        "properties": {
            "body_encoding": "base64",
            "delivery_tag": task_id,
            "delivery_info": {"exchange": "", "routing_key": queue},
            "priority": priority,
        },
    }
    return json.dumps(message)
