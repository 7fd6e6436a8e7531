"""Whether a message bears out the city that a model found in it."""

from collections.abc import Mapping, Sequence
from typing import Any

from rapidfuzz import fuzz

from elo import gazetteer
from elo.domain.text.words import split
from elo.extraction.rules import lexicon
from elo.extraction.rules.places import names
from elo.extraction.rules.places.cues import Part, ends_phrase
from elo.extraction.rules.places.mentions import Kind, Mention
from elo.extraction.rules.places.namesakes import contenders
from elo.extraction.rules.places.roles import Role
from elo.gazetteer import City

_LEAST_LIKENESS = 70
_OPPOSITE = {Role.TO: Part.FROM, Role.FROM: Part.TO}


def city_of(value: Any) -> City | None:
    """The city that `{city, country}` stands for, under any of its names."""
    if not isinstance(value, dict):
        return None
    name, country = value.get("city"), value.get("country")
    if not isinstance(name, str) or not isinstance(country, str):
        return None
    code = country.strip().upper()
    namesakes = [city for city in names.cities_named(name) if city.country == code]
    return gazetteer.find(name.strip(), code) or next(iter(contenders(namesakes)), None)


def words_for(
    city: City,
    role: Role,
    casting: Mapping[Role, Sequence[Mention]],
    mentions: Sequence[Mention],
    text: str,
) -> str | None:
    """The words that name the city, unless they deny it, leave it open or give it another role."""
    words = split(text)
    # The model may overrule a role that the rule only assumed for a lone city.
    others = casting.get(role.other, ())
    elsewhere = {mention.start for mention in others if mention.cue.part or role in casting}
    areas = [mention.area for mention in mentions if mention.area and mention.area.holds(city)]
    for mention in mentions:
        typed = lexicon.quoted(text, words[mention.start : mention.stop])
        meant = list(mention.cities) == [city] or (
            bool(areas) and city in names.cities_named(typed)
        )
        refused = mention.cue.denied or mention.cue.part in (Part.ASIDE, _OPPOSITE[role])
        if (
            meant
            and not refused
            and mention.start not in elsewhere
            and _reads_as_a_name(mention, typed, text)
        ):
            return typed
    return None


def misspelling_of(city: City, quote: str, mentions: Sequence[Mention], text: str) -> str | None:
    """A quoted word that is too mistyped for the rule, yet clearly like the city's name."""
    words, quoted = split(text), {word.text for word in split(quote)}
    spellings = list(map(names.key_of, city.names))
    for mention in mentions:
        typed = words[mention.start].text
        if (
            mention.kind is not Kind.UNKNOWN
            or mention.stop > mention.start + 1
            or mention.cue.denied
        ):
            continue
        for first in range(max(mention.start - 1, 0), mention.stop):
            run = words[first : mention.stop]
            key = names.key_of(" ".join(word.text for word in run))
            alike = max(fuzz.ratio(key, spelling) for spelling in spellings) >= _LEAST_LIKENESS
            if alike and (typed in quoted or not quote):
                return lexicon.quoted(text, run)
    return None


def _reads_as_a_name(mention: Mention, typed: str, text: str) -> bool:
    if mention.kind in (Kind.CERTAIN, Kind.PERSONAL, Kind.OBSCURE):
        return True
    if typed.lower() in lexicon.listed("places/names", "everyday"):
        return False
    pointed = mention.cue.part is not None and ends_phrase(split(text), mention.stop)
    return pointed or (typed[0].isupper() and mention.start > 0) or len(split(text)) == 1
