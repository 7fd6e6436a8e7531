"""Reads the bytes or the text of a business's file, within limits of size."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from zipfile import ZipFile

from elo.configuration.yaml_files import ConfigError, Mistake
from elo.domain.text.translatable import Translatable

MOST_MEGABYTES = 10

_MOST_UNPACKED_MEGABYTES = 50
_IN_RUSSIA = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251")
_ANYWHERE = (*_IN_RUSSIA, "cp1252")
_encodings = ContextVar[tuple[str, ...]]("encodings", default=_ANYWHERE)


def is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # such as a name that is too long
        return False


def read_bytes(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            saved = stream.read((MOST_MEGABYTES << 20) + 1)
    except OSError as error:
        raise ConfigError(Mistake(file, 0, f"cannot be read: {error.strerror}")) from None
    if len(saved) > MOST_MEGABYTES << 20:
        raise ConfigError(
            Mistake(file, 0, Translatable("is over %(most)s MB", most=MOST_MEGABYTES))
        )
    return saved


@contextmanager
def priced_in(currency: str | None) -> Iterator[None]:
    """Reads the files of a business with this currency: with roubles, none as Windows-1252.

    A word or two of Russian among English cannot be told from Western letters by their bytes.
    """
    before = _encodings.set(_IN_RUSSIA if currency == "RUB" else _ANYWHERE)
    try:
        yield
    finally:
        _encodings.reset(before)


def read_text(file: Path) -> str:
    """Decodes a file as Excel, Word and Notepad save it. Every line ends in a line feed."""
    import chardet  # here, because workers read no files

    saved = read_bytes(file)
    found = chardet.detect(saved, include_encodings=_encodings.get(), max_bytes=len(saved) + 1)
    with refused_unless(file, Translatable("text; save it as UTF-8")):
        text = saved.decode(found["encoding"] or "utf-8")
    if "\0" in text:
        raise ConfigError(
            Mistake(file, 0, Translatable("holds a NUL character; save it as UTF-8 text"))
        )
    return io.StringIO(text, newline=None).read()


def read_archive(file: Path) -> io.BytesIO:
    """Reads an xlsx or docx file, unless it would unpack to too much."""
    saved = io.BytesIO(read_bytes(file))
    if sum(part.file_size for part in ZipFile(saved).filelist) > _MOST_UNPACKED_MEGABYTES << 20:
        raise ConfigError(
            Mistake(
                file, 0, Translatable("unpacks to over %(most)s MB", most=_MOST_UNPACKED_MEGABYTES)
            )
        )
    return saved


@contextmanager
def refused_unless(file: Path, kind: str) -> Iterator[None]:
    """Turns whatever a library's parser raises into a mistake that names the file."""
    try:
        yield
    except ConfigError:
        raise
    except Exception as error:
        cause = str(error)[:200] or type(error).__name__
        raise ConfigError(
            Mistake(file, 0, Translatable("is not %(kind)s (%(cause)s)", kind=kind, cause=cause))
        ) from None
