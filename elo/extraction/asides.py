"""What a message says of somebody else: "my sister lives in Chicago" names no origin."""

from collections.abc import Sequence
from functools import cache, lru_cache

from elo.domain.facts.entities import Doubt, Found, Unsure
from elo.domain.facts.paths import is_filled
from elo.domain.text.words import Word, find, split
from elo.extraction.rules import lexicon
from elo.extraction.rules.base import Findings, Reading, Rule

_ERRAND_REACH = 4  # words


def weighed(reading: Reading, rule: Rule) -> Findings:
    """The rule's findings, with the customer's own values before those of an aside."""
    findings, text = reading.by(rule), reading.message.text
    if not findings or rule.in_asides == "take" or reading.context_type.lasts == "turn":
        return findings
    own_text = without_asides(text)
    if own_text == text or all(each.words in own_text for each in findings.values()):
        return findings
    message = reading.message.model_copy(update={"text": own_text})
    own = rule.read(Reading(reading.context_type, message))
    if rule.in_asides == "doubt":
        return {name: _doubted(reading, name, each) for name, each in findings.items()} | own
    if not any(_differ(each, findings.get(name)) for name, each in own.items()):
        return findings
    # People do bring in a relative's phone, so with two to choose from neither is sure.
    return {name: _doubted(reading, name, each) for name, each in own.items()}


@lru_cache(maxsize=256)
def without_asides(text: str) -> str:
    """The text with each aside blanked, from its bystander to where the customer speaks again."""
    words, kept, done = split(text), list(text), 0
    places = {place.start: place for place in find(_openers(), words)}
    if not places:
        return text
    resumes = {place.start for place in find(_listed("resumptions"), words)}
    errands = {place.start for place in find(_listed("errands"), words)}
    for start, place in sorted(places.items()):
        is_errand = not errands.isdisjoint(range(place.stop, place.stop + _ERRAND_REACH))
        if start < done or is_errand or not _opens_an_aside(words, place):
            continue
        done = place.stop
        while done < len(words) and words[done].clause == words[start].clause:
            if done in resumes and done + 1 not in places:
                break
            done += 1
        first, last = words[start].start, words[done - 1].end
        if text[last : last + 1] in ("$", "€", "£", "₽"):
            last += 1
        kept[first:last] = " " * (last - first)
    return "".join(kept)


def _opens_an_aside(words: Sequence[Word], place: range) -> bool:
    """Not so for somebody who comes along or is visited: "my wife and I", "к сестре"."""
    clause = words[place.start].clause
    before = [w.text for w in words[max(place.start - 3, 0) : place.start] if w.clause == clause]
    lead = next((word for word in reversed(before) if word not in _listed("possessives")), None)
    after = words[place.stop : place.stop + 3]
    is_joined = any(found.start == 0 for found in find(_listed("with_the_customer"), after))
    return not is_joined and lead not in _listed("involving")


def _doubted(
    reading: Reading, field: str, finding: Found | Unsure | Doubt
) -> Found | Unsure | Doubt:
    """A filled field that was not asked is the dialog's to defend."""
    is_open = reading.is_asked(field) or not is_filled(reading.current(field))
    return Unsure(**dict(finding)) if isinstance(finding, Found) and is_open else finding


def _differ(own: object, other: object) -> bool:
    if not isinstance(own, Found) or other is None:
        return False
    return not isinstance(other, Found) or own.value != other.value


@cache
def _openers() -> tuple[str, ...]:
    shared = lexicon.listed("wording", "bystanders") - set(_listed("never"))
    return (*sorted(shared), *_listed("openers"))


@cache
def _listed(key: str) -> tuple[str, ...]:
    return tuple(sorted(lexicon.listed("asides", key)))
