"""A customer's own questions: telling them apart, and settling which passage answers each."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime
from itertools import islice, pairwise

from elo.domain.catalog.knowledge import Passage
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.answers import Answer, FoundBy, Match, Suggestion
from elo.domain.dialog.booking.form import form_of
from elo.domain.dialog.state import DialogState, scope_of
from elo.domain.dialog.stock import Stock
from elo.domain.prices.questions import answer_from_prices, asks_another_price
from elo.domain.text.phrases import FaqEntry, best_answer
from elo.domain.text.templates import in_language, paths_in_template, render
from elo.domain.text.words import find, mentions, split
from elo.domain.workflows.agent import Question

_SENTENCE = re.compile(r"(?:[^.!?\n]|\.(?=\S))+[.!?]*")
_MOST_QUESTIONS = 6
_MOST_PIECES = 12
_LONGEST_LIST = 10  # words


class Lookup:
    """The business's own answers, as one dialog would be given them now."""

    def __init__(
        self,
        tenant: Tenant,
        state: DialogState,
        now: datetime,
        checkpoint: Question | None = None,
        days: Sequence[date] = (),
    ) -> None:
        self.tenant, self._state, self._now, self._days = tenant, state, now, days
        topics = enumerate(checkpoint.topics if checkpoint else (), 1)
        self.topics = {f"checkpoint:{number}": topic for number, topic in topics}

    def answers_in(self, text: str, matches: Mapping[str, Match]) -> list[Answer]:
        """One for each question of a message."""
        answers: list[Answer] = []
        for question in questions_in(self.tenant, text):
            whole = self.answer(question, matches.get(question))
            # "Address and hours?" is worded as one question, and has two answers.
            is_a_list = (
                whole.by not in ("similarity", "price_list")
                and len(split(question)) <= _LONGEST_LIST
            )
            parts = _cut(question, _joints(self.tenant, question))
            found = self._sure(parts, matches if is_a_list else {})
            answers += found if len(found) > 1 else [whole]
        if any(answer.text for answer in answers):
            return answers
        return self._sure([text], matches) or answers

    def answer(self, question: str, match: Match | None) -> Answer:
        """A checkpoint's topic comes first. A passage reads the whole question, so it outranks a
        phrase of the `faq`: "how much is parking?" is not about the price of a repair.
        """
        match, knowledge = match or Match(), self.tenant.knowledge
        topic = best_answer(list(self.topics.values()), question)
        by_phrase = next((source for source, each in self.topics.items() if each is topic), None)
        is_passage = isinstance(knowledge.by_source.get(match.sure or ""), Passage)
        if not by_phrase and not is_passage:
            by_phrase = knowledge.by_phrase(question)
        is_priced = not topic and not self._asks_what_is_free(question)
        priced = answer_from_prices(self.tenant, self._state, question) if is_priced else None
        if priced and priced.outranks(has_phrase=bool(by_phrase), has_passage=bool(match.sure)):
            text, file = priced.text, priced.source
            return Answer(
                question=question, outcome="sure", text=text, source=file, by="price_list"
            )
        if self._would_misquote(by_phrase or match.sure, question):
            by_phrase, match = None, Match()
        if stock := self._from_stock(question, match, has_own=bool(by_phrase or match.sure)):
            return stock
        if by_phrase or match.sure:
            return self.quote(
                question, by_phrase or match.sure, "phrase" if by_phrase else match.by
            )
        by_title: dict[str, Suggestion] = {}
        for source in match.likely:
            if title := self.title_of(source):
                by_title.setdefault(title, Suggestion(source=source, title=title))
        offered = tuple(by_title.values())
        return Answer(
            question=question, outcome="unsure" if offered else "none", suggestions=offered
        )

    def quote(self, question: str, source: str | None, by: FoundBy) -> Answer:
        if not (text := source and self.text_of(source)):
            return Answer(question=question)
        return Answer(question=question, outcome="sure", text=text, source=source, by=by)

    def text_of(self, source: str) -> str | None:
        if topic := self.topics.get(source):
            return topic.answer
        found = self.tenant.knowledge.by_source.get(source)
        if isinstance(found, FaqEntry):
            return self._said(found.answer)
        return found.text if found else None

    def title_of(self, source: str) -> str | None:
        found = self.tenant.knowledge.by_source.get(source)
        if isinstance(found, FaqEntry):
            return self._said(found.title)
        return found.title if found else None

    def _from_stock(self, question: str, match: Match, *, has_own: bool) -> Answer | None:
        """The business's own words come first, but they do not know that Friday is a holiday."""
        stock = Stock(self.tenant, scope_of(self.tenant, self._state, self._now))
        text = stock.hours(question, self._days)
        if has_own:
            text = text if any(map(stock.is_a_day_off, self._days)) else None
        elif how := stock.how_to_change(question):
            terms = (s for s in match.likely if stock.is_of_changing(self.title_of(s) or ""))
            text = "\n".join([how, *filter(None, map(self.text_of, islice(terms, 1)))])
        else:
            text = text or stock.about_itself(question)
        return Answer(question=question, outcome="sure", text=text, by="stock") if text else None

    def _asks_what_is_free(self, question: str) -> bool:
        """ "What do you have Saturday?" asks for no list of services."""
        form = form_of(self.tenant)
        return bool(form and self._days and mentions(form.words.any_time, question))

    def _would_misquote(self, source: str | None, question: str) -> bool:
        """An entry of the `faq` that words the chosen service's price answers for nothing else."""
        entry = self.tenant.knowledge.by_source.get(source or "")
        texts = entry.answer.values() if isinstance(entry, FaqEntry) else ()
        quotes = any("quote" in paths_in_template(text) for text in texts)
        return quotes and asks_another_price(self.tenant, self._state, self._asking(question))

    def _asking(self, question: str) -> str:
        """Without the telling of the fault that may run straight into it."""
        words, paths = split(question), self.tenant.service_fields[:1]
        start = next((each.start for each in find(self.tenant.marks.question_words, words)), 0)
        told = [self._state.sources[p].words or "" for p in paths if p in self._state.sources]
        return question[words[start].start :] if any(find(told, words[:start])) else question

    def _sure(self, pieces: Sequence[str], matches: Mapping[str, Match]) -> list[Answer]:
        answers = (self.answer(piece, matches.get(piece)) for piece in pieces)
        return list({answer.text: answer for answer in answers if answer.text}.values())

    def _said(self, text: Mapping[str, str] | None) -> str | None:
        if not text:
            return None
        scope = scope_of(self.tenant, self._state, self._now)
        return render(in_language(text, scope["language"]), scope)


def questions_in(tenant: Tenant, text: str) -> list[str]:
    return list(_questions(tenant, text))[:_MOST_QUESTIONS]


def pieces_of(tenant: Tenant, text: str) -> list[str]:
    """All that `answers_in` may want a match for, the most needed first."""
    questions = questions_in(tenant, text)
    lists = [each for each in questions if len(split(each)) <= _LONGEST_LIST]
    parts = [part for each in lists for part in _cut(each, _joints(tenant, each))]
    return list(dict.fromkeys([*questions, text, *parts]))[:_MOST_PIECES]


def is_worded_as_question(tenant: Tenant, text: str) -> bool:
    words = split(text)
    openers = find(tenant.marks.question_words, words)
    return len(words) > 2 and any(place.start <= 1 for place in openers)


def without_preamble(tenant: Tenant, question: str) -> str:
    """The "do you take my plan" of "I need a cleaning, do you take my plan"."""
    words = split(question)
    starts = (place.start for place in find(tenant.marks.question_words, words))
    first = next((at for at in starts if not at or words[at].clause != words[at - 1].clause), 0)
    return question[words[first].start :] if first else question


def _questions(tenant: Tenant, text: str) -> Iterator[str]:
    """The sentences that ask, cut where a new question begins. If none does, the whole text."""
    sentences = [sentence.strip() for sentence in _SENTENCE.findall(text)]
    asking = [each for each in sentences if "?" in each or is_worded_as_question(tenant, each)]
    for sentence in asking or [text]:
        words = split(sentence)
        openers = {words[place.start].start for place in find(tenant.marks.question_words, words)}
        parts = _cut(sentence, [at for at in _joints(tenant, sentence) if at[1] in openers])
        is_preamble = len(parts) > 1 and not is_worded_as_question(tenant, parts[0])
        if is_preamble:  # "hi, where are you?" is one question
            parts[:2] = [sentence[: sentence.index(parts[1], len(parts[0])) + len(parts[1])]]
        yield from parts


def _joints(tenant: Tenant, text: str) -> list[tuple[int, int]]:
    """The stretches of commas and joiners that lie between other words."""
    words = split(text)
    joining = {index for place in find(tenant.marks.joiners, words) for index in place}
    others = [(index, word) for index, word in enumerate(words) if index not in joining]
    return [
        (left.end, right.start)
        for (i, left), (j, right) in pairwise(others)
        if j > i + 1 or left.clause != right.clause
    ]


def _cut(text: str, joints: Sequence[tuple[int, int]]) -> list[str]:
    edges = [(0, 0), *joints[:_MOST_QUESTIONS], (len(text), len(text))]
    return [text[before[1] : after[0]] for before, after in pairwise(edges)]
