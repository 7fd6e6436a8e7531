"""One grammar for numbers, amounts, times and dates, so that no number is read twice."""

from datetime import date
from functools import lru_cache

from elo.domain.facts.entities import Message
from elo.extraction.rules.grammar.amounts import AMOUNTS
from elo.extraction.rules.grammar.calendar import DATES
from elo.extraction.rules.grammar.clock import CLOCKS
from elo.extraction.rules.grammar.figures import FIGURES
from elo.extraction.rules.grammar.forms import Setting
from elo.extraction.rules.grammar.lengths import SPANS
from elo.extraction.rules.grammar.numerals import with_numbers
from elo.extraction.rules.grammar.offsets import OFFSETS
from elo.extraction.rules.grammar.periods import PERIODS
from elo.extraction.rules.grammar.tokens import Token, scan

_PASSES = (AMOUNTS, CLOCKS, SPANS, FIGURES, DATES, OFFSETS, PERIODS)


def parse(message: Message) -> tuple[Token, ...]:
    """The message's tokens, each amount, time, span, date and period joined into one."""
    return _parse(message.text, message.sent_at.date(), message.region)


@lru_cache(maxsize=32)
def _parse(text: str, today: date, region: str) -> tuple[Token, ...]:
    tokens = with_numbers(scan(text))
    for grammar in _PASSES:
        tokens = grammar.rewrite(tokens, Setting(today, region))
    return tuple(tokens)
