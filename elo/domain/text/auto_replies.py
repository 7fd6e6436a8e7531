"""Recognizes a phone or a program that answers each message by itself, as with an away text."""

import re
from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from elo.domain.text.words import fold

LOOK_BACK = timedelta(days=1)
SAME_SENTENCE = 4  # messages in a row
FEW_TEXTS = 10  # messages in a row that have at most three texts, numbers aside
FEW_REPLIES = 30  # messages in a row that get at most three replies, whatever they say


class Exchange(NamedTuple):
    text: str
    reply: str | None


def is_loop(exchanges: Sequence[Exchange]) -> bool:
    """Says whether the last reply would only keep a loop going. The oldest exchange comes first.

    A reply that the customer has not had yet is never one, so asking for more of a list is safe.
    """
    *earlier, (text, reply) = exchanges
    if reply and reply not in (each.reply for each in earlier):
        return False
    texts = [fold(each.text) for each in exchanges]
    return (
        (len(text.split()) > 2 and _has_few(texts, SAME_SENTENCE, 1))
        or _has_few([re.sub(r"\d+", "", each) for each in texts], FEW_TEXTS, 3)
        or _has_few([each.reply or reply for each in exchanges], FEW_REPLIES, 3)
    )


def _has_few(items: Sequence[object], last: int, distinct: int) -> bool:
    return len(items) >= last and len(set(items[-last:])) <= distinct
