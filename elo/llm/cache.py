"""A tenant's recent extraction answers, in Redis.

A message has one hash, with an answer under the digest of each request. So the calls that a worker
makes for it side by side share one read and one write. Only the model's raw answer is kept: rules
and checks always run anew. An answer quotes the customer, which is why its life is short.
"""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from itertools import chain
from typing import Any
from uuid import UUID
from weakref import WeakValueDictionary

from pydantic_core import to_json

from elo import broker, llm
from elo.domain.facts.entities import Message
from elo.settings import settings

Ask = Callable[[], llm.Completion]

_KEEP = """
redis.call('HSET', KEYS[1], unpack(ARGV, 2))
redis.call('EXPIRE', KEYS[1], ARGV[1])
"""


class _Answers:
    """Read when the first call begins, and written when the last one ends."""

    def __init__(self, key: str) -> None:
        self._key, self._callers = key, 0
        self._counting, self._reading = threading.Lock(), threading.Lock()
        self._kept: dict[Any, Any] | None = None
        self._new: dict[Any, str] = {}

    def to(self, request: bytes, ask: Ask) -> llm.Completion:
        with self._counting:
            self._callers += 1
        try:
            if kept := self._read().get(request):
                return llm.Completion(text="", data=json.loads(kept))
            completion = ask()
            self._new[request] = json.dumps(completion.data)
            return completion
        finally:
            self._leave()

    def _read(self) -> dict[Any, Any]:
        if (kept := self._kept) is not None:  # threads that queue for a lock keep its queue alive
            return kept
        with self._reading:
            if (kept := self._kept) is None:
                kept = {}
                with suppress(*broker.UNREACHABLE):
                    kept = broker.redis().hgetall(self._key)
                self._kept = kept
            return kept

    def _leave(self) -> None:
        with self._counting:
            self._callers -= 1
            if self._callers:
                return
            new, self._new, self._kept = self._new, {}, None
        if new:
            with suppress(*broker.UNREACHABLE):
                lifetime = settings().llm_cache_seconds
                broker.script(_KEEP)([self._key], [lifetime, *chain(*new.items())])


_in_use = WeakValueDictionary[str, _Answers]()


def remembered(tenant: UUID, message: Message, request: object, ask: Ask) -> llm.Completion:
    if not settings().llm_cache_seconds:
        return ask()
    seen = [message.text, message.sent_at.toordinal(), message.question, message.context]
    key = f"elo:extracted:{tenant}:{_digest(seen).hex()}"
    asked = _digest([settings().llm_base_url, settings().llm_model, request])
    return _in_use.setdefault(key, _Answers(key)).to(asked, ask)


def _digest(value: object) -> bytes:
    return sha256(to_json(value)).digest()
