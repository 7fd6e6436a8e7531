"""A tenant's knowledge: the passages of its files, and the entries of its `faq`."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated

from pydantic import BeforeValidator, StringConstraints

from elo.domain.text.phrases import FaqEntry, best_answer
from elo.domain.text.words import split
from elo.domain.values import Value


class Passage(Value):
    """Quoted as it is written: unlike a `faq` answer, it is no template."""

    source: str  # its file, and its row or line there
    title: str
    text: str
    questions: tuple[str, ...] = ()


class KnowledgeFile(Value):
    """Written as its path. The passages are read with the configuration, and stored with it."""

    path: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    passages: tuple[Passage, ...] = ()


def _by_path(written: object) -> object:
    return {"path": written} if isinstance(written, str) else written


NamedFile = Annotated[KnowledgeFile, BeforeValidator(_by_path, json_schema_input_type=str)]


class Knowledge:
    def __init__(self, faq: Sequence[FaqEntry], files: Sequence[KnowledgeFile]) -> None:
        self._faq = faq
        self.by_source: dict[str, FaqEntry | Passage] = {
            **{_faq_source(index): entry for index, entry in enumerate(faq)},
            **{passage.source: passage for file in files for passage in file.passages},
        }
        self._by_first_word: dict[str, set[int]] = defaultdict(set)
        for index, entry in enumerate(faq):
            for words in filter(None, map(split, entry.phrases)):
                self._by_first_word[words[0].text].add(index)

    def by_phrase(self, question: str) -> str | None:
        """The source of the `faq` entry whose phrases cover most of the question."""
        stems = {w.text[:end] for w in split(question) for end in range(1, len(w.text[:60]) + 1)}
        likely = sorted({index for stem in stems for index in self._by_first_word.get(stem, ())})
        best = best_answer([self._faq[index] for index in likely], question)
        return next((_faq_source(index) for index in likely if self._faq[index] is best), None)


def _faq_source(index: int) -> str:
    return f"faq:{index + 1}"
