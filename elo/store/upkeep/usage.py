"""What each tenant's model calls have cost, by the day on its own clock."""

import threading
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, date, datetime
from time import monotonic
from uuid import UUID

from sqlalchemy import BigInteger, Column, Date, Double, Table, Uuid, func, select
from sqlalchemy.dialects.postgresql import insert

from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.entities import Usage
from elo.store.database import UNREACHABLE, Transaction, transaction
from elo.store.tables import metadata

FRESH_SECONDS = 1.0

daily_usage = Table(
    "elo_usage",
    metadata,
    Column("tenant_id", Uuid, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("calls", BigInteger, nullable=False),
    Column("prompt_tokens", BigInteger, nullable=False),
    Column("completion_tokens", BigInteger, nullable=False),
    Column("cost", Double, nullable=False),
)

_Account = tuple[UUID, date]


def today_for(tenant: Tenant) -> date:
    return tenant.local(datetime.now(UTC)).date()


def by_day(tenant_id: UUID, since: date) -> dict[date, Usage]:
    rows = (
        select(daily_usage)
        .where(daily_usage.c.tenant_id == tenant_id, daily_usage.c.day >= since)
        .order_by(daily_usage.c.day)
    )
    with transaction() as tx:
        return {
            row.day: Usage(**{name: getattr(row, name) for name in Usage.model_fields})
            for row in tx.execute(rows)
        }


def by_tenant(tx: Transaction) -> dict[UUID, Usage]:
    """Over all days."""
    sums = [func.sum(daily_usage.c[name]) for name in Usage.model_fields]
    rows = tx.execute(select(daily_usage.c.tenant_id, *sums).group_by(daily_usage.c.tenant_id))
    return {row[0]: Usage(**dict(zip(Usage.model_fields, row[1:], strict=True))) for row in rows}


class Meter:
    """Adds calls up in memory until `save`, or all of a tenant's turns would queue for one row."""

    def __init__(self) -> None:
        self._unsaved = defaultdict[_Account, Usage](Usage)
        self._saved: dict[_Account, Usage] = {}
        self._fresh_until = 0.0
        self._counting, self._talking_to_database = threading.Lock(), threading.Lock()

    def add(self, tenant: Tenant, usage: Usage) -> None:
        if usage.calls:
            with self._counting:
                self._unsaved[tenant.id, today_for(tenant)] += usage

    def has_reached_cap(self, tenant: Tenant) -> bool:
        if not (cap := tenant.settings.daily_cap):
            return False
        account = (tenant.id, today_for(tenant))
        with self._talking_to_database:
            spent = self._saved_in(account) + self._unsaved.get(account, Usage())
        return cap.is_reached_by(spent)

    def save(self) -> None:
        """If it fails, the next one makes up for it."""
        with self._talking_to_database:
            with self._counting:
                taken, self._unsaved = self._unsaved, defaultdict(Usage)
            try:
                _add_to_table(taken)
            except Exception:
                with self._counting:
                    for account, usage in taken.items():
                        self._unsaved[account] += usage
                raise
            for account in taken:
                self._saved.pop(account, None)

    def _saved_in(self, account: _Account) -> Usage:
        if monotonic() >= self._fresh_until:
            self._saved, self._fresh_until = {}, monotonic() + FRESH_SECONDS
        if account not in self._saved:
            self._saved[account] = Usage()
            with suppress(*UNREACHABLE):  # an outage of ours must not cost a turn its facts
                self._saved[account] = by_day(*account).get(account[1], Usage())
        return self._saved[account]


def _add_to_table(spent: dict[_Account, Usage]) -> None:
    if not spent:
        return
    # In one order, so that two workers cannot deadlock.
    rows = [{"tenant_id": key[0], "day": key[1], **dict(spent[key])} for key in sorted(spent)]
    new = insert(daily_usage).values(rows)
    sums = {name: daily_usage.c[name] + new.excluded[name] for name in Usage.model_fields}
    with transaction() as tx:
        tx.execute(new.on_conflict_do_update(index_elements=["tenant_id", "day"], set_=sums))


meter = Meter()
