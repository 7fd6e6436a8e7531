"""Commands about facts: merges the sure ones, and reads the others back."""

from itertools import zip_longest

from elo.domain.dialog import commands as c
from elo.domain.dialog.engine import funnel
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.engine.heard import Heard
from elo.domain.dialog.merging import Merged, merge
from elo.domain.dialog.prompts import Option, Prompt
from elo.domain.dialog.state import label_of, shown
from elo.domain.facts.paths import is_filled, value_at
from elo.domain.values import Json


def take(draft: Draft, heard: Heard) -> None:
    state = draft.state
    may_be_anothers = not state.request.appointment or state.request.own_name is not None
    if (whom := heard.last(c.VisitFor)) and may_be_anothers:
        set_own_name_aside(draft, whom.own_name)
    facts: list[c.Set | c.Unusable] = [*heard.of(c.Unusable)]
    facts += [each for each in heard.of(c.Set) if each.is_sure and not _is_spare(draft, each)]
    draft.merged = merge(draft.tenant, state, facts, draft.now, draft.seq)
    for path in dict.fromkeys(each.path for each in heard if isinstance(each, c.Add | c.Drop)):
        _edit_list(draft, heard, path)
    draft.changed += draft.merged.changed + draft.merged.cleared
    if draft.merged.changed:
        state.last_changed = list(draft.merged.changed)


def set_own_name_aside(draft: Draft, own_name: str | None = None) -> None:
    """From here on the name in the context is that of whoever the visit is for."""
    state = draft.state
    if draft.form and state.request.own_name is None:
        known = value_at(state.context, draft.form.name)
        state.request.own_name = own_name or str(known or "")
        state.put(draft.form.name, None)
        draft.changed += [draft.form.name] if known else []
    elif own_name:
        state.request.own_name = own_name


def acknowledge(draft: Draft, merged: Merged, *, also_new: bool = False) -> None:
    """Tells the customer what was corrected and what was refused."""
    tenant, state = draft.tenant, draft.state
    changes = [
        {"label": label_of(tenant, state, path), "value": shown(tenant, state, path)}
        for path in dict.fromkeys(merged.changed)
        if also_new or path in merged.replaced
    ]
    if changes:
        draft.say(draft.wording.replies.noted, changes=changes)
    draft.lines += merged.refusals.values()


def ask_which(draft: Draft, heard: Heard) -> bool:
    """An ambiguous value gets its own question, with the readings as options."""
    for doubt in heard.of(c.Unusable):
        field, question = draft.funnel.field(doubt.path), draft.merged.refusals.get(doubt.path)
        if doubt.options and question and field and field.ask:
            funnel.greet(draft)
            draft.lines = [line for line in draft.lines if line != question]  # it comes last
            options = tuple(
                Option(
                    label=label,
                    commands=(c.Add(path=doubt.path, value=code),) if code else (),
                    answer="yes" if len(doubt.further) == 1 else None,
                )
                for label, code in zip_longest(doubt.options, doubt.further)
            )
            draft.ask(Prompt(kind="field", field=doubt.path, text=question, options=options))
            return True
    return False


def read_back(draft: Draft, heard: Heard) -> bool:
    """Asks "Did you mean…?". The funnel stands still, since the answer may change its way."""
    tenant, trial = draft.tenant, draft.state.copied()
    sure = {each.path for each in heard.of(c.Set) if each.is_sure}
    unsure = [each for each in heard.of(c.Set) if each.path not in sure]
    paths = merge(tenant, trial, unsure, draft.now).changed if unsure else []
    if not paths:
        return False
    funnel.greet(draft)
    # "iPhone 14" says enough without its "Apple".
    details = [tenant.details[path] for path in paths if not tenant.details[path].besides]
    named = [path for path in paths if not any(path in each.depends_on for each in details)]
    facts = [each.model_copy(update={"is_sure": True}) for each in unsure if each.path in paths]
    for fact in facts:
        is_first = not is_filled(value_at(draft.state.context, fact.path))
        if fact.path in tenant.service_fields[:1] and is_first:
            further = value_at(trial.context, tenant.list_beside(fact.path) or "")
            draft.quote(draft.scope()["quote"](fact.value, further).lines)
    values = [shown(tenant, trial, path) for path in named]
    text = draft.worded(draft.wording.replies.did_you_mean, values=values)
    draft.state.last_changed = list(paths)  # so that "no, 14" is read as a value for them
    if tenant.asks_price_list_facts and named[0] in tenant.service_fields and not heard.has(c.Ask):
        draft.state.request.is_wanted = True  # the price has been told, so one yes is enough
    options = draft.yes_or_no(*facts, on_no=(c.SmallTalk(by="option"),))
    draft.ask(Prompt(kind="confirm", field=named[0], text=text, options=options))
    return True


def _is_spare(draft: Draft, fact: c.Set) -> bool:
    """What the channel knows, such as the sender's number, gives way to anything else."""
    return fact.by == "default" and is_filled(value_at(draft.state.context, fact.path))


def _edit_list(draft: Draft, heard: Heard, path: str) -> None:
    tenant, state, merged = draft.tenant, draft.state, draft.merged
    edits = [each for each in heard if isinstance(each, c.Add | c.Drop) and each.path == path]
    before = things = tenant.things_in(state.context, path) if path in tenant.fields else []
    for edit in edits:
        others = [each for each in things if each != edit.value]
        things = [*dict.fromkeys([*things, edit.value])] if isinstance(edit, c.Add) else others
    further = tenant.list_beside(path)
    values: Json = {path: things[0] if further else things[-1]} if things else {path: None}
    values |= {further: things[1:]} if further else {}
    words, by = ", ".join(each.words for each in edits), edits[-1].by
    facts = [c.Set(path=key, value=value, words=words, by=by) for key, value in values.items()]
    result = merge(tenant, state, facts if things != before else [], draft.now, draft.seq)
    merged.changed += result.changed
    merged.cleared += result.cleared
    merged.refusals |= result.refusals
    for key, value in values.items():
        if not value and not result.refusals and value_at(state.context, key):
            state.put(key, None)
            merged.cleared.append(key)
