"""Finds the customer's name in one message."""

from collections.abc import Iterator
from functools import cached_property

from rapidfuzz import fuzz

from elo.domain.text.words import fold, split
from elo.extraction import languages
from elo.extraction.rules import lexicon
from elo.extraction.rules.base import Reading
from elo.extraction.rules.people.line import Line
from elo.extraction.rules.people.names import Look, capitalised, marks, uninflected
from elo.extraction.rules.spans import Span, is_denied, word_at

_MOST_WORDS = 4
_SHORTEST_RARE_NAME = 4
_RESPELLING = 60  # percent of likeness


class Search:
    """One message's words, looked through for a name."""

    def __init__(self, reading: Reading, field: str, excluded: frozenset[str]) -> None:
        self.line = Line(reading.message.text, excluded)
        self.text, self.words = self.line.text, self.line.words
        self.asked = reading.is_asked(field)
        self.current = fold(str(reading.current(field) or ""))
        self.corrects = (
            reading.just_changed(field) or bool(self.current)
        ) and lexicon.has_correction(self.text)
        self.retracts = bool(self.current) and lexicon.corrects(self.words)
        self.just_changed = reading.just_changed(field)

    def names(self) -> Iterator[Span[str]]:
        """Introduced names if there are any, else those that only their place gives away."""
        runs = [self._run(i) for i in range(len(self.words)) if self.line.look(i) > Look.NEVER]
        for is_name in (
            self._is_introduced,
            self._is_answer,
            self._is_signature,
            self._is_booked,
            self._is_relatives,
            self._is_put_right,
            self._adds_a_surname,
        ):
            spans = [self._span(run) for run in runs if is_name(run)]
            if any(not is_denied(span, self.text) for span in spans):
                later = [self._span(run) for run in runs if self._follows_correction(run)]
                yield from self._in_full(runs, spans) + later
                return

    def _in_full(self, runs: list[range], spans: list[Span[str]]) -> list[Span[str]]:
        """As in "it's Maureen, Maureen Kelly"."""
        longer = (self._span(run) for run in runs if len(run) > 1)
        own = {fold(each.value) for each in spans}
        fuller = [e for e in longer if e.start > spans[-1].end and own & set(fold(e.value).split())]
        return fuller[:1] or spans

    def in_two_parts(self) -> Span[str] | None:
        """As in "first name Dana, last name Marsh"."""
        if not lexicon.says(marks("last_labels"), self.text):
            return None
        places = [
            place for place, look in enumerate(self.line.looks) if place and look > Look.NEVER
        ]
        parts = [
            next((p for p in places if self._follows(label, range(p, p + 1))), None)
            for label in ("first_labels", "last_labels")
        ]
        if parts[0] is None and self.asked and self.line.look(0) >= Look.BOTH:
            parts[0] = 0  # "Tess, surname Moss"
        if parts[0] is None or parts[1] is None:
            return None
        words = sorted((self.words[parts[0]], self.words[parts[1]]), key=lambda word: word.start)
        name = f"{self.line.typed(parts[0])} {self.line.typed(parts[1])}"
        return Span(capitalised(name), words[0].start, words[1].end)

    def is_shaky(self, span: Span[str]) -> bool:
        """Whether one word that nothing introduces is put as a question, or is short and odd."""
        index = word_at(self.words, span.start)
        word, run = self.words[index], range(index, index + 1)
        if word.end < span.end or self._is_introduced(run) or self.line.touches_phone(run):
            return False
        is_odd = self.line.look(index) is Look.STRANGE and len(word.text) < _SHORTEST_RARE_NAME
        return (
            is_odd and self.line.typed(index).islower() and not span.value.isupper()
        ) or self.text[span.end :][:1] == "?"

    def bearing_out(self, name: str) -> Span[str] | None:
        wanted = [word.text for word in split(name)]
        for start in range(len(self.words) - len(wanted) + 1) if wanted else ():
            run = range(start, start + len(wanted))
            if all(
                w in lexicon.lemmas(self.words[i].text) for w, i in zip(wanted, run, strict=True)
            ):
                span = self._span(run)._replace(value=capitalised(name.strip()))
                if self._can_be_name(run) and not is_denied(span, self.text):
                    return span
        return None

    def _can_be_name(self, run: range) -> bool:
        looks = [self.line.look(index) for index in run]
        if len(run) > _MOST_WORDS or Look.NEVER in (looks[0], looks[-1]):
            return False
        if self._is_introduced(run) or self._is_answer(run):
            return True
        is_inflected = any("Name" in tags for tags in lexicon.grammemes(self.words[run.start].text))
        if looks[0] is Look.NAME or (is_inflected and self.line.is_capital(run.start)):
            return True
        expected = self.asked or lexicon.says(marks("naming") | marks("labels"), self.text)
        return expected and (
            looks[0] >= Look.STRANGE or (run.start > 0 and self.line.is_capital(run.start))
        )

    def _is_introduced(self, run: range) -> bool:
        look, capital = self.line.look(run.start), self.line.is_capital(run.start)
        ends = self.line.ends_phrase(run)
        if self._follows("naming", run) or self._is_labelled(run):
            return look > Look.ORDINARY or capital or ends
        if self.line.precedes("trailers", run) and self.line.opens_clause(run):
            return look >= Look.BOTH or (look is Look.STRANGE and capital)
        introduces = self._follows("introducing", run)
        can_point = self.asked or self.corrects or not self.current
        if not introduces and not (can_point and self._follows("pointing", run)):
            return False
        if self.line.is_full_name(run):
            return True
        if look is Look.STRANGE:
            return ends and (self.asked or (introduces and capital) or self._respells(run))
        if self.words[run.start].text in marks("seasonal") and not self.asked:
            return (introduces and (capital or ends)) or (
                capital and self.line.follows_greeting(run)
            )
        if look is Look.ORDINARY:
            return introduces and (capital or ends) and self.line.is_inflected_name(run.start)
        return look is Look.NAME or capital or ends

    def _is_answer(self, run: range) -> bool:
        look, word = self.line.look(run.start), self.words[run.start].text
        if self.line.touches_phone(run) and (
            self.line.opens_clause(run) or self.line.ends_phrase(run)
        ):
            is_likely = self.asked or self.line.is_capital(run.start)
            if (
                self.asked
                and self.line.is_capital(run.start)
                and self.line.is_family_name(run.start)
            ):
                return self.line.opens_clause(run) and self.line.ends_phrase(run)  # "Gill, 0161…"
            if look >= Look.BOTH or (look is Look.STRANGE and is_likely):
                return self.line.opens_clause(run) or word not in marks("seasonal")
        if not self.line.opens_clause(run):
            return False
        if not self.asked:
            is_sure = look is Look.NAME or (look is Look.BOTH and self.just_changed)
            is_sure = is_sure and word not in marks("seasonal")
            return self.corrects and self.line.ends_phrase(run) and (is_sure or self._respells(run))
        if self.line.is_inflected_name(run.start) or self.line.is_full_name(run):
            return self.line.ends_phrase(run) or look is Look.NAME
        if look is Look.ORDINARY:
            others = {other.text for other in self.words[: run.start] + self.words[run.stop :][:1]}
            is_alone = others <= marks("lead_ins") and self.line.is_capital(run.start)
            return is_alone and word in languages.word_list("family_names")
        is_question = self.text[self.words[run[-1]].end :][:1] == "?"
        if look is Look.STRANGE:
            return self.line.ends_phrase(run) and not is_question
        is_about_another = (
            self.text.rstrip().endswith("?")
            and self.words[-1].clause == self.words[run.start].clause
        )
        return self.line.ends_phrase(run) or (look is Look.NAME and not is_about_another)

    def _is_booked(self, run: range) -> bool:
        """Whose booking it is: "it's under Ada Moss", "Ada Moss has an appointment"."""
        is_word = self.line.look(run.start) is Look.ORDINARY and not self.line.is_capital(run.start)
        if is_word or (self.current and not self.asked):
            return False
        look, is_full = self.line.look(run.start), self.line.is_full_name(run)
        is_given = look >= Look.BOTH and self.words[run.start].text not in marks("seasonal")
        if self._follows("filed", run) and (self.asked or self._is_about_booking):
            is_odd = look is Look.STRANGE or (
                self.line.is_capital(run.start) and self.line.is_family_name(run.start)
            )
            return is_full or is_given or (is_odd and (len(run) > 1 or self.line.ends_phrase(run)))
        if self._follows("booked_for", run):
            is_name = look is Look.NAME or self.line.is_inflected_name(run.start)
            return is_full or (is_name and self.line.ends_phrase(run))
        if not is_full or self._follows("elsewhere", run) or self._follows("others", run):
            return False
        stands_apart = self.line.opens_clause(run) and self.line.ends_phrase(run)
        if len(run) == len(self.words) or (stands_apart and self.line.is_family_name(run[-1])):
            return is_given
        is_pointed_at = self._follows("for", run) and look > Look.ORDINARY
        return (is_given and is_pointed_at) or (
            self._is_about_booking and (is_given or is_pointed_at)
        )

    def _is_relatives(self, run: range) -> bool:
        """Of the one whom the visit is for: "for my daughter Emma", "запишите сына Мишу"."""
        if not self._follows("relatives", run):
            return False
        lead = run.start - 2
        while lead >= 0 and self.words[lead].text in marks("before_relatives"):
            lead -= 1
        look, is_capital = self.line.look(run.start), self.line.is_capital(run.start)
        is_name = look is Look.NAME or (
            is_capital and (look > Look.ORDINARY or self.line.is_inflected_name(run.start))
        )
        return is_name and lead >= 0 and self.words[lead].text in marks("on_behalf")

    def _is_put_right(self, run: range) -> bool:
        """A whole name that ends a message about the one that we have."""
        is_about_it = lexicon.says(marks("labels") | marks("last_labels"), self.text)
        is_whole = len(run) > 1 and self.line.look(run.start) >= Look.BOTH
        return bool(self.current) and is_about_it and is_whole and run.stop == len(self.words)

    def _adds_a_surname(self, run: range) -> bool:
        is_known = self.words[run.start].text == self.current and self.line.is_capital(run[-1])
        return is_known and len(run) > 1 and self.line.ends_phrase(run)

    @cached_property
    def _is_about_booking(self) -> bool:
        return lexicon.says(marks("bookings"), self.text)

    def _is_signature(self, run: range) -> bool:
        if self.current or run.stop < len(self.words) or not run.start:
            return False
        gap = self.text[self.words[run.start - 1].end : self.words[run.start].start]
        closes = lexicon.stands_at(marks("closings"), self.words, run.start - 1)
        look = self.line.look(run.start)
        if closes and look is Look.STRANGE:
            return self.line.is_capital(run.start)
        stands_apart = gap.strip(" .!?")[:1] in ("\n", "-", "–", "—") and gap != "-"
        return look >= Look.BOTH and bool(
            closes or (stands_apart and self.line.is_capital(run.start))
        )

    def _follows_correction(self, run: range) -> bool:
        before = self.words[max(run.start - 2, 0) : run.start]
        is_name = self.line.look(run.start) >= Look.BOTH and self.line.ends_phrase(run)
        return is_name and lexicon.corrects(before)

    def _run(self, start: int) -> range:
        """A first word and the family name, patronymic or initial that go with it."""
        stop = start + 1
        for index in range(start + 1, min(start + _MOST_WORDS, len(self.words))):
            gap = self.text[self.words[index - 1].end : self.words[index].start]
            if gap.strip(" ") not in ("", "-"):
                break
            if self._continues(index, start) or (gap == "-" and self.words[index].text.isalpha()):
                stop = index + 1
            elif self.words[index].text not in marks("particles"):
                break
        return range(start, stop)

    def _continues(self, index: int, start: int) -> bool:
        look, word = self.line.look(index), self.words[index].text
        is_last = self.line.ends_phrase(range(index, index + 1))
        if look is Look.NEVER:  # an initial, or the "Price" of "Hannah Price"
            is_surname = self.asked and index == start + 1 and self.line.is_family_name(index)
            return is_last and (is_surname or (len(word) == 1 and self.line.is_capital(index)))
        if look is Look.NAME or (
            self.line.is_capital(index) and not self.line.typed(index).isupper()
        ):
            return True
        if look > Look.ORDINARY or self.line.is_family_name(index):
            return is_last
        clause = [each for each in self.words if each.clause == self.words[start].clause]
        is_whole_answer = self.asked and len(clause) == 2 and self.line.look(start) >= Look.BOTH
        is_plain = not lexicon.grammemes(word) and not word.endswith(tuple(marks("never_endings")))
        return is_whole_answer and is_plain

    def _span(self, run: range) -> Span[str]:
        first, last = self.words[run.start], self.words[run[-1]]
        name = self.text[first.start : last.end].rstrip("*")
        # "на Александра" is a man's name, though a woman's is spelled the same.
        words = uninflected(name.split(), "accs") if self._follows("accusative", run) else None
        if not words and self.line.is_inflected_name(run.start):
            words = uninflected(name.split(), None)
        name = " ".join(words or [name])
        return Span(capitalised(name), first.start, last.end)

    def _respells(self, run: range) -> bool:
        likeness = fuzz.ratio(self.words[run.start].text, self.current.partition(" ")[0])
        return (
            self.corrects and self.line.look(run.start) > Look.ORDINARY and likeness >= _RESPELLING
        )

    def _follows(self, kind: str, run: range) -> bool:
        """Whether a cue stands just before, "actually" or "просто" aside."""
        index = run.start - 1
        while index >= max(run.start - 3, 0):
            if length := lexicon.stands_at(marks(kind), self.words, index):
                owner = self.words[index - length].text if index >= length else ""
                together = self.words[index].clause == self.words[run.start].clause
                is_for_another = owner in marks("others") and not (self.asked or self.retracts)
                return (together or kind == "naming") and not is_for_another
            if self.words[index].text not in marks("asides"):
                break
            index -= 1
        return False

    def _is_labelled(self, run: range) -> bool:
        is_likely = self.line.look(run.start) > Look.ORDINARY
        return is_likely and self._follows("labels", run)
