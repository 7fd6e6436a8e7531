"""One grammar for numbers, amounts, times and dates, so that no number is read twice."""

from datetime import date
from functools import lru_cache

from elo.domain.facts.entities import Message
from elo.extraction.rules.grammar.amounts import AMOUNTS
from elo.extraction.rules.grammar.calendar import DATES
from elo.extraction.rules.grammar.clock import CLOCKS, LOOSE_CLOCKS
from elo.extraction.rules.grammar.figures import FIGURES
from elo.extraction.rules.grammar.forms import Setting
from elo.extraction.rules.grammar.lengths import SPANS
from elo.extraction.rules.grammar.limits import LIMITS
from elo.extraction.rules.grammar.numerals import with_numbers
from elo.extraction.rules.grammar.offsets import OFFSETS
from elo.extraction.rules.grammar.periods import PERIODS
from elo.extraction.rules.grammar.tokens import Token, scan
from elo.extraction.rules.grammar.zones import ZONES

_PASSES = (AMOUNTS, ZONES, CLOCKS, SPANS, FIGURES, DATES, OFFSETS, PERIODS)


def parse(message: Message) -> tuple[Token, ...]:
    """The message's tokens, each amount, time, span, date and period joined into one."""
    return _parse(message.text, message.sent_at.date(), message.region)


def parse_for_times(message: Message) -> tuple[Token, ...]:
    """Where a time is looked for, "at 3" is a time too, and "after 3" a limit."""
    return _parse_for_times(message.text, message.sent_at.date(), message.region)


@lru_cache(maxsize=32)
def _parse_for_times(text: str, today: date, region: str) -> tuple[Token, ...]:
    setting, tokens = Setting(today, region), _parse(text, today, region)
    return tuple(LIMITS.rewrite(LOOSE_CLOCKS.rewrite(tokens, setting), setting))


@lru_cache(maxsize=32)
def _parse(text: str, today: date, region: str) -> tuple[Token, ...]:
    tokens = with_numbers(scan(text))
    for grammar in _PASSES:
        tokens = grammar.rewrite(tokens, Setting(today, region))
    return tuple(tokens)
