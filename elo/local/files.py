"""Files that only their owner may read."""

import os
import secrets
from pathlib import Path
from typing import BinaryIO


def private_folder(path: Path) -> Path:
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path


def open_private(path: Path, mode: str = "ab") -> BinaryIO:
    file: BinaryIO = open(path, mode, opener=_owner_only)  # type: ignore[assignment]  # noqa: SIM115
    return file


def write_private(path: Path, text: str) -> None:
    """Replace the file all at once, so that a crash never leaves half of it."""
    draft = path.with_name(f"{path.name}.draft")
    with open_private(draft, "wb") as file:
        file.write(text.encode())
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def kept_secret(path: Path) -> str:
    """Returns the secret in the file, making it on first use."""
    if not path.exists() or not path.read_text().strip():
        write_private(path, secrets.token_hex(24))
    return path.read_text().strip()


def last_lines(path: Path, count: int = 20) -> str:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 16_000))
        return "\n".join(file.read().decode(errors="replace").splitlines()[-count:])


def _owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
