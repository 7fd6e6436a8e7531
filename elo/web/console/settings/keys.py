"""The keys with which a business's people sign in."""

from collections.abc import Iterator
from typing import NamedTuple

import segno
from fastapi import Response
from markupsafe import Markup
from pydantic import Field

from elo.domain.catalog.tenant import Tenant
from elo.domain.incoming import Identifier, Incoming
from elo.domain.text.translatable import Translatable
from elo.services.acting import acting
from elo.store.access import keys, sessions
from elo.store.acts import Change
from elo.store.database import NotFound
from elo.web.console.language import _
from elo.web.console.pages import page, see
from elo.web.console.routing import owners_router
from elo.web.console.settings.chat_links import address_for_others
from elo.web.console.visits import HOME, ItsTenant, Visit, Visiting

router = owners_router()


class NewKey(Incoming):
    name: Identifier
    is_owner: bool = False


class Chosen(Incoming):
    id: int = Field(ge=1)


class SignInLink(NamedTuple):
    url: str
    qr_code: Markup  # drawn into the page, so that no address holds the token
    key: keys.Key


@router.get("/{tenant}/settings/keys")
def list_keys(visit: Visiting, tenant: ItsTenant) -> Response:
    return _listed(visit, tenant)


@router.post("/{tenant}/settings/keys")
def make_key(visit: Visiting, tenant: ItsTenant) -> Response:
    """Answers with the page itself, since nothing can tell the key again."""
    wanted = visit.filled(NewKey)
    with acting(visit.act, tenant.id, Translatable("made a key")) as (_tx, effects):
        key, text = keys.create(tenant.id, wanted.name, is_owner=wanted.is_owner)
        effects.changes = [Change(label=wanted.name, before=None, after=f"…{key.ending}")]
    return _listed(visit, tenant, text, sign_in_link(visit, tenant, key))


@router.post("/{tenant}/settings/keys/link")
def make_link(visit: Visiting, tenant: ItsTenant) -> Response:
    """An owner gets one only for their own key: with another's they would outlast its revoking."""
    if (key := _chosen(visit, tenant)).id != visit.key_id:
        visit.require_administrator()
    with acting(visit.act, tenant.id, Translatable("made a link to sign in")) as (_tx, effects):
        effects.changes = [Change(label=key.name or _("Key"), before=None, after=f"…{key.ending}")]
    return _listed(visit, tenant, link=sign_in_link(visit, tenant, key))


@router.post("/{tenant}/settings/keys/revoke")
def revoke_key(visit: Visiting, tenant: ItsTenant) -> Response:
    key = _chosen(visit, tenant)
    with acting(visit.act, tenant.id, Translatable("revoked a key")) as (_tx, effects):
        effects.changes = [Change(label=key.name or _("Key"), before=f"…{key.ending}", after=None)]
        effects.undone = [*_costs_of_revoking(visit, tenant, key)]
        effects.require_agreed(visit.act)
        keys.revoke(key.id)
    if key.id != visit.key_id:
        return see(f"{visit.base}/settings/keys")
    visit.caller = visit.tenant = None
    response = page(visit, "sign_in", refusal=None)
    response.headers["Content-Location"] = f"{HOME}/sign-in"
    return response


def sign_in_link(visit: Visit, tenant: Tenant, key: keys.Key) -> SignInLink:
    url = sessions.new_link(address_for_others(tenant, visit.request), key.id)
    return SignInLink(url, Markup(segno.make_qr(url).svg_inline(scale=5, light="#fff")), key)


def _costs_of_revoking(visit: Visit, tenant: Tenant, key: keys.Key) -> Iterator[str]:
    if key.id == visit.key_id:
        yield _("This is your own key. You will be signed out, and it will not let you in again.")
    else:
        yield _("Whoever uses this key is shut out, and that cannot be taken back.")
    if [each.id for each in _live(tenant) if each.is_owner] == [key.id]:
        yield _(
            "It is the last owner's key. Make another first, or only elo's administrator will be"
            " able to change the settings."
        )


def _live(tenant: Tenant) -> list[keys.Key]:
    return [each for each in keys.listed(tenant.id) if not each.revoked_at]


def _chosen(visit: Visit, tenant: Tenant) -> keys.Key:
    its_id = visit.filled(Chosen).id
    if not (key := next((each for each in _live(tenant) if each.id == its_id), None)):
        raise NotFound("id", _("there is no such key"))
    return key


def _listed(
    visit: Visit, tenant: Tenant, new_key: str | None = None, link: SignInLink | None = None
) -> Response:
    response = page(visit, "settings/keys", live=_live(tenant), new_key=new_key, link=link)
    response.headers["Content-Location"] = f"{visit.base}/settings/keys"
    return response
