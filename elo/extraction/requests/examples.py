"""Learns from example sentences what a clause is for, and whether each value in it is wanted."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np
from filelock import FileLock

from elo import encoder
from elo.domain.caching import built_once
from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.clauses import Stance
from elo.extraction import languages
from elo.extraction.requests import classifier, patterns, stances
from elo.extraction.requests.classifier import Classifier, Matrix, Samples
from elo.extraction.requests.patterns import KINDS, Example, Pattern

_MEANING_IN_INTENTS = 0.7
_MEANING_IN_STANCES = 0.3
_LIKE_OWN_EXAMPLE = 0.72  # from this likeness on, a tenant's own example decides
_MOST_INTENTS = 4


class Verdict(NamedTuple):
    intents: dict[str, float]
    stances: tuple[Stance, ...]


def is_an_example(tenant: Tenant, pattern: Pattern) -> bool:
    return pattern in _own(tenant) or pattern in shipped()


def read(tenant: Tenant, clauses: Sequence[Pattern]) -> list[Verdict]:
    """A clause that is itself an example needs no encoder."""
    unknown = [each for each in clauses if each and not is_an_example(tenant, each)]
    vectors = dict(zip(unknown, _vectors(unknown), strict=True))
    return [_verdict(tenant, each, vectors.get(each)) for each in clauses]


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
    """Fits the classifiers, unless that was done before on this machine. It takes a minute."""
    _classifiers(encoder.current())


def _verdict(tenant: Tenant, pattern: Pattern, vector: Matrix | None) -> Verdict:
    if vector is None:
        example = _own(tenant).get(pattern) or shipped().get(pattern)
        return Verdict({example.intent: 1.0}, example.stances) if example else Verdict({}, ())
    fitted, spelling = _classifiers(encoder.current()), list(patterns.spelling_of(pattern))
    scores = fitted["intent"].scores(spelling, vector)
    intents = {intent: round(score, 2) for intent, score in islice(scores.items(), _MOST_INTENTS)}
    if own := list(_own(tenant).values()):
        likeness = _own_samples(tenant).likeness(spelling, vector)
        if likeness.max() >= _LIKE_OWN_EXAMPLE:
            intents = {own[int(likeness.argmax())].intent: round(float(likeness.max()), 2)}
    best = next(iter(intents))
    weighed = [
        fitted[pattern[at][1:-1]].scores(patterns.surroundings_of(pattern, at, best), vector)
        for at in patterns.placeholders_in(pattern)
    ]
    return Verdict(intents, stances.settled(pattern, weighed))


def _vectors(clauses: Sequence[Pattern], *, are_examples: bool = False) -> Matrix:
    """With no encoder they have no columns, and spelling alone counts."""
    if not (clauses and (model := encoder.current())):
        return np.zeros((len(clauses), 0), np.float32)
    encode = model.encode_kept if are_examples else model.encode
    return encode([patterns.as_sentence(each) for each in clauses])


@lru_cache(maxsize=256)
def _own(tenant: Tenant) -> dict[Pattern, Example]:
    every = (
        patterns.example_of(sentence, intent)
        for wording in tenant.wordings.values()
        for intent, sentences in wording.examples.items()
        for sentence in sentences
    )
    return {each.pattern: each for each in every if each.pattern}


@lru_cache(maxsize=256)
def _own_samples(tenant: Tenant) -> Samples:
    own = list(_own(tenant))
    spellings = [patterns.spelling_of(each) for each in own]
    return Samples.of(spellings, _vectors(own, are_examples=True), _MEANING_IN_INTENTS)


@built_once
def _classifiers(model: "encoder.Encoder | None") -> dict[str, Classifier]:
    """They are kept on disk under a digest of all that they depend on, for every process."""
    sources = [Path(each.__file__ or "") for each in (classifier, patterns)] + [Path(__file__)]
    inputs = [
        repr(shipped()),
        model.fingerprint if model else "",
        *(f.read_text("utf-8") for f in sources),
    ]
    file = encoder.cache_folder() / f"examples-{sha256(repr(inputs).encode()).hexdigest()[:16]}.npz"
    with suppress(OSError):  # a folder that cannot be written costs only time
        file.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(file.parent / "examples.lock"):
            with suppress(FileNotFoundError, BadZipFile, EOFError), file.open("rb") as kept:
                arrays = np.load(kept)
                return {name: Classifier.from_arrays(name, arrays) for name in ("intent", *KINDS)}
            every = _fitted(model).items()
            np.savez(file, **{k: v for name, own in every for k, v in own.as_arrays(name).items()})
    return _fitted(model)


@cache
def _fitted(model: "encoder.Encoder | None") -> dict[str, Classifier]:
    examples = list(shipped().values())
    vectors = _vectors([each.pattern for each in examples], are_examples=True)
    spellings = [list(patterns.spelling_of(each.pattern)) for each in examples]
    intents = [each.intent for each in examples]
    fitted = {"intent": Classifier.fitted(spellings, vectors, intents, _MEANING_IN_INTENTS)}
    for kind in KINDS:
        rows, texts, meant = zip(*_placeholders(examples, kind), strict=True)
        fitted[kind] = Classifier.fitted(texts, vectors[list(rows)], meant, _MEANING_IN_STANCES)
    return fitted


def _placeholders(
    examples: Sequence[Example], kind: str
) -> Iterator[tuple[int, list[str], Stance]]:
    for row, (pattern, intent, meant) in enumerate(examples):
        for at, stance in zip(patterns.placeholders_in(pattern), meant, strict=False):
            if pattern[at] == f"{{{kind}}}":
                yield row, list(patterns.surroundings_of(pattern, at, intent)), stance
