"""`use: vocabulary`: one of a field's listed values, known by the phrases that speak of it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import chain, pairwise
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BeforeValidator, Field, model_validator

from elo.domain.catalog.context_types import ContextType, FieldDetails
from elo.domain.facts.clauses import Mention
from elo.domain.facts.entities import Doubt, Found, Unsure
from elo.domain.text.templates import in_language
from elo.domain.text.words import Word, as_phrase, split
from elo.domain.values import Value
from elo.extraction.rules import lexicon
from elo.extraction.rules.base import Findings, Reading, Rule
from elo.extraction.rules.options import Spelling, Spellings, spelled, typed
from elo.extraction.rules.partial_names import partial_phrases
from elo.extraction.rules.phrases import Match, Phrases, words_of
from elo.extraction.rules.qualifiers import qualifiers

_SOUND_REACH = 4


class Evidence(Value):
    says: Spellings = Field((), description="Phrases that name this value.")
    hints: Spellings = Field((), description="Phrases that count unless another value is named.")
    causes: Spellings = Field((), description="Phrases that outweigh every other value.")
    when_asked: Spellings = Field((), description="Phrases that count only as an answer.")
    names: Spellings = Field((), description="Names that count in part too, or in kindred words.")


def _as_evidence(entry: object) -> object:
    return entry if isinstance(entry, dict | Evidence) else {"says": entry or ()}


_Evidence = Annotated[
    Evidence, BeforeValidator(_as_evidence, json_schema_input_type=Evidence | list[str])
]


class _Weight(IntEnum):
    CUE = 0
    IGNORED = 1
    ANSWER = 2
    PART = 3  # of a name, which may mean another thing
    HINT = 4
    NAMED = 5
    CAUSE = 6


class _Sense(NamedTuple):
    value: str
    weight: _Weight


_Match = Match[_Sense]


class Vocabulary(Rule):
    field: str = Field("value", description="The field to fill.")
    values: dict[Spelling, _Evidence] = Field(
        min_length=1, description="Each value with its phrases."
    )
    many: bool = Field(False, description="Store a list of all the values mentioned.")
    several: Literal["ask", "first", "apart"] = Field(
        "ask", description="What to do when two values are named with equal weight."
    )
    symptoms: bool = Field(False, description='The values are faults: "X is fine" rules X out.')
    exact: bool = Field(False, description='An unknown word makes one unsure: "ear cleaning".')
    terms: dict[str, Spellings] = Field({}, description="Named lists, used in phrases as `$name`.")
    ignore: Spellings = Field((), description="Phrases whose words are evidence of nothing.")
    cues: Spellings = Field((), description="Phrases that make a message worth a model call.")

    @model_validator(mode="after")
    def _phrases_compile(self) -> Self:
        Phrases(self._tagged(), self.terms)
        return self

    @property
    def fills(self) -> tuple[str, ...]:
        return (self.field,)

    def read(self, reading: Reading) -> Findings:
        affirmed, denied = self._evidence(reading)
        if not affirmed and "false" in self.values:
            refusals = [match for match in denied if match.tag.value == "true"]
            return {self.field: Found(value=False, words=refusals[0].words)} if refusals else {}
        if not affirmed:
            return {}
        if self.many:
            return {self.field: self._all_of(reading, affirmed, denied)}
        best = _strongest(affirmed, words_of(reading.message.text))
        if self._keeps_current(reading, best[0], denied):
            return {}
        if self.several == "apart":  # only values that the same words name are rivals
            best = [match for match in best if match.parts == best[0].parts]
        if len(best) > 1 and self.several != "first":
            options = tuple(self._name(reading, match.tag.value) for match in best)
            return {self.field: Doubt(reason="ambiguous", words=best[0].words, options=options)}
        is_in_part = best[0].tag.weight is _Weight.PART and not reading.is_asked(self.field)
        kind = (
            Unsure if is_in_part or (self.exact and self._is_qualified(reading, best[0])) else Found
        )
        return {self.field: kind(value=self._typed(reading, best[0]), words=best[0].words)}

    def mentions(self, reading: Reading) -> Iterator[Mention]:
        """Every value that the message names, whether or not it is wanted.

        One is unsure if it is only hinted at, or its words name several, or it is a symptom.
        """
        affirmed, denied = self._evidence(reading)
        words = words_of(reading.message.text)
        every = [match for match in (*affirmed, *denied) if match.parts]
        reached = 0
        for match in sorted(every, key=lambda each: (each.start, -each.stop, -each.tag.weight)):
            if match.start < reached:
                continue
            rivals = [*dict.fromkeys(e.tag.value for e in every if e.parts == match.parts)]
            is_plain = match.tag.weight >= _Weight.NAMED and len(rivals) == 1 and not self.symptoms
            reached = match.stop
            is_whole = self.symptoms or not _says_more(match, words)
            yield Mention(
                kind="service",
                start=words[match.start].start,
                end=words[(match.stop if is_whole else match.parts[0].stop) - 1].end,
                code=match.tag.value,
                rivals=tuple(rivals) if rivals[1:] else (),
                stance="wanted" if match in affirmed else "refused",
                is_sure=is_plain and not (self.exact and self._is_qualified(reading, match)),
            )

    def vet(self, reading: Reading, field: str, value: Any, quote: str | None) -> Found | None:
        known = {name.casefold(): name for name in self.values}
        offered = value if self.many and isinstance(value, list) else [value]
        names = [known.get(str(spelled(entry)).strip().casefold(), "") for entry in offered]
        if not names or not all(name and self._bears_out(reading, name, quote) for name in names):
            return None
        values = [typed(reading.context_type, field, name) for name in dict.fromkeys(names)]
        words = quote or reading.message.text
        return Found(value=values if self.many else values[0], words=words, by="model")

    def may_hold(self, reading: Reading) -> bool:
        return any(match.tag.weight is _Weight.CUE for match in self._matches(reading))

    def _tagged(self) -> Iterator[tuple[str, _Sense]]:
        yield from ((phrase, _Sense("", _Weight.CUE)) for phrase in self.cues)
        yield from ((phrase, _Sense("", _Weight.IGNORED)) for phrase in self.ignore)
        for value, evidence in self.values.items():
            for weight, phrases in (
                (_Weight.ANSWER, evidence.when_asked),
                (_Weight.HINT, evidence.hints),
                (_Weight.NAMED, evidence.says),
                (_Weight.CAUSE, evidence.causes),
            ):
                yield from ((phrase, _Sense(value, weight)) for phrase in phrases)
        names = {value: each.names for value, each in self.values.items() if each.names}
        idioms = sorted(lexicon.listed("prices", "idioms")) if names else ()
        yield from ((phrase, _Sense("", _Weight.IGNORED)) for phrase in idioms)
        said = {phrase: value for value, each in self.values.items() for phrase in each.says}
        taken = said | dict.fromkeys(self.ignore)
        for phrase, value, is_sure in partial_phrases(names, taken) if names else ():
            yield phrase, _Sense(value, _Weight.NAMED if is_sure else _Weight.PART)

    def _compiled(self, context_type: ContextType) -> Phrases[_Sense]:
        """A value's code and names are answers too, so that an offered option can be typed back."""
        names = context_type.fields.get(self.field, FieldDetails()).names
        answers = [
            (f"^{as_phrase(name)}$", _Sense(value, _Weight.ANSWER))
            for value in self.values
            for name in (value, *names.get(value, {}).values())
            if split(name)
        ]
        return Phrases([*self._tagged(), *answers], self.terms)

    def _phrases(self, reading: Reading) -> Phrases[_Sense]:
        context_type = reading.context_type
        return context_type.built_once("phrases", lambda: self._compiled(context_type))

    def _matches(self, reading: Reading) -> list[_Match]:
        phrases, text = self._phrases(reading), reading.message.text
        return phrases.find(text, is_answer=self.exact and reading.is_asked(self.field))

    def _evidence(self, reading: Reading) -> tuple[list[_Match], list[_Match]]:
        """What the message affirms, and what it denies."""
        if not (heard := self._matches(reading)):
            return [], []
        words = words_of(reading.message.text)
        retracts = reading.just_changed(self.field)
        answers = reading.is_asked(self.field) or (retracts and lexicon.corrects(words))
        unheard = {_Weight.CUE} if answers else {_Weight.CUE, _Weight.ANSWER}
        matches = [match for match in heard if match.tag.weight not in unheard]
        if not reading.is_asked(self.field):  # the "no" of "no wait" is not an answer
            matches = [m for m in matches if m.tag != ("false", _Weight.ANSWER)]
        matches = [match for match in _uncovered(matches) if match.tag.value]
        if self.exact:
            matches = _fullest(matches, str(spelled(reading.current(self.field))))
        denied = [
            match
            for match in matches
            if any(_is_denied(words, part.start, retracts) for part in match.parts)
            or (self.symptoms and _is_called_sound(match, words))
        ]
        void = {(match.tag.value, part.start) for match in denied for part in match.parts}
        affirmed = [
            match
            for match in matches
            if not any((match.tag.value, part.start) in void for part in match.parts)
        ]
        return affirmed, denied

    def _is_qualified(self, reading: Reading, match: _Match) -> bool:
        """By a word that no value has, and that may make another thing of it."""
        phrases = self._phrases(reading)
        beside = qualifiers(words_of(reading.message.text), range(match.start, match.stop))
        return bool(match.parts) and not all(map(phrases.has_word, beside))

    def _keeps_current(self, reading: Reading, best: _Match, denied: Sequence[_Match]) -> bool:
        """A passing mention, an "also" or a known cause's symptom leaves a stored value alone."""
        current, text = str(spelled(reading.current(self.field))), reading.message.text
        if current not in self.values or current == best.tag.value:
            return False
        if reading.context_type.lasts == "turn" or reading.is_asked(self.field):
            return False
        if lexicon.corrects(split(text)) or any(match.tag.value == current for match in denied):
            return False
        if best.tag.weight is _Weight.PART:
            return True
        needed = _Weight.CAUSE if self.values[current].causes else _Weight.NAMED
        is_weak = best.tag.weight < needed and not reading.is_invited(self.field)
        return is_weak or lexicon.adds(lexicon.listed("vocabulary", "additions"), text)

    def _all_of(
        self, reading: Reading, affirmed: Sequence[_Match], denied: Sequence[_Match]
    ) -> Found:
        """Adds to the stored list, unless the customer is answering afresh or correcting it."""
        text = reading.message.text
        afresh = reading.is_asked(self.field) or lexicon.corrects(split(text))
        adds = not afresh or lexicon.adds(lexicon.listed("vocabulary", "additions"), text)
        dropped = [self._typed(reading, match) for match in denied]
        kept = [v for v in reading.current(self.field) or () if adds and v not in dropped]
        values = dict.fromkeys([*kept, *(self._typed(reading, match) for match in affirmed)])
        words = ", ".join(dict.fromkeys(match.words for match in affirmed))
        return Found(value=list(values), words=words)

    def _bears_out(self, reading: Reading, value: str, quote: str | None) -> bool:
        affirmed, denied = self._evidence(reading)
        if any(match.tag.value == value for match in affirmed):
            return True
        if denied and value == "false":
            return True
        if any(match.tag.value == value for match in denied):
            return False
        if not self.many and any(match.tag.weight >= _Weight.NAMED for match in affirmed):
            return False
        if reading.context_type.lasts == "turn":
            return bool(quote)
        asked = reading.is_asked(self.field)
        evidence = quote or (reading.message.text if asked else "")
        on_topic = asked or not self.cues or self.may_hold(reading)
        return on_topic and any(_is_telling(word.text) for word in split(evidence))

    def _typed(self, reading: Reading, match: _Match) -> Any:
        return typed(reading.context_type, self.field, match.tag.value)

    def _name(self, reading: Reading, value: str) -> str:
        names = reading.context_type.fields.get(self.field, FieldDetails()).names
        return in_language(names[value], reading.message.language) if value in names else value


def _uncovered(matches: Sequence[_Match]) -> list[_Match]:
    """Drops a match inside a longer one of another value: "power" in "power button"."""
    over: dict[int, set[tuple[str, int, int]]] = defaultdict(set)
    for match in matches:
        for part in match.parts:
            for index in part:
                over[index].add((match.tag.value, part.start, part.stop))
    return [
        match
        for match in matches
        if not any(
            value != match.tag.value and stop >= part.stop and stop - start > len(part)
            for part in match.parts
            for value, start, stop in over[part.start]
        )
    ]


def _fullest(matches: Sequence[_Match], current: str) -> list[_Match]:
    """Drops a match whose words another has too, with more; or for the value that is stored."""
    kept = [match for match in matches if not _is_stretched(match, matches)]
    covers = [frozenset(chain(*match.parts)) for match in kept]
    own = [cover for match, cover in zip(kept, covers, strict=True) if match.tag.value == current]
    return [
        match
        for match, cover in zip(kept, covers, strict=True)
        if not any(cover < other for other in covers)
        and (match.tag.value == current or cover not in own)
    ]


def _is_stretched(match: _Match, matches: Sequence[_Match]) -> bool:
    """As "beard" + "cut" is in "a beard trim and a cut", which has a closer phrase."""
    words = set(chain(*match.parts))
    return len(match.parts) > 1 and any(
        each.tag == match.tag
        and 1 < each.stop - each.start < match.stop - match.start
        and not words.isdisjoint(chain(*each.parts))
        for each in matches
    )


def _is_denied(words: Sequence[Word], index: int, retracts: bool) -> bool:
    """ "no water" denies, unless it opens a message that follows the field's change."""
    before = words[index - 1] if index else None
    if before and before.text in lexicon.listed("marks", "interjections"):
        return before.clause == words[index].clause and not (retracts and index == 1)
    return lexicon.is_denied(words, index)


def _is_called_sound(match: _Match, words: Sequence[Word]) -> bool:
    """ "screen is fine" is; "cracked screen works fine" and "works only if bent" are not."""
    if not match.parts:
        return False
    stop = match.parts[0].stop
    after = [w for w in words[stop : stop + _SOUND_REACH + 1] if w.clause == words[stop - 1].clause]
    for index, word in enumerate(after[:_SOUND_REACH]):
        length = lexicon.stands_at(lexicon.listed("vocabulary", "sound"), after, index)
        between = {link.text for link in after[: index + 1 - length]}
        if length and between <= lexicon.listed("vocabulary", "links"):
            following = after[index + 1].text if index + 1 < len(after) else word.text
            return not following.isdigit() and following not in lexicon.listed(
                "vocabulary", "unsound"
            )
    return False


def _strongest(matches: Sequence[_Match], words: Sequence[Word]) -> list[_Match]:
    """One match for each value of the greatest weight, counting from the last correction."""
    since = 0
    for index in range(1, len(matches)):
        earlier, later = matches[index - 1 : index + 1]
        between = words[earlier.stop : later.start]
        if earlier.tag.value != later.tag.value and lexicon.corrects(between):
            since = index
    weight = max(match.tag.weight for match in matches[since:])
    best: dict[str, _Match] = {}
    for match in matches[since:]:
        if match.tag.weight == weight:
            best.setdefault(match.tag.value, match)
    return list(best.values())


def _is_telling(word: str) -> bool:
    """Whether a word says something: it is no name, brand, number or small talk."""
    is_chatter = word in lexicon.listed("person", "chatter") or lexicon.is_name(word)
    return lexicon.is_known(word) and not is_chatter


def _says_more(match: _Match, words: Sequence[Word]) -> bool:
    """Whether telling words lie between its parts, as in "lip is swollen after the wax".

    In "lip and chin wax" they belong to the name.
    """
    gaps = (words[one.stop : other.start] for one, other in pairwise(match.parts))
    between = [word.text for gap in gaps for word in gap]
    idle = lexicon.listed("vocabulary", "padding") | lexicon.listed("wording", "small_words")
    return not idle.issuperset(between) and between[0] not in lexicon.listed("wording", "joiners")
