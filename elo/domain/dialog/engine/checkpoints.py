"""Talk while a workflow's run is under way, or waits at a checkpoint."""

from elo.domain.catalog.stages import Stage, StageField
from elo.domain.dialog import commands as c
from elo.domain.dialog.engine import facts, funnel
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.engine.heard import Heard
from elo.domain.dialog.merging import merge
from elo.domain.dialog.prompts import Prompt, checkpoint_prompt, numbered
from elo.domain.workflows.agent import Option


def attend(draft: Draft, heard: Heard, stage: Stage) -> None:
    run, replies = draft.run, draft.wording.replies
    question = run.question if run else None
    answer = heard.last(c.AnswerCheckpoint)
    options = question.options if question else ()
    option = next((each for each in options if answer and each.code == answer.option), None)
    if not (run and run.is_live):
        funnel.enter(draft, stage)
    elif run.status == "running" or (run.status == "waiting" and not question):
        draft.wait(draft.say(replies.working))
    elif not question:
        ask_what_to_change(draft)
    elif option and answer and not draft.merged.refusals:
        choose(draft, option, answer.by)
    elif field := _asked(draft) or (_first_date(draft) if heard.has(c.Move) else None):
        funnel.ask(draft, field)
    else:
        menu = numbered(each.label for each in question.options)
        draft.ask(checkpoint_prompt(question, draft.worded(replies.choose, menu=menu)))


def choose(draft: Draft, option: Option, by: c.Reader) -> None:
    if option.effect != "cancel" and funnel.rewind(draft):
        return  # facts changed while the bot was silent, so the question is stale
    if option.effect == "approve":
        draft.act("answer_checkpoint", option=option.code)
        draft.wait(draft.say(draft.wording.replies.working))
    elif option.effect == "cancel":
        draft.act("answer_checkpoint", option=option.code)
        funnel.cancel(draft)
    elif option.changes:
        changes = [c.Set(path=path, value=value, by=by) for path, value in option.changes.items()]
        merged = merge(draft.tenant, draft.state, changes, draft.now, draft.seq)
        draft.changed += merged.changed + merged.cleared
        facts.acknowledge(draft, merged, also_new=True)
        if funnel.rewind(draft):
            draft.act("answer_checkpoint", option=option.code)
    elif field := draft.funnel.field(option.asks or ""):
        funnel.ask(draft, field)
    else:
        ask_what_to_change(draft)


def cancel(draft: Draft) -> bool:
    """Cancels by the open checkpoint's own way out, so that it records how it was answered."""
    options = draft.run.question.options if draft.run and draft.run.question else ()
    if option := next((each for each in options if each.effect == "cancel"), None):
        choose(draft, option, "option")
    return option is not None


def ask_what_to_change(draft: Draft) -> None:
    draft.ask(Prompt(kind="change", text=draft.worded(draft.wording.replies.what_to_change)))


def _first_date(draft: Draft) -> StageField | None:
    for field in (each for stage in draft.funnel.stages for each in stage.fields):
        if field.ask and field.path in draft.tenant.fields:
            kind, name = draft.tenant.fields[field.path]
            if kind.properties[name].get("format") == "date":
                return field
    return None


def _asked(draft: Draft) -> StageField | None:
    prompt = draft.open
    return draft.funnel.field(prompt.field or "") if prompt and prompt.kind == "field" else None
