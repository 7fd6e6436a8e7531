"""Redis's append-only file, which keeps every past task until it is rewritten."""

import time
from typing import Any

from elo.broker.connection import UNREACHABLE, redis

LONGEST_REWRITE = 60  # seconds


def rewrite_append_only_file() -> bool:
    """Makes the file hold only what Redis holds now. Returns False if Redis is away or refuses."""
    try:
        if not _when_idle().get("aof_enabled"):  # a rewrite under way may have begun too early
            return True
        redis().bgrewriteaof()
        return bool(_when_idle()["aof_last_bgrewrite_status"] == "ok")
    except UNREACHABLE:
        return False


def _when_idle() -> Any:
    deadline = time.monotonic() + LONGEST_REWRITE
    while time.monotonic() < deadline:
        state = redis().info("persistence")
        if not state.get("aof_rewrite_in_progress") and not state.get("aof_rewrite_scheduled"):
            return state
        time.sleep(0.05)
    raise TimeoutError
