"""An edit of one tenant's files: drafted, checked by the reader, and saved as a version."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import groupby, islice
from operator import attrgetter
from typing import NamedTuple

from elo.configuration import Reading, snapshots
from elo.configuration.editing.drafts import Draft
from elo.configuration.yaml_files import ConfigError, Mistake
from elo.domain.catalog.levels import Catalog
from elo.domain.catalog.tenant import Tenant
from elo.domain.incoming import Conflict, Refused
from elo.domain.text.display import shortened
from elo.domain.text.translatable import Translatable
from elo.services.acting import Act, acting
from elo.store import catalog
from elo.store.acts import Change
from elo.store.catalog import file_versions, tenants
from elo.store.catalog.file_versions import digest_of
from elo.store.database import NotFound, Transaction, snapshot

ADDED = Translatable("added the business")

_IN_THE_LOG = 3  # of a version's changes; its history has them all


class Proposal(NamedTuple):
    draft: Draft
    catalog: Catalog  # with this tenant alone
    tenant: Tenant
    changed: dict[str, bytes | None]  # none for a file that is no longer read
    warnings: list[Mistake]  # the new ones, of the tables and documents that changed


def draft_of(name: str) -> tuple[Tenant | None, Draft]:
    """Returns the tenant, if there is one yet, and its files."""
    with snapshot() as tx:
        paths = file_versions.digests(tx)
        tenants.expire()  # read after the files, so that saving notices any change since
        known = {tenant.name: tenant for tenant in tenants.all().values()}
        tenant = known.pop(name, None)
        own = snapshots.paths_of(name, tenant.settings, paths) if tenant else set()
        files = file_versions.contents(tx, own | {*filter(snapshots.is_shared, paths)})
    if not paths or (tenant and name not in map(snapshots.tenant_of, files)):
        cause = Translatable("its files are not stored yet; `elo config load` stores them")
        raise Conflict("tenant", cause)
    others = (path for each in known.values() for path in snapshots.named_in(each.settings))
    return tenant, Draft(name, files, frozenset(paths), frozenset(others))


def propose(draft: Draft) -> Proposal:
    """Reads the draft as a load would. No other tenant's files are there to be read or named."""
    read, warnings = _read(frozenset(draft.files.items()))
    tenant = Tenant.of(read, draft.name)
    own = snapshots.paths_of(draft.name, tenant.settings, draft.files)
    paths = {path for path in (*draft.original, *own) if not snapshots.is_shared(path)}
    after = {path: draft.files[path] if path in own else None for path in paths - draft.others}
    changed = {path: each for path, each in after.items() if each != draft.original.get(path)}
    if not changed:
        raise Refused("changes", Translatable("nothing was changed"))
    tables = changed.keys() & snapshots.named_in(tenant.settings)
    doubts = [each for each in warnings if each.file.as_posix() in tables]
    heard = _causes_in(draft.original) if doubts else set()
    return Proposal(draft, read, tenant, changed, [d for d in doubts if d.cause not in heard])


def save(proposal: Proposal, act: Act, what: str, changes: Sequence[Change]) -> None:
    """Once this returns, every process serves the tenant as it was proposed."""
    draft, tenant = proposal.draft, proposal.tenant
    with acting(act, tenant.id, what) as (tx, effects):
        catalog.lock(tx)
        stored = file_versions.digests(tx)
        running = catalog.load(tx)
        if not running or not _is_current(draft, proposal.changed, stored):
            cause = Translatable("somebody else has just changed the settings; send it again")
            raise Conflict("seen", cause)
        file_versions.add(tx, proposal.changed, act.who, what, tenant.id, changes)
        file_versions.note_edited(tx, {path: stored.get(path) for path in proposal.changed})
        _replace_tenant(tx, running[1], proposal)
        for _language, its in groupby(changes, attrgetter("language")):
            effects.changes += map(_shortened, islice(its, _IN_THE_LOG))
    time.sleep(catalog.FRESH_SECONDS)


def undo(tenant: Tenant, draft: Draft, version: int) -> None:
    """Takes one of the tenant's own edits out of the draft. A load is not the console's to undo."""
    with snapshot() as tx:
        if not (paths := file_versions.paths_edited_in(tx, version, tenant.id)):
            raise NotFound("version", Translatable("there is no such change"))
        before, after = (file_versions.contents(tx, paths, at) for at in (version - 1, version))
    if any(snapshots.tenant_of(path) for path in after.keys() - before.keys()):
        raise Conflict("version", Translatable("adding a business cannot be undone here"))
    if not all(draft.take_back(path, before.get(path), after.get(path)) for path in paths):
        cause = Translatable("a later change touched the same place; undo that one first")
        raise Conflict("version", cause)


def _causes_in(files: snapshots.Files) -> set[str]:
    """Returns what the files were warned of before the edit, if they can be read by themselves."""
    with suppress(ConfigError):
        return {each.cause for each in _read(frozenset(files.items())).warnings}
    return set()


@lru_cache(maxsize=2)
def _read(files: frozenset[tuple[str, bytes]]) -> Reading:
    """Remembers a reading from its preview until it is agreed to."""
    return snapshots.read(dict(files))


def _shortened(change: Change) -> Change:
    before, after = (each and shortened(each, 80) for each in (change.before, change.after))
    return change.model_copy(update={"before": before, "after": after})


def _is_current(draft: Draft, changed: dict[str, bytes | None], stored: dict[str, str]) -> bool:
    its = (path for path in stored if snapshots.tenant_of(path) == draft.name)
    paths = {*draft.original, *changed, *its, *filter(snapshots.is_shared, stored)}
    return all(digest_of(draft.original.get(path)) == stored.get(path) for path in paths)


def _replace_tenant(tx: Transaction, running: Catalog, proposal: Proposal) -> None:
    """The reader completes a vertical only when a tenant uses it, so that is taken too."""
    vertical = proposal.tenant.settings.vertical
    update = {
        "tenants": running.tenants | proposal.catalog.tenants,
        "verticals": running.verticals | {vertical: proposal.catalog.verticals[vertical]},
    }
    catalog.replace(tx, running.model_copy(update=update))
