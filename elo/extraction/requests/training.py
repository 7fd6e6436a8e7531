"""Fits the classifiers to the shipped example sentences, and keeps them on disk."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from filelock import FileLock

from elo import encoder
from elo.domain.caching import built_once
from elo.domain.facts.clauses import Stance
from elo.extraction import languages
from elo.extraction.requests import classifier, patterns
from elo.extraction.requests.classifier import Classifier, Matrix
from elo.extraction.requests.patterns import KINDS, Example, Pattern

MEANING_IN_INTENTS = 0.7
_MEANING_IN_STANCES = 0.3


@built_once
def shipped() -> dict[Pattern, Example]:
    files = sorted({file.stem for file in languages.FOLDER.glob("*/examples/*.yaml")})
    written = (own for name in files for own in languages.read(f"examples/{name}").values())
    every = (
        patterns.example_of(line, intent)
        for by_intent in written
        for intent, lines in by_intent.items()
        for line in lines.splitlines()
    )
    return {each.pattern: each for each in every if each.pattern}


def prepare() -> None:
    """Fits them for every language, unless that was done before on this machine."""
    for language in languages.data("clauses"):
        classifiers(language, encoder.current())


def vectors_of(clauses: Sequence[Pattern], *, are_examples: bool = False) -> Matrix:
    """With no encoder they have no columns, and spelling alone counts."""
    if not (clauses and (model := encoder.current())):
        return np.zeros((len(clauses), 0), np.float32)
    encode = model.encode_kept if are_examples else model.encode
    return encode([patterns.as_sentence(each) for each in clauses])


@built_once
def classifiers(language: str, model: "encoder.Encoder | None") -> dict[str, Classifier]:
    """One for intents, and one for each kind of value. The file is named by all they depend on."""
    sources = [Path(each.__file__ or "") for each in (classifier, patterns)] + [Path(__file__)]
    inputs = [_examples_in(language), model and model.fingerprint, *map(Path.read_bytes, sources)]
    file = encoder.cache_folder() / f"examples-{sha256(repr(inputs).encode()).hexdigest()[:16]}.npz"
    with suppress(OSError):  # a folder that cannot be written costs only time
        file.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(file.with_suffix(".lock")):
            with suppress(FileNotFoundError, BadZipFile, EOFError), file.open("rb") as kept:
                arrays = dict(np.load(kept))
                return {name: Classifier.from_arrays(name, arrays) for name in ("intent", *KINDS)}
            every = _fitted(language, model).items()
            np.savez(file, **{k: v for name, own in every for k, v in own.as_arrays(name).items()})
    return _fitted(language, model)


def _examples_in(language: str) -> list[Example]:
    own = [each for each in shipped().values() if patterns.language_of(each.pattern) == language]
    return own or _examples_in("en")


@cache
def _fitted(language: str, model: "encoder.Encoder | None") -> dict[str, Classifier]:
    examples = _examples_in(language)
    vectors = vectors_of([each.pattern for each in examples], are_examples=True)
    spellings = [list(patterns.spelling_of(each.pattern)) for each in examples]
    intents = [each.intent for each in examples]
    fitted = {"intent": Classifier.fitted(spellings, vectors, intents, MEANING_IN_INTENTS)}
    for kind in KINDS:
        rows, texts, meant = zip(*_placeholders(examples, kind), strict=True)
        own = Classifier.fitted(texts, vectors[list(rows)], meant, _MEANING_IN_STANCES)
        fitted[kind] = own.sharing(vectors, rows)
    return fitted


def _placeholders(
    examples: Sequence[Example], kind: str
) -> Iterator[tuple[int, list[str], Stance]]:
    for row, (pattern, intent, meant) in enumerate(examples):
        for at, stance in zip(patterns.placeholders_in(pattern), meant, strict=False):
            if pattern[at] == f"{{{kind}}}":
                yield row, list(patterns.surroundings_of(pattern, at, intent)), stance
