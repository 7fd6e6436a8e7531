"""A copy of elo with the attempt check taken out, to show that the checker can fail."""

import shutil
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

from elo.settings import PACKAGE

FILE = "store/dialogs/turns.py"
CHECK = " & _is_live"


def without_attempt_check(source: str) -> str:
    if source.count(CHECK) != 1:
        raise LookupError(f"{FILE} no longer has the attempt check in the form `{CHECK}`")
    return source.replace(CHECK, "")


@contextmanager
def sabotaged(folder: Path) -> Iterator[None]:
    """Processes started in this block import the copy, since it is in their working folder."""
    copy = shutil.copytree(PACKAGE, folder / "elo")
    (copy / FILE).write_text(without_attempt_check((copy / FILE).read_text()))
    with chdir(folder):
        yield
