"""Numbers in digits and in words: "1.500,50", "2.5k", "twenty-first", "полторы тысячи"."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from elo.extraction.rules.grammar.tokens import Tags, Token, at, joined

YEARS = range(1900, 2101)

_HALF = Decimal("0.5")
_LONGEST_NUMBER = 16  # in tokens
_FRACTION = re.compile(r"(.*?)(?:[.,](\d\d?))?")
_DOTTED = re.compile(r"\d\d?\.\d\d?")


def with_numbers(tokens: Sequence[Token]) -> list[Token]:
    """Tags each number `number` or `nth`, and `day`, `year`, `hour` or `minute` if it may be."""
    result, index = [], 0
    while index < len(tokens):
        end, tags = _number_at(tokens, index)
        result.append(joined(tokens[index:end], tags) if tags else tokens[index])
        index = max(end, index + 1)
    return result


def plain(number: Decimal) -> int | float:
    """As JSON should hold it."""
    return int(number) if number == int(number) else float(number)


def _number_at(tokens: Sequence[Token], index: int) -> tuple[int, Tags]:
    first = tokens[index]
    if "short_year" in first:
        return index + 1, {"year": 2000 + int(first.text[-2:])}
    if "scale_first" in first and at(tokens, index + 1).has("digits", "cardinal"):
        is_range = "dash" in at(tokens, index + 2) and "digits" in at(tokens, index + 3)
        start = index + (3 if is_range else 1)
        length, value, _ = _sum(tokens[start : start + _LONGEST_NUMBER])
        return start + length, {"number": value * int(first["scale"]), "scaled": True}
    if "digits" in first:
        end = index + 1 + ("dash" in at(tokens, index + 1))
        ending = at(tokens, end)
        glued = ending.start == tokens[end - 1].end
        if "ordinal_ending" in ending and (glued or len(ending.text) > 1):
            as_a_date = {"dated": True} if "date_ending" in ending else {}
            return end + 1, _tags(_digits(first.text), ordinal=True) | as_a_date
        if "case_ending" in ending and glued:
            return end + 1, _tags(_digits(first.text))
    elif not first.has("cardinal", "ordinal", "pair", "scale", "a", "half"):
        return index, {}
    length, value, ordinal = _sum(tokens[index : index + _LONGEST_NUMBER])
    return index + length, _described(tokens[index : index + length], value, ordinal)


def _described(words: Sequence[Token], value: Decimal, ordinal: bool) -> Tags:
    if not words:
        return {}
    if "pair" in words[-1]:
        return {"number": value, "pair": True}
    tags = _tags(value, ordinal)
    if len(words) == 1:
        dotted = {"dotted": words[0].text} if _DOTTED.fullmatch(words[0].text) else {}
        return {**words[0].tags, **tags, **dotted}
    # "2k" is said of money; "a million" is said of anything.
    is_scaled = any(word.has("scale", "scale_letter") for word in words)
    return (
        {**tags, "scaled": True} if is_scaled and (len(words) > 2 or "a" not in words[0]) else tags
    )


def _digits(text: str) -> Decimal:
    parts = _FRACTION.fullmatch(text)
    whole, fraction = parts.groups("0") if parts else (text, "0")
    return Decimal(f"{''.join(filter(str.isdecimal, whole))}.{fraction}")


def _tags(value: Decimal, ordinal: bool = False) -> dict[str, Any]:
    tags: dict[str, Any] = {"nth": int(value)} if ordinal else {"number": value}
    if value == int(value):
        # Days run past 31 so that "June 35" is refused instead of overlooked.
        kinds = {"day": range(1, 40)}
        kinds |= {} if ordinal else {"year": YEARS, "hour": range(25), "minute": range(60)}
        tags |= {kind: int(value) for kind, span in kinds.items() if int(value) in span}
    return tags


def _opening(tokens: Sequence[Token]) -> tuple[int, Decimal]:
    """What a number may start with, other than a number word: digits, "a", "half a"."""
    first, second = tokens[0], at(tokens, 1)
    if "digits" in first:
        return 1, _digits(first.text)
    if "pair" in first:
        return 1, Decimal(2)
    if "a" in first and "pair" in second:
        return 2, Decimal(2)
    if "a" in first and "scale" in second:
        return 1, Decimal(1)
    if "half" in first and "scale" in at(tokens, 1 + ("a" in second)):
        return 1 + ("a" in second), _HALF
    return 0, Decimal(0)


def _scale(tokens: Sequence[Token], index: int) -> int:
    token = tokens[index]
    if "scale_letter" in token and index:
        # Apart from its number, "к" is also a preposition: "2 к 5 июня".
        apart = token.start != tokens[index - 1].end
        if apart and (token["scale_letter"] != "1000" or "digits" in at(tokens, index + 1)):
            return 0
        hour = tokens[index - 1].text  # "в 10 к Анне"
        is_after_an_hour = "at" in token and hour.isdecimal() and len(hour) <= 2 and int(hour) < 24
        if apart and is_after_an_hour and "word" in at(tokens, index + 1):
            return 0
        return int(token["scale_letter"])
    return int(token.tags.get("scale", 0))


def _goes_on(tokens: Sequence[Token], index: int) -> bool:
    """Whether this is more of the number: "3 thousand 500", but not "3 thousand 2 people"."""
    token, after = at(tokens, index), at(tokens, index + 1)
    if "digits" not in token:
        return "cardinal" in token
    before = at(tokens, index - 1 - ("and" in at(tokens, index - 1)))
    if not before.has("scale", "scale_letter") or after.has("dash", "month", "unit", "measure"):
        return False
    is_money = after.has("scale", "scale_letter", "currency", "thousand_of")
    return (
        is_money
        or _digits(token.text) in range(100, 1000)
        or (before.tags.get("scale") == "100" and "stop" in after)
    )


def _sum(tokens: Sequence[Token]) -> tuple[int, Decimal, bool]:
    """How many tokens make up the number, its value, and whether it is an ordinal."""
    end, group = _opening(tokens)
    total, room, last_scale = Decimal(0), 0 if end else 10**6, 10**12
    while end < len(tokens):
        token, following = tokens[end], at(tokens, end + 1)
        word = Decimal(token.tags.get("cardinal") or token.tags.get("ordinal") or room)
        scale = _scale(tokens, end)
        if "digits" in token and _goes_on(tokens, end):
            word = _digits(token.text)
            room = last_scale if room == 1000 else room
        if word < room and (word or not end):
            group += word
            room = 0 if "digits" in token else 100 if word >= 100 else 10 if word >= 20 else 0
            if "ordinal" in token:
                return end + 1, total + group, True
        elif 0 < scale < 1000 and group < 100:
            group, room = (group or Decimal(1)) * scale, 100
        elif 1000 <= scale < last_scale and (group or not end):
            total, group, room, last_scale = total + (group or 1) * scale, Decimal(0), 1000, scale
        elif "and_a_half" in token and (group or total):
            group, room = group + _HALF * (1 if group else last_scale), 0
        elif "point" in token and end and Decimal(following.tags.get("cardinal", 10)) < 10:
            group, room, end = group + Decimal(following["cardinal"]) / 10, 0, end + 1
        elif not ("and" in token and end and room >= 100 and _goes_on(tokens, end + 1)):
            break
        end += 1
    return end, total + group, False
