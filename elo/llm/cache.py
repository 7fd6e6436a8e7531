"""A tenant's recent extraction answers, in Redis.

Only the model's raw answer is kept: rules and checks always run anew. An answer quotes the
customer, which is why its life is short.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from uuid import UUID

from pydantic_core import to_json

from elo import broker, llm
from elo.domain.facts.entities import Message
from elo.settings import settings


def remembered(
    tenant: UUID, message: Message, request: object, ask: Callable[[], llm.Completion]
) -> llm.Completion:
    if not (lifetime := settings().llm_cache_seconds):
        return ask()
    seen = [message.text, message.sent_at.toordinal(), message.question, message.context]
    asked = [settings().llm_base_url, settings().llm_model, request]
    key = f"elo:extracted:{tenant}:{sha256(to_json([seen, asked])).hexdigest()}"
    with suppress(*broker.UNREACHABLE):
        if kept := broker.redis().get(key):
            return llm.Completion(text="", data=json.loads(kept))
    completion = ask()
    with suppress(*broker.UNREACHABLE):
        broker.redis().set(key, json.dumps(completion.data), ex=lifetime)
    return completion
