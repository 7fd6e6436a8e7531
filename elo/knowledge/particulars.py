"""The days, months, countries and other names that a question is about.

The encoder finds Saturday much like Sunday, and Egypt like Turkey. Their answers are not alike.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from babel import Locale

from elo.domain.text.words import fold, split
from elo.knowledge.features import is_alike, words_in
from elo.knowledge.names import names_in, stem_of, stems_of


class _Particular(NamedTuple):
    kind: str
    code: object  # the same in every language


def countries_in(language: str) -> dict[str, str]:
    """Returns their names by their codes."""
    return {
        code: name for code, name in Locale.parse(language).territories.items() if code.isalpha()
    }


class Particulars:
    def __init__(self, languages: Iterable[str]) -> None:
        self._by_stem: dict[str, _Particular] = {}
        self._need_a_capital: set[str] = set()
        for language in languages:
            locale = Locale.parse(language)
            for kind, names in (
                ("country", countries_in(language)),
                ("month", locale.months["stand-alone"]["wide"]),
                ("weekday", locale.days["stand-alone"]["wide"]),
            ):
                for code, name in names.items():
                    self._by_stem[stem := stem_of(fold(name))] = _Particular(kind, code)
                    if name[0].isupper() and kind != "weekday":  # as "turkey" and "may" show
                        self._need_a_capital.add(stem)

    def differ(self, question: str, own: Sequence[str], answer: str) -> bool:
        """Says whether all of a passage's `own` questions name one thing, and this one another.

        A thing that the `answer` names is not another.
        """
        passage = ". ".join([*own, answer])
        asked, known = self._in(question), self._in(passage)
        others = {each.kind for each in asked - known}
        if others.intersection(*({e.kind for e in self._in(one, is_edited=True)} for one in own)):
            return True
        brings_a_name = "country" in others or _has_a_name_unknown_to(passage, question)
        lacks_theirs = all(_has_a_name_unknown_to(question, each) for each in own)
        return brings_a_name and lacks_theirs and not asked & known

    def _in(self, text: str, *, is_edited: bool = False) -> set[_Particular]:
        return {
            self._by_stem[stem]
            for word in split(text)
            for stem in (*stems_of(word.text), word.text.removesuffix("s"))
            if stem in self._by_stem
            if not (is_edited and stem in self._need_a_capital and text[word.start].islower())
        }


def _has_a_name_unknown_to(other: str, text: str) -> bool:
    known = words_in(other)
    return any(not any(is_alike(name, word) for word in known) for name in names_in(text))
