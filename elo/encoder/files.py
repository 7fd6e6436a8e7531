"""Finds a model's files on this machine, or has them fetched and made ready."""

import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from elo.settings import cache_folder

CONFIG = "config.json"
POOLING = "1_Pooling/config.json"
WEIGHTS = "model.safetensors"
SENTENCEPIECE = "sentencepiece.bpe.model"
TOKENIZER = "tokenizer.json"

_GRAPH_VERSION = b"1"  # raise it when a change to `graph` changes the vectors
_PROBES, _PROBE_BYTES = 256, 64


class EncoderError(Exception):
    def __init__(self, name: str, reason: object) -> None:
        super().__init__(
            f"The encoder {name} cannot be used, so elo reads by spelling alone: {reason}"
        )


def fetch(name: str) -> Path:
    """Returns the folder of a model that is ready. A first download shows progress on stderr."""
    if folder := find(name):
        return folder
    if not folder_of(name) and (name.startswith(("/", ".", "~")) or Path(name).is_dir()):
        raise EncoderError(name, f"there is no {Path(name, WEIGHTS)}")
    command = [sys.executable, "-m", "elo.encoder.install", name]
    installed = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    if folder := find(name):
        return folder
    raise EncoderError(name, installed.stdout.strip() or "its installation was cut short")


def find(name: str) -> Path | None:
    """Returns the model's folder if it is on this machine, and its graph has been written."""
    try:
        folder = folder_of(name)
        return folder if folder and graph_for(folder).is_file() else None
    except OSError as error:
        raise EncoderError(name, error) from error


def folder_of(name: str) -> Path | None:
    folders = (Path(name).expanduser(), link_to(name))
    return next((folder for folder in folders if (folder / WEIGHTS).is_file()), None)


def link_to(name: str) -> Path:
    return cache_folder() / "encoders" / quote(name, safe="")


def graph_for(folder: Path) -> Path:
    return cache_folder() / "encoders" / f"{fingerprint_of(folder)}.onnx"


def fingerprint_of(folder: Path) -> str:
    """Tells a model from any other, even a retrained one, by bytes from all over its weights."""
    digest, size = sha256(_GRAPH_VERSION), (folder / WEIGHTS).stat().st_size
    with (folder / WEIGHTS).open("rb") as weights:
        for probe in range(_PROBES):
            weights.seek(size * probe // _PROBES)
            digest.update(weights.read(_PROBE_BYTES))
    return digest.hexdigest()[:16]
