"""Loads a folder without losing the console's edits, and writes those edits back to a folder.

A pull leaves a note of what it wrote. By it, a later load of that folder, on any machine, knows
that its files were changed after the console's edits and not beside them.
"""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from elo.configuration import snapshots
from elo.configuration.snapshots import Files
from elo.domain.catalog.levels import Catalog
from elo.domain.text.translatable import Translatable
from elo.store import catalog
from elo.store.catalog import file_versions
from elo.store.catalog.file_versions import digest_of
from elo.store.database import snapshot, transaction

PULLED = ".elo-pulled.json"


class BothChanged(Exception):
    """The folder and the console have each changed these files."""

    def __init__(self, paths: list[str]) -> None:
        self.paths = paths


@dataclass
class Merged:
    """A folder's files, with the console's version of those that only the console changed."""

    files: Files
    version: int | None  # the newest when they were merged
    kept: dict[str, str | None] = field(default_factory=dict)  # with the folder's digest of each


def merge(folder: Path, overwrite: Collection[str] = ()) -> Merged:
    """`overwrite` has paths, and tenants' names, whose edits give way to the folder."""
    written, pulled = snapshots.files_in(folder), _pulled_to(folder)
    with snapshot() as tx:
        if not (version := file_versions.newest(tx)):
            return Merged(written, None)
        edited = file_versions.edited(tx)
        stored = file_versions.contents(tx, edited)
        given_up = {*map(snapshots.normalized, overwrite)}
        if edited and overwrite and (loaded := catalog.load(tx)):
            for name in loaded[1].tenants.keys() & overwrite:
                given_up |= snapshots.paths_of(name, loaded[1].tenants[name], edited)
    merged, conflicts = Merged(written, version), []
    for path in sorted(edited.keys() - given_up):
        folders, consoles = digest_of(written.get(path)), digest_of(stored.get(path))
        last_agreed = {edited[path], pulled.get(path, edited[path])}
        if folders != consoles and folders in last_agreed:
            merged.kept[path] = folders
        elif folders != consoles and consoles not in last_agreed:
            conflicts.append(path)
    if conflicts:
        raise BothChanged(conflicts)
    merged.files = {path: written[path] for path in written.keys() - merged.kept.keys()}
    merged.files |= {path: stored[path] for path in stored.keys() & merged.kept.keys()}
    return merged


def save(merged: Merged, read: Catalog, folder: Path | None) -> int | None:
    """Returns the catalog's version, or None if somebody has saved since the files were merged."""
    with transaction() as tx:
        catalog.lock(tx)
        if file_versions.newest(tx) != merged.version:
            return None
        stored = file_versions.digests(tx)
        every = {path: merged.files.get(path) for path in {*stored, *merged.files}}
        if changed := {p: each for p, each in every.items() if digest_of(each) != stored.get(p)}:
            file_versions.add(tx, changed, "elo config load", Translatable("loaded the files"))
        file_versions.forget_edited(tx)
        file_versions.note_edited(tx, merged.kept)
        version = catalog.replace(tx, read)
        catalog.note_folder(tx, folder)
        return version


def pull(folder: Path, *, overwrite: bool = False) -> tuple[list[str], list[str]]:
    """Returns the paths that it wrote, and those that it left for their changes in the folder."""
    with snapshot() as tx:
        stored = file_versions.contents(tx, file_versions.digests(tx))
        edited = file_versions.edited(tx)
        held = {path: (folder / path).read_bytes() for path in stored if (folder / path).is_file()}
        own = {p for p, content in held.items() if not file_versions.was_stored(tx, p, content)}
    if not stored:
        raise FileNotFoundError("No files are stored yet; `elo config load` stores them.")
    if not overwrite and (conflicts := own & edited.keys()):
        raise BothChanged(sorted(conflicts))
    left = own - edited.keys()
    written = {p: each for p, each in stored.items() if each != held.get(p) and p not in left}
    snapshots.write(written, folder)
    if edited:
        note = {path: digest_of(stored.get(path)) for path in sorted(edited)}
        (folder / PULLED).write_text(json.dumps(note, indent=1, ensure_ascii=False) + "\n", "utf-8")
    return sorted(written), sorted(left)


def _pulled_to(folder: Path) -> dict[str, str | None]:
    """Without a sound note, a load only refuses more."""
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((folder / PULLED).read_bytes()))
    return {}
