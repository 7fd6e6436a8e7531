"""Where a message describes whoever a visit is for: a species, a size, a weight, a pet's name."""

from collections.abc import Iterator

from elo.domain.catalog.booking_form import BookingForm, form_of
from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.clauses import Detail
from elo.domain.facts.entities import Message
from elo.domain.prices.bands import value_for
from elo.domain.text.words import split
from elo.extraction.rules import rule_of
from elo.extraction.rules.base import Reading
from elo.extraction.rules.text import Text
from elo.extraction.rules.vocabulary import Vocabulary

_COUNT_REACH = 2  # words: "both my cats"


def details_in(tenant: Tenant, message: Message) -> list[Detail]:
    """Returns all of them in order, where a field's own rule would settle on one."""
    if not (form := form_of(tenant)):
        return []
    weighed = list(_weighed(form, message))
    named = [
        each
        for path in form.details
        for each in _named(tenant, message, path)
        if not any(one.path == path for one in weighed)  # "only little, 12 kg" goes by the scales
    ]
    return sorted([*weighed, *named], key=lambda each: each.start)


def _named(tenant: Tenant, message: Message, path: str) -> Iterator[Detail]:
    kind = tenant.fields[path][0]
    rule, reading = rule_of(kind), Reading(kind, message)
    if isinstance(rule, Text):
        for name, start, end in rule.names(reading):
            yield Detail(path=path, value=name, start=start, end=end)
    elif isinstance(rule, Vocabulary):
        for each in rule.mentions(reading):
            if each.code and each.stance == "wanted":
                count = _count_before(tenant, message.text, each.start)
                yield Detail(
                    path=path, value=each.code, start=each.start, end=each.end, count=count
                )


def _weighed(form: BookingForm, message: Message) -> Iterator[Detail]:
    """An answer may leave out its unit: "over 25"."""
    for path, bands in form.bands.items():
        unit = next(iter(bands.values())).unit if path in message.asked else ""
        for amount in form.band_reader.bands_in(f"{message.text.rstrip(' .!')} {unit}"):
            if value := value_for(amount, bands):
                end = min(amount.end, len(message.text))
                yield Detail(path=path, value=value, start=amount.start, end=end)


def _count_before(tenant: Tenant, text: str, start: int) -> int:
    words, counts = split(text), tenant.head_counts
    clause = next(word.clause for word in words if word.start >= start)
    before = [word.text for word in words if word.end <= start and word.clause == clause]
    for word in reversed(before[-_COUNT_REACH:]):
        if word in counts or word not in tenant.small_price_words:
            return counts.get(word, 1)
    return 1
