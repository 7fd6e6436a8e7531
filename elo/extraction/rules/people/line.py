"""A message's words, with how each looks as a name and what stands around it."""

import re

from elo.domain.text.words import split
from elo.extraction import languages
from elo.extraction.rules import lexicon
from elo.extraction.rules.people.names import Look, look_of, marks

_PHONE_AHEAD = re.compile(r"[\s,:;.–—-]{0,4}\+?(?:[ ().-]{0,2}\d){7}")
_PHONE_BEHIND = re.compile(r"(?:\d[ ().-]{0,2}){7}[\s,:;.–—-]{0,4}$")


class Line:
    def __init__(self, text: str, excluded: frozenset[str]) -> None:
        self.text = text
        self.words = split(self.text)
        self.looks = [
            look_of(self.typed(i), excluded, i > 0 and word.clause == self.words[i - 1].clause)
            for i, word in enumerate(self.words)
        ]

    def look(self, index: int) -> Look:
        return self.looks[index]

    def typed(self, index: int) -> str:
        return self.text[self.words[index].start : self.words[index].end]

    def is_capital(self, index: int) -> bool:
        return self.typed(index)[0].isupper() and not self.text.isupper()

    def is_family_name(self, index: int) -> bool:
        word = self.words[index].text
        is_listed = word in languages.word_list("family_names")
        return is_listed or any(tags & {"Surn", "Patr"} for tags in lexicon.grammemes(word)[:1])

    def is_inflected_name(self, index: int) -> bool:
        word = self.words[index].text
        readings = lexicon.grammemes(word)
        return bool(readings) and "Name" in readings[0] and not lexicon.is_name(word)

    def is_full_name(self, run: range) -> bool:
        """Two or three words with capitals, which are not all everyday ones."""
        looks = [self.look(index) for index in run]
        is_written_so = len(run) > 1 and self.is_capital(run.start) and self.is_capital(run[-1])
        if looks[0] is Look.ORDINARY:  # "Call Dana"
            return is_written_so and looks[-1] is Look.STRANGE and len(run) == 2
        return (
            is_written_so
            and looks[-1] > Look.NEVER
            and (looks[0] > Look.STRANGE or looks[-1] > Look.ORDINARY)
        )

    def follows_greeting(self, run: range) -> bool:
        return run.start > 1 and self.words[0].text in marks("greetings")

    def precedes(self, kind: str, run: range) -> bool:
        after = self.words[run.stop : run.stop + 3]
        return any(lexicon.stands_at(marks(kind), after, i) == i + 1 for i in range(len(after)))

    def opens_clause(self, run: range) -> bool:
        for index in range(run.start - 1, max(run.start - 5, -1), -1):
            word = self.words[index]
            if word.clause != self.words[run.start].clause or self.follows_phone(index + 1):
                return True
            if word.text not in marks("lead_ins"):
                # "не Оля а Юля"
                return self.words[index + 1].text in lexicon.listed("marks", "contrasts") and (
                    lexicon.is_denied(self.words, index)
                )
        return run.start < 5

    def ends_phrase(self, run: range) -> bool:
        last = self.words[run[-1]]
        if run.stop == len(self.words) or self.words[run.stop].clause != last.clause:
            return True
        return self.words[run.stop].text in marks("joiners") or bool(
            _PHONE_AHEAD.match(self.text, last.end)
        )

    def follows_phone(self, index: int) -> bool:
        start = self.words[index].start
        return bool(_PHONE_BEHIND.search(self.text[max(start - 30, 0) : start]))

    def touches_phone(self, run: range) -> bool:
        stop = run.stop
        while stop < min(run.stop + 3, len(self.words)) and self.words[stop].text in marks(
            "joiners"
        ):
            stop += 1
        ahead = _PHONE_AHEAD.match(self.text, self.words[stop - 1].end)
        return bool(ahead) or self.follows_phone(run.start)
