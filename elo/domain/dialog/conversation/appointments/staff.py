"""A member of staff who is asked for by name."""

from collections.abc import Iterator

from elo.domain.dialog.booking.voice import named_staff
from elo.domain.dialog.conversation.appointments.talk import Talk
from elo.domain.facts.paths import value_at
from elo.domain.scheduling.schedule import Resource
from elo.domain.text.words import Word, find, fold, is_negated, split

_LONGEST_ENDING = 2  # letters: "к Анне", "Иванову", "Lee's"
_SHORTEST_STEM = 3
_VOWELS = "аяйьое"


def asked_for(talk: Talk) -> list[str] | None:
    """Any of whom will do. Empty for "anyone", and None if the message says nothing of it."""
    turn, everyone = talk.turn, named_staff(talk.clerk.diary.schedule)
    words = list(split(turn.heard.text))
    wanted: list[str] = []
    refused: list[str] = []
    for code, resource in everyone.items():
        for index in _places_of(talk, resource, words):
            before = [word for word in words[:index] if word.clause == words[index].clause]
            is_led = any(find((*talk.words.before_staff, *talk.words.titles), before[-2:]))
            if is_led or _can_stand_alone(talk, words[index]):
                is_refused = is_negated(range(index, index + 1), words, turn.tenant.negations)
                is_refused |= any(find(talk.words.but_staff, before[-3:]))
                (refused if is_refused else wanted).append(code)
                _drop_as_customers_name(talk, words[index])
    if wanted:
        return list(dict.fromkeys(wanted))
    if everyone and talk.says(talk.words.other_staff):
        current = talk.clerk.current
        refused += current.resources if current else talk.memory.staff
    if refused:
        return [code for code in everyone if code not in refused]
    return [] if everyone and talk.says(talk.words.any_staff) else None


def is_called(name: str, word: Word) -> bool:
    """In any case of a Russian name, or with an English "'s"."""
    stem = name.rstrip(_VOWELS)
    if stem == name and name.isascii():
        return word.text in (name, f"{name}s")
    is_inflected = len(stem) >= _SHORTEST_STEM and len(word.text) <= len(stem) + _LONGEST_ENDING
    return word.text == name or (is_inflected and word.text.startswith(stem))


def _places_of(talk: Talk, resource: Resource, words: list[Word]) -> Iterator[int]:
    titles = set(map(fold, talk.words.titles))
    names = {word.text for name in resource.names.values() for word in split(name)} - titles
    for index, word in enumerate(words):
        if any(is_called(name, word) for name in names if len(name) > 1):
            yield index
        elif word.text in names and index and words[index - 1].text in titles:  # "Dr C"
            is_last = all(each.clause != word.clause for each in words[index + 1 : index + 2])
            is_capital = talk.turn.heard.text[word.start].isupper()
            if is_last or is_capital or word.text not in talk.turn.tenant.marks.fillers:
                yield index


def _can_stand_alone(talk: Talk, word: Word) -> bool:
    """A bare "Anna" may be the customer, and "will" is seldom Will."""
    turn, path = talk.turn, talk.form.name
    own = str(value_at(turn.state.context, path) or "")
    given = (turn.offers.get(path) or turn.unsure.get(path)) if not own else None
    taken = f"{own} {given.source.words if given else ''}"
    is_everyday = word.text in turn.tenant.marks.fillers
    is_name_asked = turn.before.asked == path
    return not (is_everyday or is_name_asked or word.text in (w.text for w in split(taken)))


def _drop_as_customers_name(talk: Talk, word: Word) -> None:
    turn, path = talk.turn, talk.form.name
    offer = turn.offers.get(path) or turn.unsure.get(path)
    is_said_once = sum(each.text == word.text for each in split(turn.heard.text)) == 1
    if offer and is_said_once and word.text in (w.text for w in split(offer.source.words or "")):
        talk.drop_readings(path)
