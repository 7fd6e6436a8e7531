"""Where a message speaks of when: the grammar's days and times, and phrases such as "next week"."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise

from elo.domain.catalog.booking import Daypart
from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.clauses import Mention
from elo.domain.facts.entities import Message
from elo.domain.facts.when import Day, Hours, When
from elo.domain.text.words import Word, find, split
from elo.extraction.requests.stretches import stretches_in, week_of
from elo.extraction.rules import lexicon, rule_of
from elo.extraction.rules.base import Reading
from elo.extraction.rules.grammar.days import in_week_of
from elo.extraction.rules.moment.mentions import mentions_in
from elo.extraction.rules.moment.reader import MomentReader
from elo.extraction.rules.moment.rule import MomentRule

_ANY_MOMENT = MomentRule()
_SHORTEST_MENDED = 7  # letters


def times_in(tenant: Tenant, message: Message) -> list[Mention]:
    """Those that stand side by side are one: "Tuesday or Thursday morning"."""
    kinds = [*tenant.context_types.values()]
    kind = next((each for each in kinds if isinstance(rule_of(each), MomentRule)), kinds[-1])
    rule = rule if isinstance(rule := rule_of(kind), MomentRule) else _ANY_MOMENT
    reading = Reading(kind, _without_false_span(tenant, message))
    is_choosing = any(reading.is_asked(each) or reading.current(each) for each in rule.fills)
    read = list(mentions_in(reader := rule.reader(reading)))
    whens = [each for each in read if each.kind == "when"]
    for phrase in _phrases_in(tenant, reader, is_choosing):
        overlapped = [each for each in whens if each.start < phrase.end and phrase.start < each.end]
        if all(phrase.start <= each.start and each.end <= phrase.end for each in overlapped) and (
            not overlapped or phrase.end - phrase.start > overlapped[0].end - overlapped[0].start
        ):
            whens = [*(each for each in whens if each not in overlapped), phrase]
        elif phrase.when and phrase.when.hours and all(_is_only_a_day(e) for e in overlapped):
            whens.append(phrase)  # "this morning" is a day and a part of it
    joined = _side_by_side(message.text, sorted(whens, key=lambda each: each.start))
    words = split(message.text)
    cues, small = tenant.booking_words, lexicon.listed("clauses", "swallowed")
    adverbs = (
        p for p in find(cues.beforehand, words) if p.start and words[p.start - 1].text not in small
    )
    timeless = {
        (words[p.start].start, words[p[-1]].end) for p in (*find(cues.farewells, words), *adverbs)
    }
    pronouns = {  # "the 6 one"
        (each.start, each.end)
        for before, each in pairwise(joined)
        if before.end + 1 == each.start
        and message.text[each.start : each.end].lower() in cues.the_one
    }
    meant = (each for each in joined if (each.start, each.end) not in timeless | pronouns)
    moved = [_moved_on(tenant, message, _without_pronoun(tenant, words, each)) for each in meant]
    moved = [_widened(tenant, message, each) for each in moved]
    return [*moved, *(each for each in read if each.kind != "when")]


def _without_false_span(tenant: Tenant, message: Message) -> Message:
    """Blanks the pronoun in "move the Friday one to 6", lest it be taken for an hour."""
    cues, small, text = tenant.booking_words, lexicon.listed("clauses", "swallowed"), message.text
    words = split(text)
    for the, day, one, to in zip(words, words[1:], words[2:], words[3:], strict=False):
        is_named = the.text in small and day.text not in small
        if is_named and one.text in cues.the_one and to.text in cues.up_to:
            blanked = text[: one.start] + " " * len(one.text) + text[one.end :]
            return message.model_copy(update={"text": blanked})
    return message


def _is_only_a_day(mention: Mention) -> bool:
    return bool(mention.when and not (mention.when.times or mention.when.hours))


def _phrases_in(tenant: Tenant, reader: MomentReader, is_choosing: bool) -> Iterator[Mention]:
    """The longest first, since it is the one that counts where two share a word."""
    message, cues, taken = reader.reading.message, tenant.booking_words, set[int]()
    words, today = _corrected(tenant, split(message.text)), message.sent_at.date()
    stands_alone = len(words) > 1 and words[0].clause != words[1].clause
    if stands_alone and not message.asked and words[0].text in cues.greetings:
        taken.add(0)
    owned = {place.stop for place in find(cues.ones_own, words)}
    found = [
        (place, when)
        for phrases, when in ((cues.no_wish, None), *_meanings(tenant, today, is_choosing))
        for place in find(phrases, words)
        if not (when and when.order and place.start in owned)
    ]
    day_ends = {token.end for token in reader.sentence.tokens if "date" in token}
    found += [
        (place, _during(part))
        for part in (_dayparts(tenant) if day_ends else ())
        for place in find(part.after_a_day, words)
        if place.start and words[place.start - 1].end in day_ends
    ]
    found += stretches_in(cues, words, reader.sentence.tokens, today)
    for place, when in sorted(found, key=lambda each: -len(each[0])):
        if taken.isdisjoint(place):
            taken |= set(place)
            start, end = words[place.start].start, words[place[-1]].end
            yield from [Mention(kind="when", start=start, end=end, when=when)] if when else ()


def _corrected(tenant: Tenant, words: Sequence[Word]) -> list[Word]:
    """Mends a typo in a part of the day, as the grammar does in a day's name."""
    targets = _words_of_dayparts(tenant)
    return [word._replace(text=lexicon.closest(word.text, targets) or word.text) for word in words]


@lru_cache(maxsize=256)
def _words_of_dayparts(tenant: Tenant) -> tuple[str, ...]:
    phrases = (phrase for part in _dayparts(tenant) for phrase in part.phrases)
    return tuple(each for each in phrases if each.isalpha() and len(each) >= _SHORTEST_MENDED)


def _dayparts(tenant: Tenant) -> Iterator[Daypart]:
    for wording in tenant.wordings.values():
        yield from wording.booking.dayparts.values() if wording.booking else ()


def _during(part: Daypart) -> When:
    return When(hours=(Hours(start=part.hours[0], end=part.hours[1]),))


@lru_cache(maxsize=512)
def _meanings(tenant: Tenant, today: date, is_choosing: bool) -> list[tuple[Sequence[str], When]]:
    words = tenant.booking_words
    workdays = (today + timedelta((number - today.weekday()) % 7) for number in range(5))
    meanings: list[tuple[Sequence[str], When]] = [
        (each.phrases, _during(each)) for each in _dayparts(tenant)
    ]
    meanings += [
        (words.soonest, When(order="soonest")),
        (words.latest, When(order="latest")),
        (words.any_time, When()),
        (words.workdays, When(days=tuple(Day(on=day, said="weekday") for day in workdays))),
        (words.week_after, When(days_on=7)),
        (words.same_time, When(minutes_on=0)),
        (words.same_time_next_week, When(days_on=7, minutes_on=0)),
        (words.same_day, When(days_on=0)),
        (words.right_after, When(is_right_after=True)),
    ]
    if is_choosing:  # elsewhere these are everyday words
        meanings += [
            (words.now, When(order="soonest")),
            (words.later, When(direction="later")),
            (words.earlier, When(direction="earlier")),
            (words.other_day, When(is_another_day=True)),
        ]
    return meanings


def _side_by_side(text: str, mentions: Sequence[Mention]) -> list[Mention]:
    """An "or" binds last, since each side of it may have both a day and an hour."""
    return _runs(text, _runs(text, mentions, across_an_or=False), across_an_or=True)


def _runs(text: str, mentions: Sequence[Mention], *, across_an_or: bool) -> list[Mention]:
    runs: list[Mention] = []
    for each in mentions:
        last = runs[-1] if runs else None
        is_due = last and _is_listing(text[last.end : each.start]) == across_an_or
        if last and last.when and each.when and is_due and _belong_together(text, last, each):
            when = (last.when.or_else if across_an_or else last.when.joined)(each.when)
            whole = {"end": max(last.end, each.end), "when": when}
            runs[-1] = last.model_copy(update=whole | {"is_sure": last.is_sure or each.is_sure})
        else:
            runs.append(each)
    return runs


def _is_listing(gap: str) -> bool:
    links = lexicon.listed("clauses", "alternatives")
    return gap.strip() == "/" or any(word.text in links for word in split(gap))


def _belong_together(text: str, first: Mention, second: Mention) -> bool:
    """Two of one kind need an "or" or an "and": "not Friday Saturday" is a refusal and a wish."""
    gap, one, other = text[first.end : second.start], first.when or When(), second.when or When()
    between = {word.text for word in split(gap)}
    links = lexicon.listed("clauses", "alternatives")
    is_same_kind = (one.days and other.days) or (one.times and other.times)
    is_close = between <= links | lexicon.listed("clauses", "swallowed") and not set(gap) & set(
        ".;!?\n"
    )
    if "," in gap:
        return is_close and not is_same_kind and bool(one.days) and bool(other.times)
    return is_close and (_is_listing(gap) or not is_same_kind)


def _without_pronoun(tenant: Tenant, words: Sequence[Word], mention: Mention) -> Mention:
    """ "The Thursday one" is not at one o'clock."""
    own = [word for word in words if mention.start <= word.start < mention.end]
    small, when = lexicon.listed("clauses", "swallowed"), mention.when
    match [word.text for word in own]:
        case [the, day, one] if the in small and day not in small and when and when.days:
            if one in tenant.booking_words.the_one:
                return mention.model_copy(update={"when": when.but(times=())})
    return mention


def _moved_on(tenant: Tenant, message: Message, mention: Mention) -> Mention:
    """ "The Saturday after" is a week on, and "push it to Monday" is never sooner."""
    when, words = mention.when, split(message.text)
    if when and [day.said for day in when.days[:2]] == ["date", "weekday"]:  # "next week, X or Y"
        days = (Day(on=in_week_of(when.days[0].on, day.on.weekday())) for day in when.days)
        return mention.model_copy(update={"when": when.but(days=tuple(days))})
    if not (when and when.days and all(day.said == "weekday" for day in when.days)):
        return mention
    if when.start and when.start < message.sent_at.replace(tzinfo=None):  # "Monday at 9", at noon
        next_week = Day(on=when.start.date() + timedelta(7))
        return mention.model_copy(update={"when": when.but(days=(next_week,))})
    rest = _rest_of_clause(words, mention.end)
    if any(len(place) == len(rest) for place in find(tenant.booking_words.a_week_on, rest)):
        return mention.model_copy(update={"end": rest[-1].end, "when": when.but(days_on=7)})
    if any(find(tenant.booking_words.postponing, [w for w in words if w.end <= mention.start])):
        return mention.model_copy(update={"when": when.but(direction="later")})
    return mention


def _widened(tenant: Tenant, message: Message, mention: Mention) -> Mention:
    """ "The week of the 25th" is all of that week."""
    before = [word for word in split(message.text) if word.end <= mention.start]
    leads = (
        each for each in find(tenant.booking_words.week_of, before) if each.stop == len(before)
    )
    if not (mention.when and mention.when.day and (lead := next(leads, None))):
        return mention
    week = week_of(mention.when.day)
    when = mention.when.but(days=(), first_day=week[0], last_day=week[-1])
    return mention.model_copy(update={"start": before[lead.start].start, "when": when})


def _rest_of_clause(words: Sequence[Word], offset: int) -> list[Word]:
    clause = next((word.clause for word in reversed(words) if word.end <= offset), None)
    return [word for word in words if word.start >= offset and word.clause == clause]
