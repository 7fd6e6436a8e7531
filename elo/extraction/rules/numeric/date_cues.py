"""The words that say whether a date is a start or an end."""

from collections.abc import Sequence
from typing import Literal

from elo.extraction.rules.numeric.sentence import Sentence

Role = Literal["start", "end"]

MENTIONS = ("date", "period", "either", "span")
REACH = 8


class Cues:
    def __init__(
        self, sentence: Sentence, start_words: Sequence[str], end_words: Sequence[str]
    ) -> None:
        self.sentence = sentence
        self.roles: dict[int, Role] = {
            **dict.fromkeys(sentence.places("start_cue"), "start"),
            **dict.fromkeys(sentence.places("end_cue"), "end"),
            **dict.fromkeys(sentence.marked(start_words), "start"),
            **dict.fromkeys(sentence.marked(end_words), "end"),
        }
        dates = sentence.places("date")
        # "April 2 out, April 9 back"
        self._all_follow = len(dates) > 1 and all(self._is_word(place + 1) for place in dates)

    def role_at(self, place: int, *, has_start: bool, reach: int = REACH) -> Role | None:
        if self._all_follow and self._is_word(place + 1):
            return self.roles[place + 1]
        for before in self.lead(place, reach):
            if "faint_end_cue" in self.sentence[before] and has_start:
                return "end"
            # A preposition governs only the next word: "from Boston on the 5th".
            if self._is_word(before) or (before == place - 1 and before in self.roles):
                return "end" if self._is_way_back(before) else self.roles[before]
        return self._following(place)

    def lead(self, place: int, reach: int = REACH) -> Sequence[int]:
        """The places between a mention and the one before it, nearest first."""
        return self.sentence.before(place, reach, *MENTIONS)

    def leads_with(self, place: int, tag: str, reach: int = REACH) -> bool:
        return any(tag in self.sentence[before] for before in self.lead(place, reach))

    def _is_word(self, place: int) -> bool:
        return place in self.roles and not self.sentence[place].has("since", "through")

    def _is_way_back(self, place: int) -> bool:
        """As in "the return leaves on the 9th"."""
        lead = self.sentence.before(place, 2, "comma", "and", *MENTIONS)
        return any(self._is_word(before) and self.roles[before] == "end" for before in lead)

    def _following(self, place: int) -> Role | None:
        """As in "on the 3rd I plan to return", unless the cue has a date of its own to lead."""
        sentence = self.sentence
        if any(
            sentence[after].has(*MENTIONS, "day") for after in sentence.after(place, REACH, "comma")
        ):
            return None
        following = sentence.after(place, 4, "comma", "and")
        return next((self.roles[after] for after in following if self._is_word(after)), None)
