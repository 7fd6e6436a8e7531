"""The chord's `request` member: cuts a message into clauses, and reads what each is for."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from elo.domain.catalog.booking_form import form_of
from elo.domain.catalog.requests import INTENT_OF, REQUEST_OF, REQUESTS, replaces_words
from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.clauses import SURE, Clause, Mention
from elo.domain.facts.entities import Found, Message, Unsure
from elo.domain.facts.when import When
from elo.domain.text.words import find, split
from elo.domain.understanding.phrases import requests_in
from elo.extraction import languages
from elo.extraction.requests import cutting, details, people, times
from elo.extraction.requests.patterns import KINDS, pattern_of
from elo.extraction.rules import lexicon, rule_of
from elo.extraction.rules.base import Findings, Reading
from elo.extraction.rules.vocabulary import Vocabulary

_UNSURE_PHRASE = SURE * 0.9


def clauses_in(tenant: Tenant, message: Message) -> tuple[Clause, ...]:
    from elo.extraction.requests import examples  # loads numpy, which few processes need

    text, mentions = message.text, _mentions_in(tenant, message)
    masked = [each for each in mentions if _is_masked(tenant, message, each)]
    is_whole = examples.is_an_example(tenant, pattern_of(text, 0, len(text), masked))
    is_whole &= not (masked and _opens_with_a_lone_no(tenant, text))
    spans = [(0, len(text))] if is_whole else cutting.spans_of(text, masked)
    values = [[each for each in masked if start <= each.start < end] for start, end in spans]
    patterns = [pattern_of(text, *span, own) for span, own in zip(spans, values, strict=True)]
    described = details.details_in(tenant, message)
    clauses = []
    for (start, end), own, masked_verdict in zip(
        spans, values, examples.read(tenant, patterns), strict=True
    ):
        literal, verdict = pattern_of(text, start, end, ()) if own else (), masked_verdict
        if own and all(map(_may_be_a_plain_word, own)):
            verdict = examples.unless_literal(tenant, literal, verdict)
        weighed = [
            each if each.stance == "refused" else each.model_copy(update={"stance": stance})
            for each, stance in zip(own, verdict.stances, strict=False)
        ]
        plain = [each for each in mentions if start <= each.start < end and each not in own]
        is_question = "?" in text[start:end] or "？" in text[start:end]
        mentioned = (*weighed, *plain)
        taught = examples.taught(tenant, literal)
        intents = taught or verdict.intents
        clauses.append(
            Clause(
                start=start,
                end=end,
                intents=intents,
                mentions=mentioned,
                details=tuple(each for each in described if start <= each.start < end),
                is_question=is_question,
            )
        )
    return tuple(_with_own_phrases(tenant, message, clauses))


def found_in(clauses: Sequence[Clause], text: str) -> Findings:
    """The requests of the closed list, as a turn's output shows them."""
    return {
        REQUEST_OF[intent]: Found(value=True, words=text[each.start : each.end].strip(" ,.;"))
        for each in clauses
        for intent, score in list(each.intents.items())[:1]
        if intent in REQUEST_OF and score >= SURE
    }


def vet(value: Any, quote: str | None) -> Findings:
    """A model's pick, if it quotes the message. It counts where the examples are unsure."""
    is_valid = quote and isinstance(value, str) and value in REQUESTS
    return {value: Unsure(value=True, words=quote, by="model")} if is_valid else {}


def _opens_with_a_lone_no(tenant: Tenant, text: str) -> bool:
    """Examples have no commas, and "no, the pedicure" is not "no pedicure"."""
    first, *others = split(text)
    return first.text in tenant.marks.bare_noes and all(e.clause != first.clause for e in others)


def _may_be_a_plain_word(mention: Mention) -> bool:
    """As "early" is in "how early should I arrive?", and "colleague" in "get me a colleague"."""
    if not (when := mention.when):
        return mention.kind == "who"
    return not mention.is_sure or bool(when.order and when == When(order=when.order))


def _is_masked(tenant: Tenant, message: Message, mention: Mention) -> bool:
    """A symptom's words are what its clause means. Only a part that is named stands for a value."""
    if mention.kind != "service" or not tenant.mends_faults:
        return mention.kind in KINDS
    is_one_word = len(split(message.text[mention.start : mention.end])) == 1
    return is_one_word and bool(tenant.things_in(message.context, tenant.things_field(None)))


def _mentions_in(tenant: Tenant, message: Message) -> list[Mention]:
    """In order. Of two values in the same words, the longer stands."""
    every = [*_services_in(tenant, message), *times.times_in(tenant, message)]
    every += [*people.staff_in(tenant, message), *people.relatives_in(tenant, message)]
    ages = [each for each in every if each.kind == "age"]
    kept: list[Mention] = []
    for each in sorted(every, key=lambda each: (each.start - each.end, not each.is_sure)):
        rivals = [*kept, *(ages if each.kind == "when" and not each.is_sure else ())]
        is_covered = any(one.start < each.end and each.start < one.end for one in rivals)
        kept += [each] if each.kind in KINDS and not is_covered else []
    return sorted(
        [*kept, *(each for each in every if each.kind not in KINDS)], key=lambda m: m.start
    )


def _services_in(tenant: Tenant, message: Message) -> Iterator[Mention]:
    if path := tenant.things_field(form.service if (form := form_of(tenant)) else None):
        kind = tenant.fields[path][0]
        if isinstance(rule := rule_of(kind), Vocabulary):
            found = list(rule.mentions(Reading(kind, message)))
            yield from found[:1]
            for before, each in pairwise(found):
                if not _belongs_to(tenant, message.text, before, each):
                    yield each


def _belongs_to(tenant: Tenant, text: str, name: Mention, other: Mention) -> bool:
    """In "nail art on 4 nails" and "a new chain fitted", the second is no service of its own."""
    between, words = split(text[name.end : other.start]), text[other.start : other.end]
    endings = tuple(e for own in lexicon.mapped("prices", "verbs").values() for e in own)
    if text[name.end : other.start].isspace() and words.isalpha() and words.endswith(endings):
        return True
    is_counted = bool(between) and between[-1].text.isdigit()
    return is_counted and not any(find(tenant.marks.joiners, between))


def _with_own_phrases(tenant: Tenant, message: Message, clauses: list[Clause]) -> Iterator[Clause]:
    """A business's own phrases outrank the examples, and its `phrases` are all that is heard."""
    calls = tenant.funnel.calls_at(message.stage)
    replaced = {call.code for call in calls if replaces_words(call)}
    replaced |= {
        code for code, own in tenant.shared.phrases.items() if _are_like(message.text, own)
    }
    said = requests_in(tenant, message.stage, message.text)
    for clause in clauses:
        intents = {k: v for k, v in clause.intents.items() if REQUEST_OF.get(k) not in replaced}
        for request in reversed(said):
            if clause.start <= message.text.find(request.words) < clause.end:
                intent = INTENT_OF.get(request.code, request.code)
                score = {"sure": 1.0, "unsure": _UNSURE_PHRASE, "denied": 0.0}[request.stance]
                intents = {intent: score} | {k: v for k, v in intents.items() if k != intent}
        ranked = dict(sorted(intents.items(), key=lambda each: -each[1]))
        yield clause.model_copy(update={"intents": ranked})


def _are_like(text: str, phrases: Sequence[str]) -> bool:
    """Global `phrases` replace a request's words in the languages that they are written in."""
    spoken = set(languages.written_in(text.lower()))
    return any(spoken & set(languages.written_in(phrase.lower())) for phrase in phrases)
