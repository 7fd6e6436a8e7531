"""Each of the customer's own questions is answered before the open one is asked again."""

from elo.domain.catalog.requests import ABOUT_A_BOOKING, ANSWERS
from elo.domain.dialog import faq
from elo.domain.dialog.answers import Answer, Match
from elo.domain.dialog.conversation import changes, runs
from elo.domain.dialog.conversation.turn import Turn
from elo.domain.dialog.state import Aside
from elo.domain.facts.merging import merge
from elo.domain.prices.questions import asks_for_something, is_only_asked_for
from elo.domain.text.words import mentions

_LONGEST_QUOTE = 120  # characters


def drop_what_is_only_asked_for(turn: Turn) -> None:
    """ "Do you have wifi?" reports no fault, and "too dear, any discount?" declines nothing yet."""
    if "?" in turn.heard.text and mentions(
        turn.tenant.marks.objections, turn.requests.get("decline", "")
    ):
        del turn.requests["decline"]
    for path in turn.tenant.service_fields if turn.heard.is_question else ():
        offer = turn.offers.get(path)
        if offer and is_only_asked_for(turn.tenant, turn.heard.text, offer.source.words or ""):
            del turn.offers[path]


def aside_in(turn: Turn) -> Aside:
    is_on_topic = any(
        (
            turn.merged.changed,
            turn.merged.cleared,
            turn.merged.refusals,
            turn.to_confirm,
            turn.calls,
            turn.has_succeeded and turn.requests.keys() & ABOUT_A_BOOKING,
            "free_times" in turn.requests or turn.is_about_a_booking,
            turn.before.pending and not turn.heard.is_question,
            runs.is_spoken_to(turn),
            changes.field_to_correct(turn),
        )
    )
    return Aside(
        text=turn.heard.text,
        is_question=turn.heard.is_question,
        is_on_topic=is_on_topic,
        is_understood=bool(turn.offers or turn.requests),
        matches=turn.heard.matches,
        days=turn.heard.timing.days,
    )


def answer(turn: Turn) -> None:
    walk = turn.walk
    is_wordless, replies = turn.heard.has_media and not turn.text.strip(), walk.wording.replies
    if is_wordless or turn.heard.has_unheard_voice:
        walk.say((turn.heard.has_unheard_voice and replies.please_type) or replies.media_only)
    if is_wordless:
        turn.was_aside = turn.was_answered = True
        return
    for aside in (*turn.before.unanswered_asides, aside_in(turn)):
        turn.answers += _answers_to(turn, aside)
    for text in filter(None, (each.text for each in turn.answers)):
        caveat, _, prices = text.partition("\n")
        # Said apart, the prices are not repeated by an offer that has the same words.
        for part in (caveat, prices) if caveat == walk.wording.prices.nearest else (text,):
            walk.quote(part)
        turn.was_answered = True
    if any(each.by == "price_list" for each in turn.answers):
        _leave_the_service_alone(turn)
    unknown = [each.question for each in turn.answers if each.outcome == "none"]
    replies = walk.wording.replies
    if len(unknown) < len(turn.answers) and replies.no_answer_to:
        for question in unknown:
            walk.say(replies.no_answer_to, question=question.strip(" ?")[:_LONGEST_QUOTE])
    elif unknown:
        walk.say(replies.no_answer)
    turn.was_aside = bool(turn.answers)


def _leave_the_service_alone(turn: Turn) -> None:
    """Asking what another service costs is no wish to change to it, so nothing is asked back."""
    for path in turn.tenant.service_fields:
        turn.walk.unsay(turn.merged.refusals.pop(path, None))
        for asked in (turn.to_confirm, turn.walk.asked_back, turn.doubts):
            asked.pop(path, None)


def _answers_to(turn: Turn, aside: Aside) -> list[Answer]:
    supposed = turn.state  # "how much for a 14?" is about the 14, whichever is booked
    if turn.to_confirm:
        supposed = turn.state.model_copy(deep=True)
        merge(turn.tenant, supposed, turn.to_confirm, turn.heard.sent_at)
    lookup = faq.Lookup(turn.tenant, supposed, turn.walk.now, turn.checkpoint, aside.days)
    if picked := [(title, m) for title, m in aside.matches.items() if m.by == "option"]:
        return [lookup.quote(title, match.sure, "option") for title, match in picked]
    if not aside.is_question:
        return [] if aside.is_on_topic else _answers_to_a_statement(lookup, aside)
    answers = lookup.answers_in(aside.text, aside.matches)
    if turn.walk.stage and not aside.is_on_topic:
        return answers
    return [
        each
        for each in answers
        if each.text
        or (each.suggestions and not aside.is_on_topic)
        or _is_plainly_apart(turn, each.question, len(answers))
    ]


def _answers_to_a_statement(lookup: faq.Lookup, aside: Aside) -> list[Answer]:
    """A phrase of the `faq` is answered. A passage is only offered: "parking" may be asking."""
    if known := [each for each in lookup.answers_in(aside.text, {}) if each.text]:
        return [each for each in known if each.by != "stock"]
    match = aside.matches.get(aside.text)
    if aside.is_understood or not (match and match.sure):
        return []
    answer = lookup.answer(aside.text, Match(likely=(match.sure,)))
    return [answer] if answer.suggestions else []


def _is_plainly_apart(turn: Turn, question: str, parts: int) -> bool:
    """ "Can you fix an iPhone 13?" is answered by the funnel itself, and so is "can you help?"."""
    used = [offer.source.words for offer in (*turn.facts.values(), *turn.to_confirm.values())]
    used += [doubt.words for doubt in turn.doubts.values()]
    used += [words for code, words in turn.requests.items() if code not in ANSWERS or turn.calls]
    if any(words and (words in question or question in words) for words in used):
        own = faq.without_preamble(turn.tenant, question)
        return own != question and _is_own_question(turn, own, used)
    if changes.field_to_correct(turn) or (turn.is_about_a_booking and parts == 1):
        return False
    is_worded_so = faq.is_worded_as_question(turn.tenant, question)
    if parts > 1 or turn.walk.stage:
        return parts > 1 or is_worded_so
    return not turn.requests and asks_for_something(
        turn.tenant, question, is_worded_so=is_worded_so
    )


def _is_own_question(turn: Turn, question: str, used: list[str | None]) -> bool:
    """Whether what follows a fact asks about something else: "Kayla, will I lose my photos?"."""
    timing = turn.heard.timing
    if timing.days or timing.times or turn.is_about_a_booking or "free_times" in turn.requests:
        return False
    if any(words and words in question for words in used) or changes.field_to_correct(turn):
        return False
    return asks_for_something(turn.tenant, question, is_worded_so=True)
