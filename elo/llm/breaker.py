"""A circuit breaker for each model: a dead service must not cost every message its deadline.

While it is open, one call now and then is let through as a trial. The trial runs on a thread of its
own, and its caller and those beside it wait only briefly. So a dead service costs a message little,
and the first message after a recovery is already served. Libraries such as pybreaker run the trial
in the caller's thread, where it would cost a customer the whole timeout.
"""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import lru_cache
from time import monotonic

from elo import llm, logs

log = logging.getLogger(__name__)

FAULTS_TO_OPEN = 5
TRIAL_EVERY = 3.0  # seconds
TRIAL_PATIENCE = 1.0

Call = Callable[[], llm.Completion]


class Breaker:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._faults = 0
        self._cause = ""  # of the last fault
        self._failing: set[str] = set()
        self._answered_at = self._tried_at = float("-inf")
        self._trial: Future[llm.Completion] = Future()

    def call(self, kind: str, call: Call) -> llm.Completion:
        """Makes the call unless the breaker is open. While one `kind` fails, it stops only that."""
        with self._lock:
            is_open = self._is_open(kind)
            if is_mine := is_open and monotonic() >= self._tried_at + TRIAL_EVERY:
                self._tried_at, self._trial = monotonic(), self._in_background(kind, call)
            trial, patience = self._trial, self._tried_at + TRIAL_PATIENCE - monotonic()
        if is_open:
            wait([trial], max(patience, 0))
            if self._is_open(kind):
                raise llm.TurnedAway(f"calls are paused, since {self._cause}", provider_fault=True)
        return trial.result() if is_mine else self._watched(kind, call)

    def _is_open(self, kind: str) -> bool:
        return self._faults >= FAULTS_TO_OPEN and (len(self._failing) > 1 or kind in self._failing)

    def _watched(self, kind: str, call: Call) -> llm.Completion:
        began = monotonic()
        try:
            completion = call()
        except llm.TurnedAway:
            raise
        except llm.ModelError as error:
            if error.provider_fault:
                self._note_fault(kind, began, str(error))
            else:
                self._note_answer()
            raise
        self._note_answer()
        return completion

    def _note_answer(self) -> None:
        with self._lock:
            self._faults, self._failing, self._answered_at = 0, set(), monotonic()

    def _note_fault(self, kind: str, began: float, cause: str) -> None:
        with self._lock:
            if began > self._answered_at:  # a service that answered others meanwhile is not down
                self._faults += 1
                self._failing.add(kind)
                self._cause = cause
                if self._faults == FAULTS_TO_OPEN:
                    log.error("Calls to a model are paused", extra=logs.fields(cause=cause))

    def _in_background(self, kind: str, call: Call) -> Future[llm.Completion]:
        trial: Future[llm.Completion] = Future()

        def run() -> None:
            try:
                trial.set_result(self._watched(kind, call))
            except Exception as error:
                trial.set_exception(error)

        threading.Thread(target=run, name="trial", daemon=True).start()
        return trial


@lru_cache(maxsize=256)
def breaker_of(service: str | None, model: str | None) -> Breaker:
    return Breaker()
