"""What the script asks of elo. A visitor's token opens one dialog, as its customer saw it."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from elo.broker import news
from elo.domain.catalog.channels import Web
from elo.domain.catalog.tenant import Tenant
from elo.domain.incoming import Identifier, Incoming, TypedText
from elo.domain.values import Json
from elo.services import visitors
from elo.store import dialogs
from elo.store.database import NotFound, snapshot
from elo.store.dialogs import Dialog
from elo.store.views import spoken
from elo.web import rates
from elo.web.access import Caller
from elo.web.chat.gate import Gate
from elo.web.errors import HttpError
from elo.web.rates import address_of, limit
from elo.web.routes import runs
from elo.web.waiting import Waiter, news_in

router = APIRouter(prefix="/chat/{tenant_id}", route_class=Gate)

HOLD_SECONDS = 25
VISITORS_A_MINUTE = 20  # new ones, from one address


@dataclass(frozen=True)
class Site:
    tenant: Tenant
    settings: Web


class Said(Incoming):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{8,64}$")]  # the same for a repeat
    text: TypedText
    under: Identifier | None = None  # for a button, its offer's


def title_of(tenant: Tenant) -> str:
    return ((web := tenant.settings.web_chat) and web.name) or tenant.name.capitalize()


async def _site(request: Request) -> Site:
    return Site(request.state.tenant, request.state.tenant.settings.web_chat)


ItsSite = Annotated[Site, Depends(_site)]


def _dialog(site: ItsSite, request: Request) -> Dialog:
    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
    if not (dialog := visitors.dialog_of(site.tenant, visitors.chat_of(token))):
        raise HttpError(401, "Authorization", "the visitor's token is not known")
    rates.count(site.tenant.id)
    return dialog


ItsDialog = Annotated[Dialog, Depends(_dialog)]


@router.options("/{anything:path}", status_code=204)
async def preflight() -> None:
    return None


@router.get("/look")
async def look(site: ItsSite) -> Json:
    own = site.tenant.settings
    offered = {"book": own.schedule, "prices": own.price_list}
    starters = {code: [name for name, it in offered.items() if it] for code in own.languages}
    return {"name": title_of(site.tenant), "colour": site.settings.colour, "starters": starters}


@router.post("/visitors", status_code=201)
def start(site: ItsSite, request: Request) -> Json:
    limit("new visitors", (site.tenant.id, address_of(request)), VISITORS_A_MINUTE)
    rates.count(site.tenant.id)
    return {"token": visitors.admit(site.tenant)}


@router.post("/messages", status_code=204)
def say(site: ItsSite, dialog: ItsDialog, said: Said) -> None:
    """204 once it is stored."""
    limit("messages", dialog.id, site.settings.messages_a_minute)
    visitors.say(dialog, said.id, said.text, said.under)


@router.get("/messages")
async def read(dialog: ItsDialog, request: Request, waiter: Waiter) -> Response:
    """With `If-None-Match`, it waits until the dialog differs, or answers 304 after a while."""
    with waiter.inbox_for(news.of_chat(dialog.bound_chat or "")) as inbox:
        inbox.put_nowait(b"look")
        is_awaiting_bot = False  # a turn may end with no reply, and so with no news
        # An idle visitor costs no query. If news is lost, their next request finds the change.
        async for announced in news_in(inbox, HOLD_SECONDS):
            if announced or is_awaiting_bot:
                said = await run_in_threadpool(_spoken_in, dialog)
                if response := _if_changed(said, request):
                    return response
                is_awaiting_bot = said.is_awaiting_bot
            if request.app.state.is_stopping() or await request.is_disconnected():
                break
    return Response(status_code=304)


@router.get("/documents/{run_id}/{name:path}")
def read_document(dialog: ItsDialog, run_id: UUID, name: str) -> Response:
    with snapshot() as tx:
        if not spoken.has_run(tx, dialog, run_id):
            raise NotFound("name", "the dialog has no such document")
    return runs.read_document(run_id, name, Caller(dialog.tenant.id))


def _spoken_in(dialog: Dialog) -> spoken.Spoken:
    with snapshot() as tx:
        return spoken.of(tx, dialogs.find(tx, dialog.tenant, dialog.id))


def _if_changed(said: spoken.Spoken, request: Request) -> Response | None:
    body = said.model_dump_json().encode()
    version = sha256(body).hexdigest()[:32]
    if version in request.headers.get("If-None-Match", ""):  # a proxy may have marked it as weak
        return None
    return Response(body, media_type="application/json", headers={"ETag": f'"{version}"'})
