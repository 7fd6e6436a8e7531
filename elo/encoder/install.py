"""Downloads a model if need be, and writes its graph: `python -m elo.encoder.install NAME`.

It is a process of its own, since its libraries take memory that a worker would never get back.
A failure's reason goes to stdout.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from huggingface_hub import snapshot_download

from elo.encoder import files
from elo.encoder.graph import graph_of
from elo.encoder.model import Model


def install(name: str) -> None:
    folder = files.folder_of(name) or _download(name)
    graph = graph_of(Model(folder)).SerializeToString()
    with _drafting(files.graph_for(folder)) as draft:
        draft.write_bytes(graph)


def _download(name: str) -> Path:
    """Fills the hub's own cache, and links to the revision, so that no later start asks again."""
    print(f"Fetching the encoder {name}, once.", file=sys.stderr)
    wanted = [files.CONFIG, files.POOLING, files.WEIGHTS, files.SENTENCEPIECE, files.TOKENIZER]
    try:
        snapshot = Path(snapshot_download(name, allow_patterns=wanted)).resolve()
    except Exception as error:  # the client raises its transport's errors as well as its own
        raise OSError(f"it could not be fetched ({' '.join(str(error).split())})") from error
    with _drafting(files.link_to(name)) as draft:
        draft.symlink_to(os.path.relpath(snapshot, draft.parent))  # a build's folder may be moved
    return snapshot


@contextmanager
def _drafting(path: Path) -> Iterator[Path]:
    """Yields a path that then replaces the given one, so that no process sees half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}")
    yield draft
    draft.replace(path)


if __name__ == "__main__":
    try:
        install(sys.argv[1])
    except (OSError, ValueError, LookupError) as error:
        print(error)
        sys.exit(1)
