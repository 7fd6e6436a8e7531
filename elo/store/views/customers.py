"""A tenant's dialogs with real customers, a page at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Self

from sqlalchemy import ColumnElement, func, select

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.state import Mode
from elo.domain.values import Json, Value
from elo.store.database import Record, Transaction, snapshot
from elo.store.tables import dialogs

PLAYGROUND = "playground"

_PAGE = 200
# A walk-in's dialog, and the one that reports broken channels, have neither a message nor a run.
_HAS_A_CUSTOMER = (dialogs.c.last_seq > 0) | dialogs.c.run_id.is_not(None)


@dataclass(frozen=True)
class Selection:
    first: date | None = None  # the days on which they began, on the tenant's clock
    last: date | None = None
    stage: str | None = None
    mode: Mode | None = None
    channel: str | None = None
    client_id: str | None = None
    updated_since: datetime | None = None


class DialogSummary(Value):
    dialog_id: str
    client_id: str | None
    channel: str | None
    stage: str | None
    mode: Mode
    language: str
    context: Json
    created_at: datetime
    updated_at: datetime

    @classmethod
    def of(cls, tenant: Tenant, row: Record) -> Self:
        return cls(
            dialog_id=row.dialog_id,
            client_id=row.client_id,
            channel=row.channel,
            stage=row.current_stage,
            mode=row.mode,
            language=tenant.language(row.memory.get("language")),
            context=row.context,
            created_at=tenant.local(row.created_at),
            updated_at=tenant.local(row.updated_at),
        )


def conditions(tenant: Tenant, wanted: Selection) -> list[ColumnElement[bool]]:
    """The playground's dialogs are among them only when its channel is asked for."""
    found = [dialogs.c.tenant_id == tenant.id, _HAS_A_CUSTOMER]
    if not wanted.channel:
        found.append(dialogs.c.channel.is_distinct_from(PLAYGROUND))
    equal = {
        dialogs.c.current_stage: wanted.stage,
        dialogs.c.mode: wanted.mode,
        dialogs.c.channel: wanted.channel,
        dialogs.c.client_id: wanted.client_id,
    }
    found += [column == value for column, value in equal.items() if value]
    if wanted.first:
        found.append(dialogs.c.created_at >= _midnight(tenant, wanted.first))
    if wanted.last:
        found.append(dialogs.c.created_at < _midnight(tenant, wanted.last + timedelta(days=1)))
    if wanted.updated_since:
        found.append(dialogs.c.updated_at >= tenant.local(wanted.updated_since))
    return found


def count(tx: Transaction, tenant: Tenant, wanted: Selection) -> int:
    return int(tx.execute(select(func.count()).where(*conditions(tenant, wanted))).scalar_one())


def page(
    tx: Transaction, tenant: Tenant, wanted: Selection, limit: int, after: int | None = None
) -> Sequence[Record]:
    """The latest begun first: new messages cannot move a dialog from one page to another."""
    query = select(dialogs).where(*conditions(tenant, wanted)).order_by(dialogs.c.id.desc())
    if after is not None:
        query = query.where(dialogs.c.id < after)
    return tx.execute(query.limit(limit)).all()


def every(tenant: Tenant, wanted: Selection) -> Iterator[Record]:
    """Holds no transaction between two pages, so the caller may be slow."""
    after = None
    while True:
        with snapshot() as tx:
            rows = page(tx, tenant, wanted, _PAGE, after)
        yield from rows
        if len(rows) < _PAGE:
            return
        after = rows[-1].id


def _midnight(tenant: Tenant, day: date) -> datetime:
    return tenant.local(datetime.combine(day, time()))
