"""The keys with which a business's people sign in."""

from fastapi import Response
from pydantic import Field

from elo.domain.catalog.tenant import Tenant
from elo.domain.incoming import Identifier, Incoming
from elo.domain.text.translatable import Translatable
from elo.services.acting import acting
from elo.store.access import keys
from elo.store.acts import Change
from elo.store.database import NotFound
from elo.web.console.language import _
from elo.web.console.pages import page, see
from elo.web.console.routing import owners_router
from elo.web.console.visits import ItsTenant, Visit, Visiting

router = owners_router()


class NewKey(Incoming):
    name: Identifier
    is_owner: bool = False


class Revoked(Incoming):
    id: int = Field(ge=1)


@router.get("/{tenant}/settings/keys")
def list_keys(visit: Visiting, tenant: ItsTenant) -> Response:
    return _listed(visit, tenant, None)


@router.post("/{tenant}/settings/keys")
def make_key(visit: Visiting, tenant: ItsTenant) -> Response:
    """Answers with the page itself, since nothing can tell the key again."""
    wanted = visit.filled(NewKey)
    with acting(visit.act, tenant.id, Translatable("made a key")) as (_tx, effects):
        key, text = keys.create(tenant.id, wanted.name, is_owner=wanted.is_owner)
        effects.changes = [Change(label=wanted.name, before=None, after=f"…{key.ending}")]
    return _listed(visit, tenant, text)


@router.post("/{tenant}/settings/keys/revoke")
def revoke_key(visit: Visiting, tenant: ItsTenant) -> Response:
    its_id = visit.filled(Revoked).id
    if not (key := next((each for each in keys.listed(tenant.id) if each.id == its_id), None)):
        raise NotFound("id", _("there is no such key"))
    with acting(visit.act, tenant.id, Translatable("revoked a key")) as (_tx, effects):
        effects.changes = [Change(label=key.name or _("Key"), before=f"…{key.ending}", after=None)]
        effects.undone = [_("Whoever uses this key is shut out, and that cannot be taken back.")]
        effects.require_agreed(visit.act)
        keys.revoke(key.id)
    return see(f"{visit.base}/settings/keys")


def _listed(visit: Visit, tenant: Tenant, new_key: str | None) -> Response:
    live = [each for each in keys.listed(tenant.id) if not each.revoked_at]
    return page(visit, "settings/keys", live=live, new_key=new_key)
