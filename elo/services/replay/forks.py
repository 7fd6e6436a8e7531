"""A playground dialog that starts where one of a real dialog's turns did."""

import secrets
from contextlib import suppress
from uuid import uuid4

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.inbound import Inbound
from elo.domain.dialog.state import DialogState
from elo.domain.text.translatable import Translatable
from elo.services.acting import Act, Repeated, acting
from elo.services.replay.playing import Past
from elo.services.replay.scenes import Reader, Scene
from elo.services.runs import control
from elo.services.turns.accept import accept
from elo.store import dialogs
from elo.store.appointments import rehearsals
from elo.store.database import NotFound, snapshot
from elo.store.dialogs import copies
from elo.store.views.customers import PLAYGROUND


def fork(tenant: Tenant, source: int, seq: int, act: Act) -> int:
    """Returns the new dialog's row id. The turn's words are sent again, for the bot to answer.

    A workflow is started anew instead, since its checkpoint must open before it can be answered.
    """
    with snapshot() as tx:
        source = dialogs.find(tx, tenant, source).id
    scene = _scene_of(Past(Reader(tenant), source), seq)
    copied = (
        {visit.id: (uuid4(), visit) for visit in scene.diary.appointments()} if scene.diary else {}
    )
    written = scene.before.model_copy(update={"mode": "bot"}).model_dump_json()
    for id, (copys_id, _) in copied.items():  # wherever the state names it, as in an open question
        written = written.replace(str(id), str(copys_id))
    state = DialogState.model_validate_json(written)
    stage = tenant.funnel.stage(state.stage)
    starts_run = bool(stage and stage.workflow)
    name = f"{copies.prefix_of(source)}{(act.key or secrets.token_hex(4))[:8]}"
    with suppress(Repeated), acting(act, tenant.id, "forked a dialog") as (tx, effects):
        dialog = dialogs.find_or_begin(tx, tenant, name)
        copies.copy_past(tx, source, dialog.id, before=seq)
        for copys_id, visit in copied.values():
            rehearsals.add_copy(tx, tenant, dialog.id, visit, copys_id)
        run = control.start_or_revise(tx, dialog, state, None) if starts_run else None
        dialogs.save(tx, dialog, state, run)
        effects.dialog = dialog.id
    if scene.text and scene.text.strip() and not starts_run:
        words = Inbound(tenant_id=tenant.id, dialog_id=name, text=scene.text, channel=PLAYGROUND)
        accept(tenant, words.model_copy(update={"trace_id": act.key}), may_refuse=True)
    with snapshot() as tx:
        return dialogs.find(tx, tenant, name).id


def _scene_of(past: Past, seq: int) -> Scene:
    for scene in past.scenes():
        if scene.seq == seq:
            return scene
    raise NotFound("seq", Translatable("what led up to that message is not stored"))
