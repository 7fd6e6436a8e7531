"""Amounts in an answer to a price: "£6,760 is too much, our max is 5000"."""

from elo.extraction.rules.numeric.sentence import Sentence

_REACH = 7
_HAGGLING = ("too_much", "unaffordable", "above", "degree", "ceiling")


def is_turned_down(sentence: Sentence, place: int) -> bool:
    """Whether the amount is named only as too high. "Over 5000 is too much" sets a limit."""
    lead = sentence[place - 1]
    if lead.has("above", "ceiling"):
        return False
    if "unaffordable" in sentence[place - 1 - ("the" in lead)]:
        return True
    is_echo = "stop" in lead and sentence[place + 1].text in ("?", "!")  # "£900?! Too much"
    for near in range(place + 1, place + _REACH):
        token = sentence[near]
        if "too_much" in token:
            return True
        is_link = token.has("filler", "about", "degree", "a", "for", "dash", "query")
        if "unable" in token or not (is_link or (is_echo and "stop" in token)):
            break
    return False


def is_counteroffer(sentence: Sentence, place: int) -> bool:
    """Whether a number is all that its clause speaks of, as a limit or beside an objection."""
    clause = [sentence[near] for near in sentence.clause(place)]
    if sentence.is_in_query(place) or any("word" in t and not t.has(*_HAGGLING) for t in clause):
        return False
    is_limit = any("ceiling" in token for token in clause)
    return is_limit or bool(sentence.places("too_much", "unaffordable"))
