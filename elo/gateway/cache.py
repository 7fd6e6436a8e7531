"""A tenant's recent extraction answers, in Redis.

The key is a hash of all that the model is sent. Only its raw answer is kept, so rules and checks
always run anew. An answer quotes the customer, which is why its life is short and never renewed.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from uuid import UUID

from elo import broker, llm
from elo.settings import settings


def remembered(tenant: UUID, request: object, ask: Callable[[], llm.Completion]) -> llm.Completion:
    if not (seconds := settings().llm_cache_seconds):
        return ask()
    asked = json.dumps([settings().llm_base_url, settings().llm_model, request])
    key = f"elo:extracted:{tenant}:{sha256(asked.encode()).hexdigest()}"
    with suppress(*broker.UNREACHABLE):
        if kept := broker.redis().get(key):
            return llm.Completion(text="", data=json.loads(kept))
    completion = ask()
    with suppress(*broker.UNREACHABLE):
        broker.redis().set(key, json.dumps(completion.data), ex=seconds)
    return completion
