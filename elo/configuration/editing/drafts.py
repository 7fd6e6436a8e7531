"""One tenant's files while they are being edited."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import count
from pathlib import PurePosixPath

from elo.configuration import snapshots
from elo.configuration.editing import yaml_edits
from elo.configuration.snapshots import Files
from elo.configuration.yaml_files import Place


@dataclass
class Draft:
    name: str
    original: Files  # the tenant's own files, and the YAML that all tenants share
    taken: frozenset[str]  # every stored path
    others: frozenset[str]  # the paths that other tenants read, which are never written
    files: Files = field(init=False)

    def __post_init__(self) -> None:
        self.files = dict(self.original)

    def put(self, place: Place, value: object) -> None:
        """Sets a value in the tenant's YAML, in the file that has most of its place."""
        path, text = self._yaml_for(place)
        line_end = "\r\n" if "\r\n" in text else "\n"
        changed = yaml_edits.put(text.replace("\r\n", "\n"), place, value)
        self.files[path] = changed.replace("\n", line_end).encode()

    def is_mapping(self, place: Place) -> bool:
        return yaml_edits.is_mapping(self._yaml_for(place)[1], place)

    def write(self, content: bytes, suffix: str, instead_of: str | None, stem: str) -> str:
        """Returns the file's path: the old one if that will do, or else a free one at `stem`."""
        old = instead_of and snapshots.normalized(instead_of)
        if not old or old in self.others or PurePosixPath(old).suffix.lower() != suffix:
            used = {each.lower() for each in (*self.taken, *self.files)}
            paths = (f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
            old = next(path for path in paths if path.lower() not in used)
        self.files[old] = content
        return old

    def take_back(self, path: str, before: bytes | None, after: bytes | None) -> bool:
        """Undoes one change of a file, unless a later one touched the same lines."""
        now = self.files.get(path)
        is_text = path.lower().endswith((".yaml", ".yml", ".csv", ".tsv", ".md", ".txt"))
        if now != after:
            if not (is_text and before and after and now):
                return False
            if not (before := _with_both(after, before, now)):
                return False
        if before is None:
            del self.files[path]
        else:
            self.files[path] = before
        return path not in self.others or before == now

    def _yaml_for(self, place: Place) -> tuple[str, str]:
        own = (path for path in sorted(self.files) if snapshots.tenant_of(path) == self.name)
        texts = [(path, _decoded(self.files[path])) for path in own]
        return max(texts, key=lambda each: yaml_edits.depth_of(each[1], place))


def _decoded(saved: bytes) -> str:
    """Takes the two encodings that YAML has."""
    return saved.decode("utf-16" if saved[:2] in (BOM_UTF16_LE, BOM_UTF16_BE) else "utf-8-sig")


def _with_both(base: bytes, one: bytes, another: bytes) -> bytes | None:
    """Makes both versions' changes to the base, or returns None if they meet in a line."""
    lines = base.splitlines(keepends=True)
    hunks = [
        (start, end, other[first:last])
        for other in (one.splitlines(keepends=True), another.splitlines(keepends=True))
        for tag, start, end, first, last in SequenceMatcher(None, lines, other).get_opcodes()
        if tag != "equal"
    ]
    lowest = len(lines)
    for start, end, new in sorted(hunks, reverse=True):
        if end > lowest:
            return None
        lines[start:end], lowest = new, start
    return b"".join(lines)
