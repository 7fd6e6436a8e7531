"""Reads the customer's own questions, and settles what answers each."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise

from elo.domain.catalog.knowledge import Passage
from elo.domain.catalog.tenant import Tenant
from elo.domain.catalog.wording import language_of
from elo.domain.dialog import commands as c
from elo.domain.dialog.answers import Match
from elo.domain.dialog.merging import merge
from elo.domain.dialog.passages import Passages
from elo.domain.facts.clauses import FAIR, GOOD
from elo.domain.facts.paths import value_at
from elo.domain.text.phrases import FaqEntry, best_answer
from elo.domain.text.templates import paths_in_template
from elo.domain.text.words import find, mentions, opens_with, split
from elo.domain.understanding import prices, services
from elo.domain.understanding.intents import ASKING, WANTING
from elo.domain.understanding.readings import Part, Readings
from elo.domain.understanding.scene import Scene

Matcher = Callable[[str], Match]
"""Finds the tenant's passages for one question."""

_MOST_QUESTIONS = 6
_MAY_BE_ASKING = 0.15
_LONGEST_LIST = 16  # words
_LEANING = 0.28
_NO_REQUESTS = (None, "chat", "note", "describe", "name")
_LEADING_UP = (None, "chat", "note", "describe", "what_if", "correct")


class Questions:
    def __init__(self, scene: Scene, match: Matcher, told: Sequence[c.Command] = ()) -> None:
        """`told` is what else the message said, for "how much is it for a 14?"."""
        self.scene, self.tenant, self.match = scene, scene.tenant, match
        self.supposing = tuple(
            each for each in told if isinstance(each, c.Set) and not each.is_sure
        )
        self.names_a_service = any(
            getattr(e, "path", "") in scene.tenant.service_fields and e.is_sure for e in told
        )
        self._names_a_time = any(isinstance(e, c.Prefer) and e.is_specific for e in told)
        self._ordering = [
            each.words
            for each in told
            if isinstance(each, c.Set) and each.is_sure and each.path in scene.tenant.service_fields
            if len(split(each.words)) > 1
        ]
        self.state = scene.state.copied()
        facts = [each for each in told if isinstance(each, c.Set)]
        merge(self.tenant, self.state, facts, scene.now) if facts else None
        for each in told:
            if isinstance(each, c.Add) and (path := self.tenant.list_beside(each.path)):
                self.state.put(path, [*(value_at(self.state.context, path) or ()), each.value])
        self.passages = Passages(self.tenant, self.state, scene.now, scene.checkpoint)

    def asked_in(self, readings: Readings) -> Iterator[c.Ask]:
        asks: list[c.Ask] = []
        for before, part in pairwise([None, *self._with_conditions(readings)]):
            assert part
            if before and asks[-1:] and self._only_ends(before, part, asks[-1]):
                part.is_read = True
                continue
            own = self._cost_of_cancelling(readings, part) or self._shifts(part)
            own = (
                own
                or self._price_with(part, is_asked=part.clause.is_question or readings.has("price"))
                or self._in_part(part, before)
            )
            if own and len(asks) < _MOST_QUESTIONS:
                part.is_read = True
                asks += own
        with_staff = [each for each in asks if each.prices and each.staff]
        asks = [
            e for e in asks if e in with_staff or not (with_staff and e.prices)
        ]  # one is enough
        answered = {
            (each.source, each.prices and repr(each.prices), each.stock): each
            for each in asks
            if _is_answered(each)
        }
        quoted = {each.source for each in asks}  # "do I need a letter?" may be in the same passage
        asks = [each for each in asks if quoted.isdisjoint(each.likely[:1]) or _is_answered(each)]
        yield from (each for each in asks if not _is_answered(each) or each in answered.values())

    def _only_ends(self, before: Part, part: Part, last: c.Ask) -> bool:
        """In "if I am late, what happens?", the answer to the condition is the whole answer."""
        is_answered = last.source and last.words and last.words in before.text
        asks_what_then = part.clause.is_question and part.intent in (None, "what_if", "unclear")
        return bool(is_answered and asks_what_then and self._is_a_condition(before))

    def _is_a_condition(self, part: Part) -> bool:
        text = _without_joiner(self.tenant, part.text)
        return opens_with(self.tenant.marks.supposing, text) and not part.clause.is_question

    def _with_conditions(self, readings: Readings) -> list[Part]:
        """ "If he is ill at night, whom do I ring?" is one question."""
        parts = readings.parts[:1]
        for part in readings.parts[1:]:
            before, text = parts[-1], _without_joiner(self.tenant, parts[-1].text)
            is_asking = before.intent in (None, *ASKING) and part.intent == "question"
            if is_asking and self._is_a_condition(before):
                part.text, before.is_read = f"{text}, {part.text}", True
                parts.pop()
            parts.append(part)
        return parts

    def in_text(self, text: str) -> list[c.Ask]:
        """Takes all of it as asking: as one question with its details, unless it has several."""
        sentences = [each.strip() for each in re.findall(r"[^?\n]+\??", text) if split(each)]
        asks = [ask for each in sentences[:_MOST_QUESTIONS] for ask in self.about(each)]
        marked = sum(each.endswith("?") for each in sentences)
        is_several = max(marked, sum(map(_is_answered, asks))) > 1
        return asks if is_several or len(sentences) == 1 else self.about(text)

    def about(self, text: str, intent: str | None = "question") -> list[c.Ask]:
        """One for each thing that a question asks: "address and hours?" has two answers."""
        whole = self._ask(text, intent)
        pieces = (
            self._pieces(text) if not whole.prices and len(split(text)) <= _LONGEST_LIST else []
        )
        asks = [each for each in map(self._ask, pieces) if each.source or each.likely]
        found = {each.source or each.likely[0]: each for each in asks}
        # The passage on "the difference between X and Y" must not be lost to one on Y.
        sure = {each.source for each in asks if each.source}
        is_a_list = len(found) > 1 and (whole.source in sure if whole.source else sure)
        return [*found.values()] if is_a_list else [whole]

    def _cost_of_cancelling(self, readings: Readings, part: Part) -> list[c.Ask]:
        """Beside a cancellation, "is there a fee?" asks for the rule on cancelling."""
        scene, words = self.scene, self.tenant.booking_words
        terms = (each.terms for each in scene.options if each.terms)
        is_cancelling = readings.has("cancel", "cannot_come") or any(
            e.act == "cancel" for e in terms
        )
        is_cancelling |= bool(scene.stage and scene.stage.cancels)
        is_asking = part.clause.is_question or any(
            part.clause.intents.get(e, 0) >= _LEANING for e in ASKING
        )
        if not (is_cancelling and is_asking and prices.speaks_of_fees(self.tenant, part.text)):
            return []
        rule = self._rule_on(words.about_cancelling, words.of_cancelling)
        return [each.model_copy(update={"words": part.text}) for each in rule]

    def _shifts(self, part: Part) -> list[c.Ask]:
        """ "Is Dave in on Saturday?", or "when is she in?" of one who was asked for."""
        named = [each.code for each in part.mentions if each.kind == "staff"]
        staff = (
            named[0] if len(named) == 1 else None if named else self.state.request.wish.only_staff
        )
        is_of_somebody = named or mentions(self.tenant.booking_words.he_or_she, part.text)
        is_asking = part.intent in ("times", "question", "hours", "want") and (
            part.clause.is_question or part.intent == "times"
        )
        is_of_a_service = any(each.kind == "service" for each in part.mentions)
        is_of_shifts = mentions(self.tenant.booking_words.of_shifts, part.text)
        if not (staff and is_of_somebody and is_asking and is_of_shifts) or is_of_a_service:
            return []
        whens = [each.when for each in part.mentions if each.when]
        if any(each.times or each.hours or each.first_day for each in whens):
            return []  # the free times answer that
        days = tuple(day.on for each in whens for day in each.days)
        return [c.Ask(words=part.text, stock="shifts", staff=staff, days=days, by="examples")]

    def _price_with(self, part: Part, *, is_asked: bool) -> list[c.Ask]:
        """After a price that depends on who does it: "and with Marina?"."""
        price_list, codes = self.tenant.settings.price_list, services.chosen(self.scene)
        if not (price_list and self.scene.asks("call") and is_asked):
            return []
        varies = any(price_list.services[e].staff for e in codes if e in price_list.services)
        if (
            not varies
            or part.intent not in ("want", "what_if")
            or [e.kind for e in part.mentions] != ["staff"]
        ):
            return []
        asked = c.PriceQuestion(services=dict.fromkeys(codes, 1))
        return [
            c.Ask(words=part.text, prices=asked, staff=part.mentions[0].code, found_by="price_list")
        ]

    def _rule_on(self, questions: Sequence[str], words: Sequence[str]) -> list[c.Ask]:
        """The passage for one of these questions in the customer's language, if it has a word."""
        wordings, language = self.tenant.wordings, self.tenant.language(self.state.language)
        asks = (self._ask(e) for e in questions if language_of(e, wordings, language) == language)
        found = (
            ask.model_copy(update={"source": source, "likely": (), "prices": None})
            for ask in asks
            for source in (ask.source, *ask.likely[:1])
            if self._speaks_of(source, words)
        )
        return list(islice(found, 1))

    def _in_part(self, part: Part, before: Part | None) -> list[c.Ask]:
        if not any(word.text.isalpha() and len(word.text) > 1 for word in split(part.text)):
            return []  # a bare number asks nothing
        is_other = part.intent in ("decline", "later") and part.score >= GOOD
        is_other |= part.intent == "name" and part.is_read and not part.clause.is_question
        is_worded_so = not is_other and prices.asks_a_price(self.tenant, part.text)
        leans = not part.intent and part.clause.intents.get("question", 0) >= _LEANING
        is_worded_so |= part.intent in ASKING or (leans and not part.is_read)
        is_bare_wish = part.intent == "want" and not (part.mentions or part.is_read)
        is_a_tag = part.intent == "chat" and part.score == 1  # "is that all right?"
        is_marked = (
            part.clause.is_question
            and not is_a_tag
            and (part.intent in _NO_REQUESTS or (is_bare_wish and part.score < GOOD))
        )
        if not (is_worded_so or is_marked):
            if not (before and self._asks_if_it_may(before, part)):
                is_a_reason = before and before.is_read and before.intent in WANTING
                return [] if is_a_reason and not part.intent else self._in_a_statement(part)
            asks = [each for each in self.about(f"{before.text}, {part.text}") if each.source]
            before.is_read |= bool(asks)
            return asks
        asks = self.about(
            _without_staff(part) if part.intent == "price" else part.text, part.intent
        )
        leads_up = before and not before.is_read and before.intent in _LEADING_UP
        if before and leads_up and not any(map(_is_answered, asks)):
            wider = self.about(f"{before.text}, {part.text}", part.intent)
            asks, before.is_read = (wider if any(map(_is_answered, wider)) else asks), True
        days = tuple(day.on for each in part.mentions if each.when for day in each.when.days)
        asks = [each.model_copy(update={"days": days}) if each.stock else each for each in asks]
        if staff := [each.code for each in part.mentions if each.kind == "staff"]:
            asks = [e.model_copy(update={"staff": staff[-1]}) if e.prices else e for e in asks]
        if any(map(_is_answered, asks)):
            return asks
        if part.intent == "price" and part.score >= 1:  # of which service? The funnel asks next.
            return []
        # "Can you fix an iPhone 13?" is answered by the funnel itself, and so is "can you help?".
        is_an_opening = not self.scene.stage and not prices.asks_for_something(
            self.tenant, part.text, is_worded_so=True
        )
        asks_more = part.intent in ("question", "what_if") and (
            part.mentions or prices.says_more(self.tenant, self.state, part.text)
        )
        part.is_read |= self._names_a_time and not (part.intent or asks[0].likely)  # "anything?"
        is_idle = part.is_read and not asks_more
        is_idle |= self.names_a_service and not (part.clause.is_question or part.score >= GOOD)
        is_idle |= self.names_a_service and not prices.says_more(self.tenant, self.state, part.text)
        return [] if is_idle or (is_an_opening and not asks[0].likely) else asks

    def _asks_if_it_may(self, before: Part, part: Part) -> bool:
        """As "I'm on warfarin, is it OK to have a massage?" does, which also asks for one."""
        leans = part.clause.is_question and part.clause.intents.get("question", 0) >= _LEANING
        is_told = before.intent == "describe" or (not before.mentions and before.score < FAIR)
        return part.intent == "want" and leans and is_told and not before.clause.is_question

    def _in_a_statement(self, part: Part) -> list[c.Ask]:
        """A statement that nothing else has read may be asking: "parking", "address please"."""
        if part.intent == "late" and self.scene.visits:  # the business's own rule on it
            words = self.tenant.booking_words
            return self._rule_on(words.about_lateness, words.of_lateness)
        if part.is_read or part.intent not in (None, "note", "chat", "correct", "name", "describe"):
            return []
        if any(part.clause.intents.get(each, 0) >= _MAY_BE_ASKING for each in ASKING):
            return [each for each in self.about(part.text) if each.source]
        if part.intent in ("chat", "describe") or not self._has_a_phrase(part.text):
            return []
        return [each for each in self.about(part.text) if each.source and each.found_by == "phrase"]

    def _has_a_phrase(self, text: str) -> bool:
        """Says whether a topic or the `faq` has words of it, which is far cheaper than a search."""
        topics, by_phrase = list(self.passages.topics.values()), self.tenant.knowledge.by_phrase
        return any(best_answer(topics, e) or by_phrase(e) for e in (text, *self._pieces(text)))

    def _ask(self, question: str, intent: str | None = "question") -> c.Ask:
        """A checkpoint's topic comes first. A passage reads the whole question, so it outranks a
        phrase of the `faq`: "how much is parking?" is not about the price of a repair.
        """
        knowledge, topics = self.tenant.knowledge, self.passages.topics
        ask = c.Ask(
            words=_without_joiner(self.tenant, question), supposing=self.supposing, by="examples"
        )
        if topic := best_answer(list(topics.values()), question):
            key = next(key for key, each in topics.items() if each is topic)
            return ask.model_copy(update={"source": key, "found_by": "phrase"})
        priced = prices.price_match(
            self.tenant, self.state, question, is_about_prices=intent == "price"
        )
        by_phrase = knowledge.by_phrase(question)
        is_settled = priced and priced.is_exact and not by_phrase
        match = self.match(question) if knowledge.by_source and not is_settled else Match()
        if isinstance(knowledge.by_source.get(match.sure or ""), Passage):
            by_phrase = None
        if priced and priced.outranks(has_phrase=bool(by_phrase), has_passage=bool(match.sure)):
            is_near_miss = priced.question.is_near_miss and not self._is_ordered(question)
            asked = priced.question.model_copy(update={"is_near_miss": is_near_miss})
            return ask.model_copy(update={"prices": asked, "found_by": "price_list"})
        source: str | None = by_phrase or match.sure
        found_by = "phrase" if by_phrase else match.by
        if self._would_misquote(source, question) or self._is_beside_the_point(source, question):
            source, match = None, Match()
        if not source and (entry := best_answer(list(self.passages.about_elo.values()), question)):
            source = next(key for key, each in self.passages.about_elo.items() if each is entry)
            found_by = "stock"
        stock = self._stock(question, intent, has_own=bool(source))
        if stock == "how_to_change":
            source = source or next(iter(match.likely), None)
        found = {
            "source": source,
            "found_by": found_by,
            "stock": stock,
            "likely": () if source else match.likely,
        }
        return ask.model_copy(update=found)

    def _is_ordered(self, question: str) -> bool:
        """Whether the rule took the service in it for sure, whatever other words stand beside."""
        return any(words in question for words in self._ordering)

    def _stock(self, question: str, intent: str | None, *, has_own: bool) -> str | None:
        """How a visit is moved is elo's to say, and what that costs is not."""
        if not self.tenant.settings.schedule:
            return None
        cues = self.tenant.booking_words
        is_of_a_change = intent == "what_if" and mentions(
            (*cues.of_moving, *cues.of_cancelling), question
        )
        if is_of_a_change and not (has_own or prices.speaks_of_money(self.tenant, question)):
            return "how_to_change"
        if not has_own and mentions(cues.of_reminders, question):
            return "reminders"
        if not has_own and intent == "what_if" and mentions(cues.of_emergencies, question):
            return "emergency"
        return "hours" if intent == "hours" else None

    def _is_beside_the_point(self, source: str | None, question: str) -> bool:
        """For reminders, or a supposed emergency, only a passage that names them answers."""
        words = self.tenant.booking_words
        is_supposed = mentions(self.tenant.marks.supposing, question)
        subjects = (words.of_reminders, words.of_emergencies if is_supposed else ())
        return any(mentions(e, question) and not self._speaks_of(source, e) for e in subjects)

    def _speaks_of(self, source: str | None, words: Sequence[str]) -> bool:
        if not source:
            return False
        return mentions(words, f"{self.passages.title_of(source)}. {self.passages.text_of(source)}")

    def _would_misquote(self, source: str | None, question: str) -> bool:
        """An entry of the `faq` that words the chosen service's price answers for nothing else."""
        entry = self.tenant.knowledge.by_source.get(source or "")
        texts = entry.answer.values() if isinstance(entry, FaqEntry) else ()
        quotes = any("quote" in paths_in_template(text) for text in texts)
        return quotes and prices.asks_another_price(self.tenant, self.state, question)

    def _pieces(self, text: str) -> list[str]:
        words = split(text)
        joints = [
            place
            for place in find(self.tenant.marks.joiners, words)
            if place.start > 0 and place.stop < len(words)
        ]
        edges = [
            0,
            *(at for place in joints for at in (words[place.start].start, words[place.stop].start)),
            len(text),
        ]
        return (
            [text[a:b].strip() for a, b in zip(edges[::2], edges[1::2], strict=True) if a < b]
            if joints
            else []
        )


def _without_joiner(tenant: Tenant, question: str) -> str:
    words = split(question)
    rest = max((p.stop for p in find(tenant.marks.joiners, words) if not p.start), default=0)
    return question[words[rest].start :] if 0 < rest < len(words) else question


def _without_staff(part: Part) -> str:
    """Or "how much is it with Marina?" would ask for a service that is not on the list."""
    named = [each for each in part.mentions if each.kind == "staff"]
    length = part.clause.start + len(part.text)
    start, end = (named[0].start, named[-1].end) if named else (length, length)
    return part.text[: start - part.clause.start] + part.text[end - part.clause.start :]


def _is_answered(ask: c.Ask) -> bool:
    return bool(ask.source or ask.prices or ask.stock)
