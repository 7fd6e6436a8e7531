"""Downloads a model into the hub's own cache, and links to it: `-m elo.encoder.hub NAME LINK`.

A failure's reason goes to stdout, for the process that asked.
"""

import os
import sys
from pathlib import Path

from huggingface_hub import snapshot_download

from elo.encoder.files import CONFIG, POOLING, SENTENCEPIECE, TOKENIZER, WEIGHTS


def download(name: str, link: Path) -> None:
    wanted = [CONFIG, POOLING, WEIGHTS, SENTENCEPIECE, TOKENIZER]
    snapshot = Path(snapshot_download(name, allow_patterns=wanted)).resolve()
    link.parent.mkdir(parents=True, exist_ok=True)
    draft = link.with_name(f"{link.name}.{os.getpid()}")
    draft.symlink_to(os.path.relpath(snapshot, link.parent))  # a build's folder may be moved
    draft.replace(link)


if __name__ == "__main__":
    print(f"Fetching the encoder {sys.argv[1]}, once.", file=sys.stderr)
    try:
        download(sys.argv[1], Path(sys.argv[2]))
    except Exception as error:  # the client raises its transport's errors as well as its own
        print(f"it could not be fetched ({' '.join(str(error).split())})")
        sys.exit(1)
