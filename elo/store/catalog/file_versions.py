"""The files that the catalog was read from, in every version that a load or the console made."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from hashlib import sha256
from uuid import UUID

from sqlalchemy import (
    JSON,
    Column,
    ForeignKey,
    LargeBinary,
    Select,
    Table,
    Text,
    Uuid,
    delete,
    func,
    inspect,
    select,
    tuple_,
)
from sqlalchemy.dialects.postgresql import insert

from elo.domain.values import Value
from elo.store import tables
from elo.store.acts import Change
from elo.store.database import Transaction

versions = Table(
    "elo_config_versions",
    tables.metadata,
    tables.serial(),
    Column("tenant_id", Uuid),  # whose settings were edited; none for a load
    Column("who", Text, nullable=False),
    Column("what", Text, nullable=False),
    Column("changes", JSON, nullable=False),
    tables.moment("created_at", now=True),
)
files = Table(  # a version has rows only for the files that it changed
    "elo_config_files",
    tables.metadata,
    Column("path", Text, primary_key=True),
    Column("version", ForeignKey(versions.c.id), primary_key=True),
    Column("digest", Text),
    Column("content", LargeBinary),  # none if the version removed the file
)
edits = Table(  # the files that the console has changed, and that no folder has brought back yet
    "elo_config_edits",
    tables.metadata,
    Column("path", Text, primary_key=True),
    Column("folder_digest", Text),  # of the file as the folder had it; none if it had no such file
)


class Version(Value):
    id: int
    tenant_id: UUID | None
    who: str
    what: str
    changes: list[Change]
    created_at: datetime


def digest_of(content: bytes | None) -> str | None:
    return None if content is None else sha256(content).hexdigest()


def newest(tx: Transaction) -> int | None:
    """Returns the newest version's id. A database from before versions were kept has none."""
    if not inspect(tx.connection).has_table(versions.name):
        return None
    return tx.execute(select(func.max(versions.c.id))).scalar()


def digests(tx: Transaction) -> dict[str, str]:
    """Returns the digest of each file that is in use."""
    return {row.path: row.digest for row in tx.execute(_as_of(None, files.c.digest))}


def contents(tx: Transaction, paths: Collection[str], as_of: int | None = None) -> dict[str, bytes]:
    """Returns those of the files that exist, as they are now or as one version left them."""
    rows = tx.execute(_as_of(as_of, files.c.content).where(files.c.path.in_(paths)))
    return {row.path: bytes(row.content) for row in rows}


def was_stored(tx: Transaction, path: str, content: bytes) -> bool:
    return bool(tx.first(select(files.c.version).filter_by(path=path, digest=digest_of(content))))


def add(
    tx: Transaction,
    changed: Mapping[str, bytes | None],
    who: str,
    what: str,
    tenant_id: UUID | None = None,
    changes: Sequence[Change] = (),
) -> None:
    told = {"who": who, "what": what, "changes": [each.as_json() for each in changes]}
    new = insert(versions).values(tenant_id=tenant_id, **told).returning(versions.c.id)
    version = tx.execute(new).scalar_one()
    for path, content in changed.items():
        row = {"path": path, "version": version, "digest": digest_of(content), "content": content}
        tx.execute(insert(files), row)


def history(
    tx: Transaction, tenant_id: UUID, paths: Collection[str], limit: int, before: int | None = None
) -> list[Version]:
    """Returns the tenant's edits and the loads that changed one of its files, newest first."""
    touching = versions.c.id.in_(select(files.c.version).where(files.c.path.in_(paths)))
    is_load = versions.c.tenant_id.is_(None) & touching
    query = select(versions).where((versions.c.tenant_id == tenant_id) | is_load)
    query = query.where(versions.c.id < before) if before else query
    rows = tx.execute(query.order_by(versions.c.id.desc()).limit(limit))
    return [Version(**row._asdict()) for row in rows]


def paths_edited_in(tx: Transaction, version: int, tenant_id: UUID) -> list[str]:
    """Returns nothing for a load, or for another tenant's version."""
    query = select(files.c.path).join(versions).filter_by(id=version, tenant_id=tenant_id)
    return list(tx.execute(query).scalars())


def edited(tx: Transaction) -> dict[str, str | None]:
    return {row.path: row.folder_digest for row in tx.execute(select(edits))}


def note_edited(tx: Transaction, folder_digests: Mapping[str, str | None]) -> None:
    """A file that is noted already keeps its digest."""
    for path, digest in folder_digests.items():
        tx.execute(insert(edits).values(path=path, folder_digest=digest).on_conflict_do_nothing())


def forget_edited(tx: Transaction) -> None:
    tx.execute(delete(edits))


def _as_of(version: int | None, column: Column[object]) -> Select[str, object]:
    latest = select(files.c.path, func.max(files.c.version)).group_by(files.c.path)
    latest = latest if version is None else latest.where(files.c.version <= version)
    is_latest = tuple_(files.c.path, files.c.version).in_(latest)
    return select(files.c.path, column).where(is_latest, files.c.digest.is_not(None))
