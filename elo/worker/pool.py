"""A worker's threads. Unlike in Celery's pool, the one that finished last takes the next task.

Its memory is still in the processor's cache, and handing over needs no future.
"""

import ctypes
import logging
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any

from celery.concurrency.base import BasePool, apply_target

log = logging.getLogger(__name__)

_M_ARENA_MAX = -8  # of glibc's `mallopt`

_Job = Callable[[], object]
_Inbox = SimpleQueue[_Job | None]  # None ends its thread


class ThreadPool(BasePool):
    body_can_be_buffer = True
    signal_safe = False
    limit: int

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._lock = threading.Lock()
        self._threads: dict[_Inbox, threading.Thread] = {}
        self._idle: list[_Inbox] = []
        self._waiting = deque[_Job]()

    def on_start(self) -> None:
        """Threads that take turns need one heap. glibc would keep one for each, half empty."""
        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)

    def on_apply(self, target: Any, args: Any = (), kwargs: Any = None, **hooks: Any) -> None:
        callbacks = hooks.get("callback"), hooks.get("accept_callback")
        job = partial(apply_target, target, args, kwargs, *callbacks)
        with self._lock:
            if self._idle:
                self._idle.pop().put(job)
            elif len(self._threads) < self.limit:
                self._new_thread().put(job)
            else:
                self._waiting.append(job)

    def on_stop(self) -> None:
        """Running tasks finish. Waiting ones were never acknowledged, and go back to Redis."""
        with self._lock:
            self._waiting.clear()
        for inbox in self._threads:
            inbox.put(None)
        for thread in self._threads.values():
            thread.join()

    def _new_thread(self) -> _Inbox:
        inbox = _Inbox()
        thread = threading.Thread(target=self._work, args=(inbox,), name="task", daemon=True)
        thread.start()
        self._threads[inbox] = thread
        return inbox

    def _work(self, inbox: _Inbox) -> None:
        while job := inbox.get():
            try:
                job()
            except BaseException:  # even a step's `sys.exit` must not cost the pool a thread
                log.exception("A task broke out of Celery's tracer")
            del job
            with self._lock:
                if self._waiting:
                    inbox.put(self._waiting.popleft())
                else:
                    self._idle.append(inbox)
