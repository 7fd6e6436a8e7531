"""What steps fetch from outside, shared by all runs and workers until it expires."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from sqlalchemy import delete, func, select
from sqlalchemy.dialects.postgresql import insert

from elo.store.database import transaction
from elo.store.tables import outside_data


def cached(key: str, lifetime: timedelta, fetch: Callable[[], Any]) -> Any:
    fresh = select(outside_data.c.value).where(
        outside_data.c.key == key, outside_data.c.expires_at > func.now()
    )
    with transaction() as tx:
        if row := tx.first(fresh):
            return row.value
    values = {"value": fetch(), "expires_at": func.now() + lifetime}
    with transaction() as tx:
        new = insert(outside_data).values(key=key, **values)
        tx.execute(new.on_conflict_do_update(index_elements=["key"], set_=values))
    return values["value"]


def drop_expired() -> None:
    with transaction() as tx:
        tx.execute(delete(outside_data).where(outside_data.c.expires_at < func.now()))
