"""The ages that stand beside a word for a person: "kids aged 5 and 9", "a 5-year-old son"."""

from itertools import takewhile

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


def ages_after_pronouns(sentence: Sentence) -> dict[int, int]:
    """As in "they are 13 and 15", where the clause says nothing more."""
    ages = dict[int, int]()
    for pronoun in sentence.places("they", "aged"):
        listed, _ = _list_after(sentence, pronoun)
        is_own = "they" in sentence[pronoun] or sentence[pronoun - 1].has("stop", "comma")
        if listed and is_own and "word" not in sentence[max(listed) + 1]:
            ages |= listed
    return ages


def describes_the_counted(sentence: Sentence, age: int) -> bool:
    """As in "2 kids: a 5 year old and a 7 year old". After "2 kids and" come further people."""
    links = ("a", "age", "old", "dash", "and", "comma", "mark", "number")
    lead = takewhile(lambda near: sentence[near].has(*links), sentence.before(age, _REACH))
    noun = min(lead, default=age) - 1
    is_counted = "number" in sentence[noun - 1] and sentence[noun].tags.get("members") == "child"
    listed = sum("age" in sentence[near] for near in sentence.after(noun, _REACH))
    return is_counted and "and" not in sentence[noun + 1] and listed == sentence[noun - 1]["number"]


def are_twins(sentence: Sentence, noun: int) -> bool:
    return "offspring" in sentence[noun] and sentence[noun].tags.get("companion") in ("2", "3")


def is_shared(sentence: Sentence, age: int) -> bool:
    """As in "both are 8" and "им по 8"."""
    return any("each" in sentence[near] for near in sentence.before(age, 3, "comma", "number"))


def is_total(sentence: Sentence, place: int) -> bool:
    """As in "4 in total" and "всего 4"."""
    return "in_all" in sentence[place - 1] or (
        "in_all" in sentence[place + 1] and "number" not in sentence[place + 2]
    )


def _list_after(sentence: Sentence, noun: int) -> tuple[dict[int, int], bool]:
    """The numbers that may be ages, and whether a word says that they are."""
    ages, is_marked = dict[int, int](), False
    for place in sentence.after(noun, _REACH, "with", "for"):
        token = sentence[place]
        if "hence" in token or ("number" in token and is_total(sentence, place)):
            break
        if (age := _years(sentence, place)) is not None:
            is_length = "span" in token and not age and not ages and place > noun + 1
            if is_length or _belongs_to_next(sentence, place):  # "2 kids, 1 month"
                break
            ages[place] = age
            is_marked |= "number" not in token or _is_old(sentence, place)
        elif token.has("aged", "old"):
            is_marked = True
        elif not token.has("comma", "and", "dash", "mark", "filler", "of", "each"):
            break
    return ages, is_marked


def _listed_after(sentence: Sentence, noun: int) -> dict[int, int]:
    ages, is_marked = _list_after(sentence, noun)
    is_one_age = len(ages) == 1 and (are_twins(sentence, noun) or is_shared(sentence, min(ages)))
    if is_marked or (is_one_age and max(ages.values()) <= _OLDEST_UNMARKED):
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
