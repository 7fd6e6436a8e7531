"""What stands around a value in a message, for the rules that read the number grammar."""

from collections.abc import Iterable, Sequence

from elo.domain.text.words import find, split
from elo.extraction.rules.base import Reading
from elo.extraction.rules.grammar import parse
from elo.extraction.rules.grammar.lengths import COUNTED
from elo.extraction.rules.grammar.tokens import Token, at, scan
from elo.extraction.rules.lexicon import has_correction, is_denied

GLUE = ("filler", "about", "stop", "comma", "mark", "a", "the", "for", "through", "and", "move")
_CORRECTION_REACH = 10
_LONGEST_QUERY = _LONGEST_CLAUSE = 12  # in tokens
_VALUES = ("amount", "date", "period", "either", "clock", "limit", "span", "code")


class Sentence:
    """A parsed message, with the questions that those rules ask of it."""

    def __init__(self, reading: Reading, tokens: tuple[Token, ...] | None = None) -> None:
        self.reading = reading
        self.text = reading.message.text
        self.tokens = tokens or parse(reading.message)
        self._words = split(self.text)
        self._word_at = {word.start: index for index, word in enumerate(self._words)}

    def __getitem__(self, index: int) -> Token:
        return at(self.tokens, index)

    def places(self, *tags: str) -> list[int]:
        return [index for index, token in enumerate(self.tokens) if token.has(*tags)]

    def quote(self, first: int, last: int | None = None) -> str:
        return self.text[self[first].start : self[first if last is None else last].end]

    def parts(self, index: int) -> list[Token]:
        """The words that a value was joined from."""
        return scan(self.quote(index))

    def is_denied(self, index: int) -> bool:
        start = self[index].start
        word = self._word_at.get(start, self._word_at.get(start + 1))  # past a sign such as $
        return word is not None and is_denied(self._words, word)

    def marked(self, phrases: Iterable[str]) -> set[int]:
        """The tokens in which any of a tenant's phrases stands."""
        words = [self._words[index] for place in find(phrases, self._words) for index in place]
        letters = {position for word in words for position in (word.start, word.end - 1)}
        return {
            index
            for index, token in enumerate(self.tokens)
            if token.start in letters or token.end - 1 in letters
        }

    def before(self, index: int, reach: int, *stops: str) -> Sequence[int]:
        """The places before `index`, nearest first, up to the sentence's start or a stop."""
        return self._walk(range(index - 1, index - 1 - reach, -1), stops)

    def after(self, index: int, reach: int, *stops: str) -> Sequence[int]:
        return self._walk(range(index + 1, index + 1 + reach), stops)

    def clause(self, index: int, *stops: str) -> range:
        """The places around `index`, itself among them, between commas or other stops."""
        before = self.before(index, _LONGEST_CLAUSE, "comma", *stops)
        after = self.after(index, _LONGEST_CLAUSE, "comma", *stops)
        return range(index - len(before), index + len(after) + 1)

    def _walk(self, places: range, stops: Sequence[str]) -> Sequence[int]:
        for count, place in enumerate(places):
            if self[place].has("stop", *stops):
                return places[:count]
        return places

    def stands_alone(self, index: int) -> bool:
        """Whether a number is no part of a name ("iphone 12") and counts nothing ("2 bags")."""
        before, after = self[index - 1], self[index + 1]
        is_named = "word" in before and before.end == self[index].start
        counts = after.has("word", "month", *COUNTED) and "zone" not in after
        is_named |= (
            after.start == self[index].end and after.text.isalpha() and "filler" not in after
        )
        return not (is_named or counts or before.has("month", "aged"))

    def is_bare(self, index: int) -> bool:
        """Whether a number's clause holds nothing else of substance."""
        around = (
            *self.before(index, 3, "comma", *_VALUES),
            *self.after(index, 1, "comma", *_VALUES),
        )
        return all(self[place].has(*GLUE, "number", "dash") for place in around)

    def corrects(self, field: str) -> bool:
        return self.reading.just_changed(field) and has_correction(self.text)

    def corrects_between(self, earlier: int, later: int) -> bool:
        since = self[max(earlier, later - _CORRECTION_REACH)].end
        return has_correction(self.text[since : self[later].start])

    def is_in_query(self, index: int) -> bool:
        """Whether its sentence opens as a question about something: "why is it $900?"."""
        opening = self.before(index, _LONGEST_QUERY)[-2:]
        is_whole = bool(opening) and "stop" in self[opening[-1] - 1]
        is_linked = len(opening) == 2 and self[opening[-1]].has("and", "filler")
        return is_whole and any("query" in self[place] for place in opening[-1 - is_linked :])

    def is_checking(self, index: int) -> bool:
        """As in "is this for one passenger?", which asks about an offer and tells nothing."""
        return any("checking" in self[place] for place in self.before(index, 6))
