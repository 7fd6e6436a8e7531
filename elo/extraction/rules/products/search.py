"""Finds a catalogue's brands and models in one message."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from elo.domain.text.words import split
from elo.extraction import languages
from elo.extraction.rules import lexicon
from elo.extraction.rules.products.index import Index, Item, key_of
from elo.extraction.rules.spans import Span, is_denied, word_at

Items = tuple[Item, ...]  # several when the words fit more than one

_CODE = re.compile(r"[a-z]{1,2}\d{1,4}[a-z]?\b", re.IGNORECASE)
_GOES_ON = re.compile(r"[:/.,-]\d|\s?[%$€₽]")
_PHONE_NUMBER = re.compile(r"\d[ (-]{1,2}\d{3}[ )-]{0,2}\d")
_WENT_BEFORE = re.compile(r"(?:\d[ :/.)-]{1,2}|[$€+])$")
_BEFORE_NUMBER = re.compile(r"\D*")
_FILLER_REACH = 4
_SHORT_MESSAGE = 12  # atoms
_SHORTEST_OWN_NAME = 3


class Setting(NamedTuple):
    """What the dialog so far says about the product."""

    known: Item
    asked: bool
    just_changed: bool
    has_other_numbers: bool = True  # something else was asked, or a number was just given for it


class Search:
    def __init__(
        self,
        names: Index,
        text: str,
        setting: Setting,
        ordinary: Collection[str],
        likeliest: Sequence[str],
    ) -> None:
        self.names, self.text, self.setting = names, text, setting
        self.ordinary, self.likeliest = ordinary, likeliest
        self.atoms = names.atoms(text)
        self.corrects = lexicon.has_correction(text)
        numbers = {atom.text for atom in self.atoms if atom.text.isdigit()}
        self._repeats_number = not numbers.isdisjoint(setting.known.model.split())  # "not 13, 14"
        self._last = setting.known  # what a bare "14" or "pro" refers to
        self._line = ""  # the key of the brand or line last named, which stopped at:
        self._named_until = -1
        self._has_model = False
        self.guessed: set[int] = set()  # where mentions start whose brand is a guess
        self.cut_short: set[int] = set()  # and those that leave a part of the model unread

    def mentions(self) -> Iterator[Span[Items]]:
        index = 0
        while index < len(self.atoms):
            items, stop = self._at(index) if self._starts_word(index) else ((), index)
            if items:
                span = Span(items, self.atoms[index].start, self.atoms[stop - 1].end)
                if items[0].model or not is_denied(span, self.text):
                    self._remember(items[0], index, stop)
                if any(map(self.names.is_typo, self.atoms[index:stop])):
                    self.guessed.add(span.start)
                if items[0].model and self._goes_on(items[0], stop):
                    self.cut_short.add(span.start)
                yield span
            index = max(stop, index + 1)

    def _goes_on(self, item: Item, stop: int) -> bool:
        """As in "iphone 14 ultra" and "iphone 13 or 14"."""
        if not self._has_next(stop):
            return False
        if self._suffix_follows(stop):
            return not self._is_conjunction(stop) and self._closes(stop + 1)
        stop += self.atoms[stop].text in _marks("alternatives") and self._has_next(stop + 1)
        rivals = self.names.short.get(self.atoms[stop].text, ())
        is_rival = any(rival.brand == item.brand and rival != item for rival in rivals)
        return is_rival and not self._is_amount(stop + 1) and self._closes(stop + 1)

    def _remember(self, item: Item, start: int, stop: int) -> None:
        if item.model or item.brand != self._last.brand:
            self._last = item
        self._has_model |= bool(item.model)
        if not item.model:
            keys = (key for key, _ in self.names.readings(self.atoms, start))
            self._line = next((key for key in keys if key in self.names.makers), "")
            self._named_until = stop

    def _at(self, index: int) -> tuple[Items, int]:
        readings = self._readings(index)
        for key, stop in readings:
            if key in self.names.full and not self._is_amount(stop):
                return self._suffixed((self.names.full[key],), stop)
        for key, stop in readings:
            if key in self.names.makers and self._is_maker(key, index, stop):
                return (Item(self.names.makers[key]),), stop
        for find in (
            self._in_named_line,
            self._suffix_first,
            self._short,
            self._suffix_alone,
            self._unlisted,
        ):
            items, stop = find(index)
            if items:
                return items, stop
        return (), index

    def _readings(self, index: int, stem: str = "") -> list[tuple[str, int]]:
        readings = self.names.readings(self.atoms, index, stem)
        return [(key, stop) for key, stop in readings if self._can_stop(index, stop)]

    def _can_stop(self, start: int, stop: int) -> bool:
        """Not in the middle of a code, nor after the "a" of "pixel 7 a week ago"."""
        if not self._has_next(stop) or self._suffix_follows(stop):
            return True
        last = self.atoms[stop - 1]
        if not self._starts_word(stop):
            return len(last.text) > 3 and not last.text.isdigit()
        is_loose_letter = (
            len(last.text) == 1 and last.text.isalpha() and self._starts_word(stop - 1)
        )
        return not (is_loose_letter and stop - start > 1 and self.atoms[stop - 2].text.isdigit())

    def _is_maker(self, key: str, start: int, stop: int) -> bool:
        if key not in self.ordinary:
            return True
        follows = [k for k, _ in self._readings(stop)] if self._has_next(stop) else []
        brand = self.names.makers[key]
        if any(item.brand == brand for k in follows for item in self.names.short.get(k, ())):
            return True
        if any(self.names.makers.get(k) == brand for k in follows):
            return True
        stands_alone = self._opens(start) and self._closes(stop)
        is_expected = self.setting.asked or self.corrects
        return self._is_owned(start) or (stands_alone and is_expected)

    def _in_named_line(self, index: int) -> tuple[Items, int]:
        """ "iphone, it's the 12", or a "22" that corrects a Galaxy S21."""
        stems = [self._line] if self._follows_name(index) else []
        if self._last.model and self._is_bare(index):
            stem = key_of(_BEFORE_NUMBER.findall(self._last.model)[0])
            stems += [stem, key_of(self._last.brand) + stem]
        for stem in stems:
            for key, stop in self._readings(index, stem):
                if key in self.names.full and not self._is_amount(stop):
                    return self._suffixed((self.names.full[key],), stop)
        return (), index

    def _suffix_first(self, index: int) -> tuple[Items, int]:
        """The "pro max 14" of "iphone pro max 14"."""
        if index != self._named_until or not self._suffix_follows(index):
            return (), index
        _, number = self._suffixed((self._last,), index)
        for key, stop in self._readings(number, self._line) if self._has_next(number) else ():
            if key in self.names.full and not self._is_amount(stop):
                return self._suffixed((self.names.full[key],), index)[0], stop
        return (), index

    def _short(self, index: int) -> tuple[Items, int]:
        """A model without its brand or line: "a54", "14 pro", "camry", "12 айфон"."""
        for key, stop in self._readings(index):
            if key not in self.names.short or self._is_amount(stop) or self._is_article(index):
                continue
            items, end = self._suffixed(tuple(self.names.short[key]), stop)
            if named := self._named_after(index, items, end):
                return named, end
            own = tuple(item for item in items if item.brand == self._last.brand)
            is_telling = self._is_telling(key, index, stop, has_suffix=end > stop)
            if own and (is_telling or self._follows_name(index) or self._is_bare(index)):
                return own, end
            is_answer = self.setting.asked and not self._last.brand and not key.isdigit()
            is_answer = is_answer and self._opens(index) and self._closes(end)
            if (is_telling and not (self._last.brand and key.isdigit())) or is_answer:
                usual = [item for brand in self.likeliest for item in items if item.brand == brand]
                if len({item.brand for item in items}) > 1:
                    self.guessed.add(self.atoms[index].start)
                return tuple(usual[:1]) or (() if key.isdigit() else items), end
        return (), index

    def _is_article(self, index: int) -> bool:
        """Whether the "a" of "it's a 14" is a word, and not the letter of the model A14."""
        is_apart = self._has_next(index + 1) and self._starts_word(index + 1)
        if not is_apart or self.atoms[index].text not in _marks("fillers"):
            return False
        if self._last.model:
            series = _BEFORE_NUMBER.findall(self._last.model)[0].split()[-1:]
            return not any(key_of(name) in self.atoms[index].keys for name in series)
        others = self.names.short.get(self.atoms[index + 1].text, ())
        return any(self._last.brand in ("", item.brand) for item in others)

    def _named_after(self, start: int, items: Items, stop: int) -> Items:
        if not self._has_next(stop) or self._is_quantity(start):
            return ()
        for key, _ in self._readings(stop):
            named = (item for item in items if item.brand == self.names.makers.get(key))
            if own := [
                i for i in named if key == key_of(i.brand) or key_of(i.model).startswith(key)
            ]:
                is_plural = self.atoms[stop].text.endswith(tuple(_marks("plural_endings")))
                return () if is_plural and self.atoms[start].text.isdigit() else (own[0],)
        return ()

    def _suffix_alone(self, index: int) -> tuple[Items, int]:
        """ "actually it's the pro max" keeps the number that is known."""
        if not self._last.model or not self._opens(index):
            return (), index
        items, stop = self._suffixed((self.names.base_of(self._last),), index)
        is_name = lexicon.is_name(self.atoms[index].text) and stop == index + 1
        if stop == index or is_name or not self._closes(stop):
            return (), index
        return items, stop

    def _unlisted(self, index: int) -> tuple[Items, int]:
        """A code that the catalogue lacks, straight after its brand or as the answer."""
        code = _CODE.match(self.text, self.atoms[index].start)
        is_answer = self.setting.asked and self._opens(index) and not self._has_model
        if not code or not self._last.brand or not (index == self._named_until or is_answer):
            return (), index
        stop = index + sum(atom.end <= code.end() for atom in self.atoms[index : index + 3])
        return self._suffixed((Item(self._last.brand, code[0].upper()),), stop)

    def _suffixed(self, items: Items, index: int) -> tuple[Items, int]:
        """With the longest suffix at `index`, those of the items whose brand has it."""
        follows = index < len(self.atoms) and not self._is_conjunction(index)
        for key, stop in self.names.readings(self.atoms, index) if follows else ():
            if fitting := tuple(
                Item(item.brand, f"{item.model} {self.names.suffixes[item.brand][key]}")
                for item in items
                if key in self.names.suffixes.get(item.brand, ())
            ):
                return fitting, stop
        return items, index

    def _is_telling(self, key: str, start: int, stop: int, has_suffix: bool) -> bool:
        """Whether these words can only be a model, whatever was asked."""
        if key.isdigit():
            return has_suffix and not self._is_quantity(start)
        letters = key.rstrip("0123456789")
        typed = "".join(atom.text for atom in self.atoms[start:stop])
        common = languages.word_list("words")
        is_word = key in self.ordinary or letters in common or typed in common
        if key.isalpha():
            is_long = len(key) >= _SHORTEST_OWN_NAME or has_suffix or self._is_owned(start)
            return is_long and not is_word and not lexicon.is_name(typed)
        is_glued = not any(map(self._starts_word, range(start + 1, stop)))
        is_own_name = letters.isalpha() and len(letters) >= _SHORTEST_OWN_NAME and not is_word
        return has_suffix or is_own_name or (is_glued and not key[0].isdigit())

    def _is_bare(self, index: int) -> bool:
        """Whether a lone number here answers the question or corrects the model."""
        if not self._opens(index) or self._is_quantity(index):
            return False
        if self._has_model:
            return self.corrects
        is_retold = self.setting.just_changed or self._repeats_number or self._is_owned(index)
        is_all = all(
            a.text in _marks("fillers") or a.start == self.atoms[index].start
            for a in self.atoms[:_SHORT_MESSAGE]
        )
        is_retold |= is_all and not self.setting.has_other_numbers
        is_mine = self._is_owned(index) and is_all and not self.setting.has_other_numbers
        return self.setting.asked or is_mine or (self.corrects and is_retold)

    def _follows_name(self, index: int) -> bool:
        if not 0 <= self._named_until <= index <= self._named_until + _FILLER_REACH:
            return False
        return all(atom.text in _marks("fillers") for atom in self.atoms[self._named_until : index])

    def _is_amount(self, stop: int) -> bool:
        """Whether a number that stops here goes on into a time, a sum or a phone number."""
        last = self.atoms[stop - 1]
        has_unit = self._has_next(stop) and self.atoms[stop].text in _marks("units")
        goes_on = _GOES_ON.match(self.text, last.end) or _PHONE_NUMBER.match(self.text, last.start)
        return last.text.isdigit() and bool(has_unit or goes_on)

    def _is_quantity(self, index: int) -> bool:
        start = self.atoms[index].start
        if _WENT_BEFORE.search(self.text[max(start - 3, 0) : start]):
            return True
        return index > 0 and self.atoms[index - 1].text in _marks("before_amounts")

    def _is_conjunction(self, index: int) -> bool:
        is_apart = index > 0 and not self._has_next(index) and self.atoms[index].start > 0
        following = self.atoms[index + 1].text if self._has_next(index + 1) else ""
        is_plus = "plus" in self.atoms[index].keys and following in _marks("after_plus")
        return is_plus or (is_apart and self._has_next(index + 1) and not self._closes(index + 2))

    def _is_owned(self, index: int) -> bool:
        words = split(self.text)
        before = word_at(words, self.atoms[index].start) - 1
        ends = range(before, max(before - 1 - (words[before].text in _marks("articles")), -1), -1)
        return any(lexicon.stands_at(_marks("owning"), words, end) for end in ends)

    def _suffix_follows(self, index: int) -> bool:
        readings = self.names.readings(self.atoms, index)
        return any(key in self.names.any_suffix for key, _ in readings)

    def _starts_word(self, index: int) -> bool:
        if index == 0 or self.atoms[index - 1].end < self.atoms[index].start:
            return True
        return index == self._named_until

    def _has_next(self, index: int) -> bool:
        return index < len(self.atoms) and self.atoms[index].clause == self.atoms[index - 1].clause

    def _opens(self, index: int) -> bool:
        return (
            not index
            or not self._has_next(index)
            or self.atoms[index - 1].text in _marks("fillers")
        )

    def _closes(self, stop: int) -> bool:
        return not self._has_next(stop) or self.atoms[stop].text in _marks("fillers")


def _marks(kind: str) -> frozenset[str]:
    return lexicon.listed("product", kind)
