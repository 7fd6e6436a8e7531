"""What a worker does every second, on a thread of its own."""

import logging
import threading
import time
from collections.abc import Callable

log = logging.getLogger(__name__)

INTERVAL = 1.0

Chore = Callable[[], object]


def start(*chores: Chore) -> None:
    threading.Thread(target=_beat, args=chores, name="heartbeat", daemon=True).start()


def _beat(*chores: Chore) -> None:
    while True:
        for chore in chores:
            try:
                chore()
            except Exception as error:  # the thread must outlive any outage
                log.warning("A heartbeat failed: %s", type(error).__name__)
        time.sleep(INTERVAL)
