"""The ages that stand beside a word for a person: "kids aged 5 and 9", "a 5-year-old son"."""

from elo.extraction.rules.numeric.sentence import Sentence

_REACH = 16
_OLDEST_UNMARKED = 17  # a larger number with no "years" is about something else


def ages_beside(sentence: Sentence, noun: int) -> dict[int, int]:
    """In whole years, by their places."""
    first = noun - 1
    while sentence[first].has("old", "dash"):
        first -= 1
    if "old" in sentence[noun - 1] and (age := _years(sentence, first)) is not None:
        return {first: age}
    return _listed_after(sentence, noun)


def marked_ages(sentence: Sentence) -> dict[int, int]:
    """Those that need no word for a person: "a 5 year old"."""
    places = [place for place in sentence.places("age", "number") if _is_old(sentence, place)]
    return {place: age for place in places if (age := _years(sentence, place)) is not None}


def _listed_after(sentence: Sentence, noun: int) -> dict[int, int]:
    ages, is_marked = dict[int, int](), False
    for place in sentence.after(noun, _REACH, "with", "for"):
        token = sentence[place]
        if (age := _years(sentence, place)) is not None:
            is_length = "span" in token and not age and not ages and place > noun + 1
            if is_length or _belongs_to_next(sentence, place):  # "2 kids, 1 month"
                break
            ages[place] = age
            is_marked |= "number" not in token or _is_old(sentence, place)
        elif token.has("aged", "old"):
            is_marked = True
        elif not token.has("comma", "and", "dash", "mark", "filler", "of"):
            break
    if is_marked:
        return ages
    ages = {place: age for place, age in ages.items() if age <= _OLDEST_UNMARKED}
    is_one = sentence[noun].tags.get("companion", "1") == "1"
    return (
        ages
        if len(ages) == sentence[noun - 1].tags.get("number", len(ages))
        and (is_one or len(ages) > 1)
        else {}
    )


def _belongs_to_next(sentence: Sentence, place: int) -> bool:
    after = place + 1
    while sentence[after].has("old", "dash"):
        after += 1
    is_counting = "number" in sentence[place] and after == place + 1 and "word" in sentence[after]
    is_adjective = "span" not in sentence[place]
    return is_counting or (is_adjective and sentence[after].has("members", "companion", "people"))


def _is_old(sentence: Sentence, place: int) -> bool:
    return "old" in sentence[place + 1 + ("dash" in sentence[place + 1])]


def _years(sentence: Sentence, place: int) -> int | None:
    token = sentence[place]
    if "number" in token:
        return int(token["number"]) if token["number"] < 100 else None
    if "span" in token:
        return token["span"].months // 12 if token["span"].months else None
    return int(token["age"]) // 12 if "age" in token else None
