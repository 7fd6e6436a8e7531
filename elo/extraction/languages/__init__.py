"""One folder for each language, named by its code, with all that the rules know of it."""

import gzip
import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from elo.domain.caching import built_once

FOLDER = Path(__file__).parent

_TRAITS = "language"
_FOR_ALL_RULES = (_TRAITS, "marks")
_NUMBERS = ("grammar/numbers", "grammar/calendar")
_PLACES = ("places/names", "places/cues")
_BY_RULE = {
    "children": (*_NUMBERS, "grammar/party"),
    "count": (*_NUMBERS, "grammar/party"),
    "country": (*_PLACES, "places/nationalities"),
    "dates": _NUMBERS,
    "moment": _NUMBERS,
    "money": (*_NUMBERS, "grammar/money"),
    "person": ("person",),
    "phone": ("phone",),
    "place": _PLACES,
    "product": ("product",),
    "vocabulary": ("vocabulary",),
}


@cache
def codes() -> tuple[str, ...]:
    return tuple(sorted(file.parent.name for file in FOLDER.glob(f"*/{_TRAITS}.yaml")))


@built_once
def data(name: str) -> dict[str, Any]:
    """As `read`, for a file that is needed again and again."""
    return read(name)


def read(name: str) -> dict[str, Any]:
    """`NAME.yaml` of each language that has it. Every scalar is a string, `no` and `1` too."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    files = {code: FOLDER / code / f"{name}.yaml" for code in codes()}
    return {
        code: yaml.load(file.read_text("utf-8"), loader) or {}
        for code, file in files.items()
        if file.exists()
    }


@cache
def trait(key: str) -> dict[str, Any]:
    """One key of `language.yaml`, for each language that has it."""
    return {code: traits[key] for code, traits in data(_TRAITS).items() if key in traits}


@built_once
def word_list(name: str) -> frozenset[str]:
    """`lists/NAME.txt.gz`, all languages together."""
    files = FOLDER.glob(f"*/lists/{name}.txt.gz")
    return frozenset(
        w for file in files for w in gzip.decompress(file.read_bytes()).decode().split()
    )


def written_in(word: str) -> list[str]:
    """The languages that have any of a folded word's letters."""
    return [code for code, letters in trait("letters").items() if re.search(f"[{letters}]", word)]


def lacking(language: str, rule: str) -> list[str]:
    """The files that a shipped rule reads and the language lacks, as `de/person.yaml`."""
    needed = (*_FOR_ALL_RULES, *_BY_RULE[rule]) if rule in _BY_RULE else ()
    return [f"{language}/{name}.yaml" for name in needed if language not in data(name)]
