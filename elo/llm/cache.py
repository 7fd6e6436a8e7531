"""Recent extraction answers, in this worker's memory, apart for each tenant.

Only the model's raw answer is kept: rules and checks always run anew. An answer quotes the
customer, which is why its life is short.
"""

import json
import threading
from collections.abc import Callable
from hashlib import sha256
from uuid import UUID

from cachetools import TLRUCache
from pydantic_core import to_json

from elo import llm
from elo.domain.facts.entities import Message
from elo.settings import settings

_answers: TLRUCache[bytes, str] = TLRUCache(
    maxsize=20_000, ttu=lambda _key, _answer, now: now + settings().llm_cache_seconds
)
_lock = threading.Lock()


def remembered(
    tenant: UUID, message: Message, request: object, ask: Callable[[], llm.Completion]
) -> llm.Completion:
    """Returns the cached answer to this request, or asks and caches it."""
    seen = [message.text, message.sent_at.toordinal(), message.question, message.context]
    asked = [settings().llm_base_url, settings().llm_model, request]
    key = sha256(to_json([tenant, seen, asked])).digest()
    with _lock:
        kept = _answers.get(key)
    if kept:
        return llm.Completion(text="", data=json.loads(kept))
    completion = ask()
    with _lock:
        _answers[key] = json.dumps(completion.data)
    return completion


def drop_expired() -> None:
    """Frees expired answers, which an idle worker would otherwise keep until its next call."""
    with _lock:
        _answers.expire()
