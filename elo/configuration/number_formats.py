"""Shows a workbook's number as its cell's format does: 3500 under `"from "0" ₽"` is from 3500 ₽."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal

_TOKEN = re.compile(r'"[^"]*"|\[[^]]*]|[\\_*].|general|.', re.IGNORECASE)
_DIGITS = ("0", "#", "?")
_NOT_DECIMAL = re.compile(r"[0#?]/[\d#?]|[0#][Ee][-+]|^@$")  # a fraction, an exponent, or text
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def shown(number: float, number_format: str) -> str:
    """Formats a number, with a decimal point and no grouping, since a workbook has no locale."""
    tokens = _section_for(number, number_format)
    general = f"{abs(number):.15g}"
    if _NOT_DECIMAL.search(number_format):
        text = general
    elif any(token in _DIGITS for token in tokens):
        text = _filled_in(tokens, Decimal(general) * (100 if "%" in tokens else 1))
    else:
        text = "".join(general if each.lower() == "general" else _literal(each) for each in tokens)
    return "-" * (number < 0) + " ".join(text.split())


def _section_for(number: float, number_format: str) -> list[str]:
    """Returns the tokens of the format's first section, or for zero, of its third."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections[2 if number == 0 and len(sections) > 2 else 0]


def _filled_in(tokens: list[str], number: Decimal) -> str:
    """Puts the digits in their places from the right, so that `000-00-00` keeps its dashes."""
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    point = tokens.index(".") if "." in tokens[: places[-1]] else len(tokens)
    whole_places = [index for index in places if index < point]
    decimals = [tokens[index] for index in places if index > point]
    rounded = number.quantize(Decimal(10) ** -len(decimals), context=_ROUNDING)
    whole, _, fraction = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(sum(tokens[index] == "0" for index in whole_places))
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    texts = ["" if token in (*_DIGITS, ",") else _literal(token) for token in tokens]
    for index in reversed(whole_places):
        cut = 0 if index == whole_places[0] else -1
        whole, texts[index] = whole[:cut], whole[cut:]
    if decimals:
        texts[point] = f"{whole}.{fraction}".rstrip(".")
    return "".join(texts)


def _literal(token: str) -> str:
    """Returns what a token shows: `[$€-2]` its sign, other brackets and padding nothing."""
    if token.startswith("["):
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    if token.startswith(("_", "*")):
        return ""
    return token.removeprefix("\\").strip('"')
