"""With no diary, a dialog holds one booking: the facts with which its funnel succeeded."""

from elo.domain.dialog import commands as c
from elo.domain.dialog.engine import checkpoints, funnel
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.engine.heard import Heard
from elo.domain.facts.paths import touches


def attend(draft: Draft, heard: Heard) -> None:
    stage = draft.stage
    if heard.has(c.Keep):
        draft.say(draft.wording.replies.kept)
    if not (stage and stage.succeeds) or draft.changed or draft.merged.refusals:
        return
    if heard.has(c.Move):
        fields = (field for each in draft.funnel.stages for field in each.fields if field.ask)
        if field := next((each for each in fields if touches(each.path, stage.depends_on)), None):
            funnel.ask(draft, field)
        else:
            checkpoints.ask_what_to_change(draft)
    elif heard.has(c.Show, c.Tell) and not heard.has(c.Cancel):
        if any(each.news == "late" for each in heard.of(c.Tell)):
            draft.say(draft.wording.replies.late)
        draft.end(draft.say(stage.say or draft.wording.replies.finished))
