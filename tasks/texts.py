"""Extraction alone, for a caller that waits: the same chord, with nothing stored."""

import json
from uuid import UUID

from celery import chord

from elo.broker import ANSWER_SECONDS, redis
from elo.domain.facts.entities import Message
from elo.domain.values import Json
from elo.store.catalog import tenants
from elo.tasks import models
from elo.tasks.app import app


@app.task(name="elo.text.start", shared=False)
def start(tenant_id: str, message: Json, reply_key: str) -> None:
    shares = models.shares_of(tenants.get(UUID(tenant_id)))
    chord(
        [extract.s(tenant_id, message, codes) for codes in shares], answer.s(reply_key)
    ).apply_async()


@app.task(name="elo.text.extract", shared=False)
def extract(tenant_id: str, message: Json, codes: list[str]) -> list[Json]:
    return models.extract(tenants.get(UUID(tenant_id)), codes, Message(**message))


@app.task(name="elo.text.answer", shared=False)
def answer(results: list[list[Json]], reply_key: str) -> None:
    with redis().pipeline() as pipeline:
        pipeline.rpush(reply_key, json.dumps([outcome for result in results for outcome in result]))
        pipeline.expire(reply_key, ANSWER_SECONDS)
        pipeline.execute()
