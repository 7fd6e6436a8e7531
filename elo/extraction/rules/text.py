"""`use: text`: a free answer, such as a pet's name or the reason for a visit."""

from typing import Any

from pydantic import Field

from elo.domain.facts.entities import Found
from elo.domain.text.words import Word, find, split
from elo.extraction.rules import lexicon
from elo.extraction.rules.base import Findings, Reading, Rule
from elo.extraction.rules.options import Spellings
from elo.extraction.rules.people.names import Look, capitalised, look_of, marks

_LONGEST_NAME = 3  # words


class Text(Rule):
    field: str = Field("value", description="The field to fill.")
    is_name: bool = Field(False, description="Take only the name out of the answer, with capitals.")
    after: Spellings = Field(
        (), description='Words that a name follows even when it is not asked: "my dog Bella".'
    )

    @property
    def fills(self) -> tuple[str, ...]:
        return (self.field,)

    def read(self, reading: Reading) -> Findings:
        text, is_asked = reading.message.text.strip(), reading.is_asked(self.field)
        if not self.is_name:
            is_an_answer = is_asked and text and not text.endswith("?")
            return {self.field: Found(value=text, words=text)} if is_an_answer else {}
        words = split(text)
        name = self._introduced(text, words) or (_answer(text, words) if is_asked else [])
        typed = lexicon.quoted(text, name) if name else None
        return {self.field: Found(value=capitalised(typed), words=typed)} if typed else {}

    def vet(self, reading: Reading, field: str, value: Any, quote: str | None) -> Found | None:
        is_said = isinstance(value, str) and value.casefold() in reading.message.text.casefold()
        return Found(value=value, words=quote or value, by="model") if is_said else None

    def _introduced(self, text: str, words: tuple[Word, ...]) -> list[Word]:
        """After "called" any word is a name, and after one of `after` a word with a capital."""
        for cues, needs_capital in (
            (lexicon.listed("person", "calling"), False),
            (self.after, True),
        ):
            for place in find(sorted(cues), words):
                for word in words[place.stop : place.stop + 1]:
                    typed = text[word.start : word.end]
                    is_possible = look_of(typed, marks("chatter"), True) > Look.NEVER
                    is_possible &= text[words[place[-1]].end : word.start].strip() in ("", ",")
                    if is_possible and (typed.istitle() or not needs_capital):
                        return [word]
        return []


def _answer(text: str, words: tuple[Word, ...]) -> list[Word]:
    """The first clause, without the small words around it: "it's Mr Tibbles, thanks"."""
    idle = (marks("chatter") | marks("lead_ins") | marks("before_a_pet")) - marks("asides")
    telling = [
        word
        for word in words
        if word.text not in idle and word.text not in ("is", "i", "just", "actually")
    ]
    name = [word for word in telling if word.clause == telling[0].clause]
    joiners = (
        word.start for word in words if word.text in lexicon.listed("clauses", "alternatives")
    )
    end = next((start for start in joiners if name and start > name[0].start), len(text))
    name = [word for word in name if word.start < end]  # the first of "Salt and Pepper"
    is_a_question = bool(name) and text[name[-1].end :].lstrip()[:1] == "?"
    is_whole = bool(name) and words.index(name[-1]) - words.index(name[0]) + 1 == len(name)
    is_a_name = is_whole and len(name) <= _LONGEST_NAME and all(w.text.isalpha() for w in name)
    return name if is_a_name and not is_a_question else []
