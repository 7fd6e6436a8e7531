"""A worker that is told to stop finishes the work in hand, but not for ever."""

import logging
import os
import threading

from elo.store.upkeep.usage import meter

log = logging.getLogger(__name__)

LONGEST_STOP = 27.0  # more than a model may take, and less than the 30 s that platforms give


def set_deadline() -> None:
    timer = threading.Timer(LONGEST_STOP, _leave)
    timer.daemon = True
    timer.start()


def _leave() -> None:
    log.warning("Stopping with work in hand. Another worker takes it over when its lease ends.")
    saving = threading.Thread(target=meter.save, daemon=True)
    saving.start()
    saving.join(1)  # the database may be what holds the work up
    os._exit(0)  # a thread cannot be interrupted, and an ordinary exit would wait for it
