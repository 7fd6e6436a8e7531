"""Who joins a party that is already counted, or leaves it: "my mother is coming too"."""

from typing import NamedTuple

from elo.extraction.rules.grammar.tokens import Token
from elo.extraction.rules.numeric.sentence import Sentence

_CUES = ("joins", "comes", "along", "stays", "unable", "intends")


class Change(NamedTuple):
    sign: int  # 1 for those who join, -1 for those who leave
    people: dict[int, int]  # how many each noun stands for, by its place
    places: range
    is_sure: bool


def change_in(sentence: Sentence) -> Change | None:
    """None as well for several changes, and for people of no stated number."""
    nouns = [
        place
        for place in sentence.places("companion", "members", "age")
        if _is_head(sentence, place)
    ]
    clauses = {sentence.clause(noun) for noun in nouns}
    signs = {clause: sign for clause in clauses if (sign := _sign(sentence, clause))}
    if len(signs) != 1:
        return None
    [(clause, sign)] = signs.items()
    people = {noun: _size(sentence, noun) for noun in nouns if noun in clause}
    is_asked_about = sentence.is_in_query(min(people)) or sentence.is_checking(min(people))
    if is_asked_about or not all(people.values()) or _lists_a_party(sentence, clause):
        return None
    # Other words leave a doubt, and after a "not" are what it denies: "is not flying economy".
    is_sure = not any(_says_more(sentence[place]) for place in clause)
    return Change(sign, people, clause, is_sure) if is_sure or sign > 0 else None


def _lists_a_party(sentence: Sentence, clause: range) -> bool:
    """As in "my wife and I are coming too" and "мы с женой тоже едем"."""
    beside_me = (place + step for place in clause if "me" in sentence[place] for step in (-1, 1))
    is_with = "with" in sentence[clause[0] + 1] and sentence[clause[0] + 2].has("companion", "my")
    return is_with or any("and" in sentence[place] for place in beside_me)


def _says_more(token: Token) -> bool:
    return token.has("word", "about") and not token.has(*_CUES, "subject")


def _is_head(sentence: Sentence, place: int) -> bool:
    """An age is a person only where it describes nobody else: "our 5 year old"."""
    if "age" not in sentence[place]:
        return True
    return sentence[place - 1].has("a", "my") and not sentence[place + 2].has(
        "companion", "members"
    )


def _sign(sentence: Sentence, clause: range) -> int:
    said = {cue for cue in _CUES for place in clause if cue in sentence[place]}
    if "unable" in said:
        return -1 if said & {"comes", "joins"} else 0
    if "stays" in said:
        return -1
    return int("joins" in said or {"comes", "along"} <= said or "plus" in sentence[clause[0]])


def _size(sentence: Sentence, noun: int) -> int:
    before = sentence[noun - 1 - sentence[noun - 1].has("my", "besides")]
    if "of" in sentence[noun - 2] and "number" in sentence[noun - 3]:  # "one of the kids"
        before = sentence[noun - 3]
    size = before.tags.get("number") or sentence[noun].tags.get("companion", "1")
    return 0 if size == "some" else int(size)
