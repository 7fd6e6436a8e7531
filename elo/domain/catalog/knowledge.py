"""A tenant's knowledge: the passages of its files, and the entries of its `faq`."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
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
    def __init__(
        self,
        faq: Sequence[FaqEntry],
        files: Sequence[KnowledgeFile],
        more_questions: Mapping[str, Sequence[str]],
    ) -> None:
        self.by_source: dict[str, FaqEntry | Passage] = {
            **{_faq_source(index): entry for index, entry in enumerate(faq)},
            **{passage.source: passage for file in files for passage in file.passages},
        }
        self.by_title: dict[str, str] = {}  # the source of the first that has each
        for source, found in self.by_source.items():
            self.by_title.setdefault(title_of(found), source)
        for title in more_questions.keys() & self.by_title.keys():
            source = self.by_title[title]
            self.by_source[source] = _also_for(self.by_source[source], more_questions[title])
        self._faq = [each for each in self.by_source.values() if isinstance(each, FaqEntry)]
        self._by_first_word: dict[str, set[int]] = defaultdict(set)
        for index, entry in enumerate(self._faq):
            for words in filter(None, map(split, entry.phrases)):
                self._by_first_word[words[0].text].add(index)

    def has_question(self, text: str) -> bool:
        """Whether it is, word for word, one that the business has written an answer for."""
        return _words(text) in self._questions

    @cached_property
    def _questions(self) -> set[tuple[str, ...]]:
        passages = (each for each in self.by_source.values() if isinstance(each, Passage))
        return {_words(text) for each in passages for text in (each.title, *each.questions)}

    def by_phrase(self, question: str) -> str | None:
        """The source of the `faq` entry whose phrases cover most of the question."""
        stems = {w.text[:end] for w in split(question) for end in range(1, len(w.text[:60]) + 1)}
        likely = sorted({index for stem in stems for index in self._by_first_word.get(stem, ())})
        best = best_answer([self._faq[index] for index in likely], question)
        return next((_faq_source(index) for index in likely if self._faq[index] is best), None)


def title_of(entry: FaqEntry | Passage) -> str:
    """An entry of the `faq` that has no title goes by its first phrase."""
    if isinstance(entry, Passage):
        return entry.title
    return next(iter([*(entry.title or {}).values(), *entry.phrases]), "")


def _also_for(entry: FaqEntry | Passage, questions: Sequence[str]) -> FaqEntry | Passage:
    key = "questions" if isinstance(entry, Passage) else "phrases"
    return entry.model_copy(update={key: (*getattr(entry, key), *questions)})


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.text for word in split(text))


def _faq_source(index: int) -> str:
    return f"faq:{index + 1}"
