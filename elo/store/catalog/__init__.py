"""Loading a catalog into the database, and each process's copy of it."""

import threading
import time
from hashlib import sha256
from pathlib import Path
from uuid import UUID

from sqlalchemy import delete, insert, select, text, update

from elo.domain.catalog.levels import Catalog
from elo.domain.catalog.tenant import Tenant
from elo.store.catalog.catalog_tables import PARTS, versions
from elo.store.catalog.rows import put_together, taken_apart
from elo.store.database import NotFound, Transaction, transaction

FRESH_SECONDS = 1.0
"""Every process sees a new catalog at most this long after it is saved."""


def save(catalog: Catalog) -> int:
    """Saves a catalog without its files, and returns its version."""
    with transaction() as tx:
        lock(tx)
        return replace(tx, catalog)


def lock(tx: Transaction) -> None:
    """Keeps others from saving the catalog or its files until the transaction ends."""
    tx.execute(text(f"LOCK TABLE {versions.name} IN EXCLUSIVE MODE"))


def replace(tx: Transaction, catalog: Catalog) -> int:
    """Returns the version, which stays the same if nothing changed. The lock must be held."""
    digest = _digest_of(catalog)
    current = tx.first(select(*versions.c["version", "digest", "folder"]))
    if current and current.digest == digest:
        return int(current.version)
    shared, rows = taken_apart(catalog)
    version, folder = (current.version + 1, current.folder) if current else (1, None)
    for table in (versions, *PARTS):
        tx.execute(delete(table))
    new = {"version": version, "digest": digest, "definition": shared, "folder": folder}
    tx.execute(insert(versions), new)
    for table, its_rows in rows.items():
        tx.execute(insert(table), its_rows)
    return version


def note_folder(tx: Transaction, folder: Path | None) -> None:
    tx.execute(update(versions).values(folder=folder and str(folder)))


def last_folder() -> Path | None:
    """Returns the folder that the catalog was last loaded from, if one was noted."""
    with transaction() as tx:
        folder = tx.execute(select(versions.c.folder)).scalar()
    return Path(folder) if folder else None


def version_of(catalog: Catalog) -> int | None:
    """None unless this is the catalog that was saved last."""
    with transaction() as tx:
        saved = select(versions.c.version).where(versions.c.digest == _digest_of(catalog))
        return tx.execute(saved).scalar()


def _digest_of(catalog: Catalog) -> str:
    in_order = catalog.model_copy(update={"tenants": dict(sorted(catalog.tenants.items()))})
    return sha256(in_order.model_dump_json().encode()).hexdigest()


def load(tx: Transaction) -> tuple[int, Catalog] | None:
    tx.execute(text(f"LOCK TABLE {versions.name} IN ROW SHARE MODE"))  # not while one is saved
    if not (current := tx.first(select(versions))):
        return None
    rows = {table: tx.execute(select(table).order_by(*table.primary_key)).all() for table in PARTS}
    return current.version, put_together(current.definition, rows)


class _Tenants:
    """Call these outside a transaction: a refresh takes a connection of its own."""

    def __init__(self) -> None:
        self._by_id: dict[UUID, Tenant] = {}
        self._version: int | None = None
        self._fresh_until = 0.0
        self._refreshing = threading.Lock()

    def get(self, tenant_id: UUID) -> Tenant:
        if tenant := self.all().get(tenant_id):
            return tenant
        raise NotFound("tenant_id", f"there is no tenant {tenant_id}")

    def all(self) -> dict[UUID, Tenant]:
        with self._refreshing:
            if time.monotonic() >= self._fresh_until:
                self._refresh()
        return self._by_id

    def expire(self) -> None:
        """Makes the next call see the newest catalog."""
        with self._refreshing:
            self._fresh_until = 0.0

    def _refresh(self) -> None:
        began = time.monotonic()
        with transaction() as tx:
            version = tx.execute(select(versions.c.version)).scalar()
            if version != self._version and (loaded := load(tx)):
                self._version, catalog = loaded
                each = (Tenant.of(catalog, name) for name in catalog.tenants)
                self._by_id = {tenant.id: tenant for tenant in each}
        self._fresh_until = began + FRESH_SECONDS


tenants = _Tenants()
