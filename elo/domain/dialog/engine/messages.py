"""The order in which a message's commands are carried out."""

from elo.domain.dialog import commands as c
from elo.domain.dialog.engine import (
    answering,
    bookings,
    facts,
    loops,
    no_diary,
    questions,
    requests,
    stages,
    visits,
)
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.engine.heard import ANSWERS, Heard
from elo.domain.dialog.events import Said
from elo.domain.dialog.prompts import main_prompt, open_prompts


def hear(draft: Draft, said: Said) -> None:
    state, heard = draft.state, Heard(said.commands)
    draft.seq, draft.run = said.seq, said.run
    state.language, state.is_reminded = said.language or state.language, False
    for path in draft.tenant.fleeting:
        state.put(path, None)
    if draft.form:
        bookings.catch_up(draft)
    if draft.form and state.mode == "bot" and not said.more_is_coming:
        bookings.drop_removed_services(draft)
    if state.mode == "operator":
        _note_facts(draft, heard)
    elif said.more_is_coming:
        _defer(draft, heard)
    else:
        _answer(draft, _with_deferred(draft, heard), said)
    if draft.form:
        bookings.note_corrections(draft)


def _answer(draft: Draft, heard: Heard, said: Said) -> None:
    stack = open_prompts(draft.state.prompts, draft.run)
    draft.open, draft.state.prompts = main_prompt(stack), []
    draft.changed, draft.state.unseen_changes = draft.state.unseen_changes, []

    heard = answering.resolved(draft, heard, stack)  # the open prompt
    if requests.hand_over(draft, heard):  # a person
        draft.state.unseen_changes = draft.changed
        return
    heard = visits.settle_first(draft, heard)
    heard = requests.begin_another(draft, heard)  # a new request
    requests.relent(draft, heard)
    facts.take(draft, heard)  # facts
    facts.acknowledge(draft, draft.merged, also_new=bool(draft.run and draft.run.question))
    (visits if draft.form else no_diary).attend(draft, heard)  # visits
    questions.answer(draft, heard)  # questions
    questions.pass_on(draft, heard)
    if draft.response or _interrupts(draft, heard):
        draft.state.unseen_changes = [] if draft.began_again else draft.changed
    else:
        _go_on(draft, heard, said)  # the funnel
    loops.break_out(draft, heard)
    questions.suggest_titles(draft)


def _interrupts(draft: Draft, heard: Heard) -> bool:
    """Whether something must be settled before the funnel goes on."""
    return (
        requests.carry_out(draft, heard)
        or requests.ask_if_another(draft, heard)
        or facts.ask_which(draft, heard)
        or facts.read_back(draft, heard)
        or _asks_again(draft, heard)
    )


def _asks_again(draft: Draft, heard: Heard) -> bool:
    """An interruption outlasts a question or a remark, and anything else drops it."""
    prompt = draft.open
    if not (prompt and prompt.interrupts):
        return False
    is_read_back = prompt.kind == "confirm" and prompt.field and prompt.field not in draft.changed
    is_beside_it = is_read_back and draft.changed and not heard.has(c.No, c.Later, c.Add)
    if not (is_beside_it or heard.has_only_asides(draft.tenant.fleeting)):
        return False
    is_answered = any(each.by == "option" for each in heard.of(c.SmallTalk))
    is_gone = prompt.visit and not draft.visit(prompt.visit)
    if is_answered or is_gone or heard.has_talk("thanks") or prompt.kind == "change":
        return False
    if prompt.kind in ("notice", "invitation"):  # it stays open, and is not said again
        if not (draft.is_at_end and draft.lines):
            return False
        prompt = prompt.model_copy(update={"text": ""})
    draft.ask(prompt)
    return True


def _go_on(draft: Draft, heard: Heard, said: Said) -> None:
    is_of_a_visit = bool(draft.open and draft.open.visit) or bool(
        draft.changes and not draft.changed
    )
    if is_of_a_visit:  # and so are its yes, its no and its time
        heard = heard.without(*ANSWERS, c.Prefer)
    if draft.form:
        bookings.check_staff(draft)
    stages.go_on(draft, heard, is_excused=said.is_incomplete or is_of_a_visit)
    were_shown = bool(draft.open and draft.open.kind == "field" and draft.open.offered)
    asks_again = (were_shown and not each.when.times for each in heard.of(c.Prefer))
    are_asked_for = any(each.asks_for_times for each in heard.of(c.Prefer)) or any(asks_again)
    may_be_news = heard.has(c.Prefer) or draft.state.stage != draft.before.stage
    if draft.form and (are_asked_for or may_be_news):
        bookings.show_times(draft, are_asked_for=are_asked_for)


def _note_facts(draft: Draft, heard: Heard) -> None:
    """While a person has the dialog. A later yes may be to their question, so nothing is open."""
    facts.take(draft, Heard(heard.of(c.Set)))
    draft.state.unseen_changes += draft.changed
    draft.state.prompts, draft.state.deferred = [], []


def _defer(draft: Draft, heard: Heard) -> None:
    """Until a burst's last message. Facts are taken at once, so that the next can correct them."""
    state, heard = draft.state, _with_deferred(draft, heard)
    if draft.is_at_end or heard.has(c.AnotherVisit, c.Call):
        state.deferred = list(heard)
        return
    taken = [e for e in heard if isinstance(e, c.Set | c.Add | c.Drop | c.VisitFor) and e.is_sure]
    facts.take(draft, Heard(taken))
    state.unseen_changes += draft.changed
    refused = draft.merged.refusals
    state.deferred = [e for e in heard if e not in taken or getattr(e, "path", "") in refused]


def _with_deferred(draft: Draft, heard: Heard) -> Heard:
    """In a burst, a later answer takes an earlier one back."""
    earlier, draft.state.deferred = Heard(draft.state.deferred), []
    return heard.after(earlier.without(*ANSWERS) if heard.has(*ANSWERS) else earlier)
