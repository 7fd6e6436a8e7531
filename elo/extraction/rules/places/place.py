"""The `place` rule: cities, as where from and where to."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Self

from pydantic import Field, model_validator

from elo.domain.facts.entities import Doubt, Found
from elo.domain.text.words import split
from elo.extraction.rules import lexicon
from elo.extraction.rules.base import Findings, Reading, Rule
from elo.extraction.rules.places import grounding
from elo.extraction.rules.places.cues import Part, Phrases, phrase_of, standard_phrases
from elo.extraction.rules.places.evidence import credible
from elo.extraction.rules.places.mentions import Kind, Mention, mentions_in
from elo.extraction.rules.places.namesakes import (
    MOST_OPTIONS,
    are_one_place,
    main_cities,
    option_for,
)
from elo.extraction.rules.places.roles import Role, Situation, cast
from elo.gazetteer import City


class PlaceRule(Rule):
    """Cities worldwide, stored as `{city, country}`: English name and ISO alpha-2 code."""

    in_asides = "doubt"

    to_field: str | None = Field(None, alias="to", description="The field for the city gone to.")
    from_field: str | None = Field(
        None, alias="from", description="The field for the city come from."
    )
    to_cues: tuple[str, ...] = Field(
        (), description="More phrases, of up to three words, that come before the `to` city."
    )
    from_cues: tuple[str, ...] = Field(
        (), description="More phrases, of up to three words, that come before the `from` city."
    )

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if self.to_field == self.from_field:
            raise ValueError("needs `to` or `from`, or both with a different field each")
        for cue in (*self.to_cues, *self.from_cues):
            phrase_of(cue)
        return self

    @property
    def fills(self) -> tuple[str, ...]:
        return tuple(self._fields.values())

    def read(self, reading: Reading) -> Findings:
        casting = self._cast(reading)
        return {
            field: _finding(casting[role], reading)
            for role, field in self._fields.items()
            if role in casting
        }

    def vet(self, reading: Reading, field: str, value: Any, quote: str | None) -> Found | None:
        role = next((role for role, name in self._fields.items() if name == field), None)
        city, text = grounding.city_of(value), reading.message.text
        if role is None or city is None:
            return None
        words = grounding.words_for(city, role, self._cast(reading), self._mentions(reading), text)
        words = words or grounding.misspelling_of(city, quote or "", self._mentions(reading), text)
        return Found(value=_stored(city), words=words, by="model") if words else None

    def may_hold(self, reading: Reading) -> bool:
        held = self._situation(reading).holder_of
        read = [mention for rivals in self._cast(reading).values() for mention in rivals]
        return any(
            (mention.kind is Kind.CERTAIN or (mention.cue.moving and mention.kind is Kind.UNKNOWN))
            and mention.cue.part is not Part.ASIDE
            and not held(mention)
            and mention not in read
            for mention in self._mentions(reading)
        )

    @cached_property
    def _fields(self) -> dict[Role, str]:
        fields = {Role.TO: self.to_field, Role.FROM: self.from_field}
        return {role: field for role, field in fields.items() if field}

    @cached_property
    def _phrases(self) -> Phrases:
        return {
            **standard_phrases(),
            **dict.fromkeys(map(phrase_of, self.to_cues), Part.TO),
            **dict.fromkeys(map(phrase_of, self.from_cues), Part.FROM),
        }

    def _mentions(self, reading: Reading) -> list[Mention]:
        return list(mentions_in(reading.message.text, self._phrases))

    def _situation(self, reading: Reading) -> Situation:
        values = {role: reading.current(field) for role, field in self._fields.items()}
        asked = frozenset(role for role, field in self._fields.items() if reading.is_asked(field))
        return Situation(
            text=reading.message.text,
            held={role: grounding.city_of(value) for role, value in values.items() if value},
            asked=asked,
            changed=frozenset(role for role in values if reading.just_changed(self._fields[role])),
            asks_other=bool(reading.message.asked) and not asked,
        )

    def _cast(self, reading: Reading) -> dict[Role, list[Mention]]:
        situation = self._situation(reading)
        corrected = bool(situation.changed) and lexicon.has_correction(situation.text)
        awaited = bool(situation.asked) or corrected
        mentions = credible(self._mentions(reading), situation.text, awaited)
        casting = cast(_without_settings(mentions), situation)
        if len(self._fields) == len(casting) == len(situation.asked) == 1:
            # With one field to fill, `I'm from Leeds` answers `Which city?`.
            return dict(zip(self._fields, casting.values(), strict=True))
        return casting


def _without_settings(mentions: Sequence[Mention]) -> list[Mention]:
    """In `Italy, probably Rome` the country only sets the scene."""
    named = {(city.country, city.region) for mention in mentions for city in mention.cities}
    named |= {(country, "") for country, _ in named}
    return [mention for mention in mentions if mention.area not in named]


def _finding(rivals: Sequence[Mention], reading: Reading) -> Found | Doubt:
    text, language = reading.message.text, reading.message.language
    rivals = [m for m in rivals if m.cities] or [m for m in rivals if m.area] or rivals
    words = lexicon.quoted(text, split(text)[rivals[0].start : rivals[0].stop])
    cities = [city for rival in rivals for city in rival.cities]
    if cities and all(are_one_place(cities[0], city) for city in cities):
        return Found(value=_stored(cities[0]), words=words)
    cities += [city for rival in rivals if rival.area for city in main_cities(rival.area)]
    if not cities:
        return Doubt(reason="unknown_place", words=words)
    if len(rivals) > 1:
        words = lexicon.quoted(text, split(text)[rivals[0].start : rivals[1].stop])
    options = list(dict.fromkeys(cities))[:MOST_OPTIONS]
    return Doubt(
        reason="ambiguous",
        words=words,
        options=tuple(option_for(city, language) for city in options),
    )


def _stored(city: City) -> dict[str, str]:
    return {"city": city.name, "country": city.country}
