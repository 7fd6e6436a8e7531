"""A stage that waits for an HTTP job, and takes facts from its answer."""

from datetime import datetime
from typing import Any

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.funnel import Walk
from elo.domain.dialog.state import DialogState, Source
from elo.domain.facts.merging import Offer, merge
from elo.domain.jobs.kinds import JobResult
from elo.domain.scheduling.diary import Diary


def is_awaited(state: DialogState, key: str | None) -> bool:
    """Not once the dialog has moved on."""
    return bool(state.awaited and state.awaited.key == key)


def take_answer(
    tenant: Tenant, state: DialogState, answer: JobResult, now: datetime, diary: Diary | None = None
) -> Decision:
    """An answer with a value that fails its checks is taken no more than a failure is."""
    walk = Walk(tenant, state, now, diary)
    walk.state.awaited = None
    if not (stage := walk.stage) or not stage.fetch or state.mode == "operator":
        return walk.decision()  # after a person has had the dialog, the stage fetches anew
    body = (answer.result or {}).get("body")
    trial = walk.state.model_copy(deep=True)
    offers = {
        path: Offer(_part_of(body, place), Source(by="api"))
        for path, place in stage.fetch.into.items()
    }
    merged = merge(tenant, trial, offers, now)
    if answer.error or merged.refusals or not isinstance(body, dict | list):
        walk.time_out(stage)
    else:
        walk.state, walk.changed = trial, merged.changed + merged.cleared
        walk.leave(stage)
    return walk.decision()


def _part_of(body: Any, place: str) -> Any:
    """As `order.items.0.name`."""
    for key in place.split("."):
        by_key = dict(enumerate(body)) if isinstance(body, list) else body
        if not isinstance(by_key, dict):
            return None
        body = by_key.get(int(key) if isinstance(body, list) and key.isdecimal() else key)
    return body
