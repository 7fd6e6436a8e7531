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
            _stem(name): source
            for source, text in texts.items()
            for name in words_in(" ".join(e for e in _INNER_WORD.findall(text) if e[0].isupper()))
            if uses[name] == 1
        }

    def source_for(self, question: str) -> str | None:
        """Returns the passage with a name that is asked about, if there is just one."""
        stems = (
            word[: len(word) - cut]
            for word in words_in(question)
            for cut in range(1 if word.isascii() else _LONGEST_ENDING + 1)
        )
        found = {self._sources[each] for each in stems if each in self._sources}
        return found.pop() if len(found) == 1 else None


def _stem(name: str) -> str:
    return name if name.isascii() or len(name) < _SHORTEST_DECLINED else name[:-1]
