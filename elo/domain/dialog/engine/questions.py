"""Answers the customer's own questions, and passes their remarks on to the staff."""

from itertools import islice
from uuid import UUID

from elo.domain.catalog.quotes import Quoter
from elo.domain.catalog.wording import language_of
from elo.domain.dialog import commands as c
from elo.domain.dialog.answers import Answer, Suggestion, suggestions_in
from elo.domain.dialog.engine import stock_answers
from elo.domain.dialog.engine.booking_words import BookingWords
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.engine.heard import Heard
from elo.domain.dialog.engine.visits import LONGEST_NOTE
from elo.domain.dialog.merging import merge
from elo.domain.dialog.passages import Passages
from elo.domain.dialog.prompts import Option, Prompt, numbered, numbered_options, options_of
from elo.domain.dialog.state import DialogState
from elo.domain.scheduling.appointments import MAX_NOTES, Appointment, Note
from elo.domain.text.display import shortened

_LONGEST_QUOTE = 120  # characters
_MOST_PRICES = 8


def answer(draft: Draft, heard: Heard) -> None:
    replies = draft.wording.replies
    for each in heard.of(c.Unsupported):
        if each.what == "series":
            draft.say(replies.no_series)
        else:
            draft.say((each.what == "voice" and replies.please_type) or replies.media_only)
    draft.answers += (answer_to(draft, each) for each in heard.of(c.Ask))
    passages = Passages(draft.tenant, draft.state, draft.now)
    for given in (each for each in draft.answers if each.text):
        question = passages.question_before(given.source, given.question)
        text = "\n".join(filter(None, [question, given.text]))
        caveat, _, prices = text.partition("\n")
        # Said apart, the prices are not repeated by an offer that has the same words.
        draft.lines += (caveat, prices) if caveat == draft.wording.prices.nearest else (text,)
    unknown = [each.question for each in draft.answers if each.outcome == "none"]
    if len(unknown) < len(draft.answers) and replies.no_answer_to:
        for question in unknown:
            draft.say(replies.no_answer_to, question=question.strip(" ?")[:_LONGEST_QUOTE])
    elif unknown:
        draft.say(replies.no_answer)
    if any(each.stock == "how_to_change" for each in heard.of(c.Ask)) and draft.standing:
        BookingWords(draft).say("stands", *draft.standing)


def answer_to(draft: Draft, ask: c.Ask) -> Answer:
    state = draft.state
    if ask.supposing:
        merge(draft.tenant, state := state.copied(), ask.supposing, draft.now)
    passages = Passages(draft.tenant, state, draft.now, draft.run.question if draft.run else None)
    price_list, question = draft.tenant.settings.price_list, ask.words
    if ask.prices and price_list and (text := _prices(draft, state, ask.prices, ask.staff)):
        return Answer.given(question, text, "price_list", price_list.file)
    quoted = passages.text_of(ask.source, ask.words if ask.found_by == "option" else None)
    has_own = bool(quoted) and language_of(quoted or "", draft.tenant.wordings, None) in (
        draft.language,
        None,
    )
    if ask.stock and (stock := stock_answers.stock_answer(draft, ask, has_own=has_own)):
        has_both = ask.stock == "how_to_change" and quoted
        text = f"{stock}\n{quoted}" if has_both else stock
        return Answer.given(question, text, "stock", ask.source if has_both else None)
    if quoted:
        is_stock = ask.found_by == "stock"
        return Answer.given(question, quoted, ask.found_by, None if is_stock else ask.source)
    titles = {title: source for source in ask.likely if (title := passages.title_of(source))}
    offered = tuple(Suggestion(source=source, title=title) for title, source in titles.items())
    return Answer(question=question, outcome="unsure" if offered else "none", suggestions=offered)


def suggest_titles(draft: Draft) -> None:
    """Offers the titles that an unsure question may have meant, beside the open question."""
    state, offered = draft.state, suggestions_in(draft.answers)
    if not offered or state.mode != "bot":
        return
    options = tuple(
        Option(
            label=each.title,
            commands=(c.Ask(words=each.title, source=each.source, found_by="option", by="option"),),
            answer="yes" if len(offered) == 1 and not options_of(state.prompts) else None,
        )
        for each in offered
    )
    menu = numbered(
        (each.title for each in offered), first=len(numbered_options(state.prompts)) + 1
    )
    text = draft.worded(draft.wording.replies.suggestions, menu=menu)
    state.prompts = [*state.prompts, Prompt(kind="titles", text=text, options=options)]


def pass_on(draft: Draft, heard: Heard) -> None:
    """Remarks and unread words go on the appointment. The customer is told which they were."""
    replies, unread = draft.wording.replies, heard.of(c.Unread)
    noted: list[c.Remark | c.Unread] = [*heard.of(c.Remark), *unread]
    notes = [shortened(each.words, LONGEST_NOTE) for each in noted if each.is_sure and each.words]
    is_all_unread = (
        unread and heard.without(c.Unread, c.SmallTalk, c.Set) == () and not draft.changed
    )
    is_all_unread = is_all_unread and not (notes and _passes_the_question_by(draft))
    named = {visit for each in noted for visit in each.visits}
    if notes and (visits := _to_be_noted_on(draft, named)) and not (is_all_unread and draft.open):
        for visit in visits:
            draft.write(Note(id=visit.id, text=" ".join(notes)))
        if not heard.has(c.Move, c.Cancel, c.Tell, c.Add, c.Ask):
            BookingWords(draft).say("passed_on")
        elif not heard.has(c.Cancel) and (unread or heard.has(c.Add, c.Ask)):  # else it was why
            BookingWords(draft).say("will_pass_on")
        return
    if notes and draft.form and not draft.is_at_end and not is_all_unread:
        request, told = draft.state.request, [e for e in heard.of(c.Remark) if e.is_reason]
        reasons = [shortened(each.words, LONGEST_NOTE) for each in told if each.words]
        others = [each for each in notes if each not in reasons]
        request.reasons = (*request.reasons, *reasons)[-MAX_NOTES:]
        request.notes = (*request.notes, *others)[-MAX_NOTES:]
        if others:
            BookingWords(draft).say("will_pass_on")
    elif unread and not is_all_unread and not (draft.run and draft.changed):
        for each in [each for each in unread if each.is_sure][:1]:
            draft.say(replies.not_followed, words=shortened(each.words, _LONGEST_QUOTE))
    elif notes and draft.form and not draft.before.stage:  # it may be no wish to book at all
        BookingWords(draft).say("what_i_do")
    elif (
        (notes or (unread and not heard.has_talk("thanks")))
        and _awaited_an_answer(draft)
        and not (draft.run and draft.changed)
    ):
        draft.say(replies.not_understood)


def _awaited_an_answer(draft: Draft) -> bool:
    return bool(draft.before.stage) and not _passes_the_question_by(draft)


def _to_be_noted_on(draft: Draft, named: set[UUID]) -> list[Appointment]:
    """Those that are named, or else all that one person has: an allergy holds for each."""
    if meant := [each for each in draft.standing if each.id in named]:
        return meant
    latest = draft.current or (next(iter(draft.standing), None) if draft.is_at_end else None)
    if not latest:
        return []
    whose = (latest.name, latest.for_whom)
    return [each for each in draft.standing if (each.name, each.for_whom) == whose] or [latest]


def _passes_the_question_by(draft: Draft) -> bool:
    """An optional one is not asked again, so what was said to it is kept as a note."""
    field = draft.funnel.field(draft.open.field or "") if draft.open else None
    return bool(field and not field.required)


def _prices(draft: Draft, state: DialogState, asked: c.PriceQuestion, staff: str | None) -> str:
    """The prices are those of whoever is named, or has the visit, or was asked for."""
    price_list, wording = draft.tenant.settings.price_list, draft.wording.prices
    has_it = (
        [code for code in draft.current.resources if code in draft.form.staff]
        if draft.form and draft.current
        else []
    )
    staff = staff or (has_it[0] if len(has_it) == 1 else state.request.wish.only_staff)
    quote = Quoter(draft.tenant, state.context, draft.language, staff)
    counts = {code: count for code, count in asked.services.items() if count > 1}
    codes = [*asked.services] or [*price_list.services] if price_list else []
    lines = [wording.nearest] if asked.is_near_miss else []
    if not asked.services or (asked.wants_price and len(codes) > _MOST_PRICES):
        listed = "\n".join(quote(code).lines for code in codes[:_MOST_PRICES])
        more = max(len(codes) - _MOST_PRICES, 0)
        lines.append(draft.worded(wording.listing, lines=listed, more=more))
    elif asked.wants_price:
        orders = [codes] if asked.is_one_order else [[code] for code in codes]
        lines += (quote(*order, counts=counts).lines for order in orders)
    if asked.wants_length:
        timed = (each for each in map(quote, islice(asked.services, _MOST_PRICES)) if each.minutes)
        lines += (draft.worded(wording.length, service=each) for each in timed)
    return "\n".join(lines) if len(lines) > asked.is_near_miss else ""
