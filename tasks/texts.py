"""Extraction alone, for a caller that waits: the same chord, with nothing stored."""

import json
from uuid import UUID

from celery import chord

from elo.broker import ANSWER_SECONDS, redis
from elo.domain.entities import Message
from elo.domain.values import Json
from elo.store.catalog import tenants
from elo.tasks import models
from elo.tasks.app import app


@app.task(name="elo.text.start", shared=False)
def start(tenant_id: str, message: Json, reply_key: str) -> None:
    codes = tenants.get(UUID(tenant_id)).context_types
    chord(
        [extract.s(tenant_id, message, code) for code in codes], answer.s(reply_key)
    ).apply_async()


@app.task(name="elo.text.extract", shared=False)
def extract(tenant_id: str, message: Json, code: str) -> Json:
    return models.outcome_for(tenants.get(UUID(tenant_id)), code, Message(**message))


@app.task(name="elo.text.answer", shared=False)
def answer(results: list[Json], reply_key: str) -> None:
    with redis().pipeline() as pipeline:
        pipeline.rpush(reply_key, json.dumps(results))
        pipeline.expire(reply_key, ANSWER_SECONDS)
        pipeline.execute()
