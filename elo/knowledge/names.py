"""Names that only one passage has, such as an insurer's, which mean little to the encoder."""

import re
from collections import Counter
from collections.abc import Mapping

from elo.knowledge.features import words_in

_INNER_WORD = re.compile(r"(?<=[^\W_]|,) ([^\W\d_]{3,})")  # a word inside a sentence
_SHORTEST_DECLINED = 5  # letters
_LONGEST_ENDING = 3


class Names:
    def __init__(self, texts: Mapping[str, str]) -> None:
        """Takes each passage's text by its source."""
        uses = Counter(word for text in texts.values() for word in set(words_in(text)))
        self._sources = {
            stem_of(name): source
            for source, text in texts.items()
            for name in names_in(text)
            if uses[name] == 1
        }

    def source_for(self, question: str) -> str | None:
        """Returns the passage with a name that is asked about, if there is just one."""
        stems = (stem for word in words_in(question) for stem in stems_of(word))
        found = {self._sources[each] for each in stems if each in self._sources}
        return found.pop() if len(found) == 1 else None


def names_in(text: str) -> list[str]:
    """Returns the words that have a capital inside a sentence."""
    return words_in(" ".join(each for each in _INNER_WORD.findall(text) if each[0].isupper()))


def stem_of(name: str) -> str:
    return name if name.isascii() or len(name) < _SHORTEST_DECLINED else name[:-1]


def stems_of(word: str) -> list[str]:
    """Returns the stems of the names that a word may be a form of."""
    return [word[: len(word) - cut] for cut in range(1 if word.isascii() else _LONGEST_ENDING + 1)]
