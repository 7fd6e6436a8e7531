"""Turns sentences into vectors that are near when their meanings are, whatever the language.

Importing this package is cheap: numpy and the model load when a process first calls `current`.
"""

import logging
from typing import TYPE_CHECKING

from elo.domain.caching import built_once
from elo.encoder.files import EncoderError, fetch, find
from elo.settings import cache_folder, settings

if TYPE_CHECKING:
    from elo.encoder.encoding import Encoder

__all__ = [
    "Encoder",
    "EncoderError",
    "cache_folder",
    "chosen",
    "current",
    "fetch",
    "find",
    "load",
    "plain",
]

log = logging.getLogger(__name__)


def chosen() -> str | None:
    """Returns the model or folder that `ELO_ENCODER` names, or None if it is off."""
    name = settings().encoder.strip()
    return None if name.lower() == "off" else name


def current() -> "Encoder | None":
    """Returns this process's encoder, or None if it is off or cannot be had."""
    name = chosen()
    return _loaded_or_none(name) if name else None


def load(name: str) -> "Encoder":
    """Loads a model, fetching it first if need be. Raises `EncoderError` with the reason."""
    from elo.encoder.encoding import Encoder

    return Encoder(name, fetch(name))


def plain(text: str) -> str:
    """Returns a text without the capitals and end marks that the model would take for meaning."""
    return " ".join(text.lower().split()).strip(" ?.!")


@built_once
def _loaded_or_none(name: str) -> "Encoder | None":
    try:
        return load(name)
    except EncoderError as error:
        log.warning("%s", error)
        return None
