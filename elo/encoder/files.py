"""Finds a model's files on this machine, or has them fetched from the Hugging Face hub."""

import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

from elo.settings import cache_folder

CONFIG = "config.json"
POOLING = "1_Pooling/config.json"
WEIGHTS = "model.safetensors"
SENTENCEPIECE = "sentencepiece.bpe.model"
TOKENIZER = "tokenizer.json"


class EncoderError(Exception):
    def __init__(self, name: str, reason: object) -> None:
        super().__init__(
            f"The encoder {name} cannot be used, so elo reads by spelling alone: {reason}"
        )


def find(name: str) -> Path | None:
    """Returns the folder of a model that needs no fetching."""
    folders = (Path(name).expanduser(), _link_to(name))
    return next((folder for folder in folders if (folder / WEIGHTS).is_file()), None)


def fetch(name: str) -> Path:
    """Returns the model's folder, downloading it the first time, with progress on stderr."""
    if folder := find(name):
        return folder
    if name.startswith(("/", ".", "~")) or Path(name).is_dir():
        raise EncoderError(name, f"there is no {Path(name, WEIGHTS)}")
    # The hub's client takes 30 MB that a worker would never get back.
    command = [sys.executable, "-m", "elo.encoder.hub", name, str(_link_to(name))]
    download = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    if folder := find(name):
        return folder
    raise EncoderError(name, download.stdout.strip() or f"the hub has no {WEIGHTS} for it")


def _link_to(name: str) -> Path:
    """The link pins the revision that was fetched, so that no later start asks the hub."""
    return cache_folder() / "encoders" / quote(name, safe="")
