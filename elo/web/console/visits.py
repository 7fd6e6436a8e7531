"""One request to the console: who makes it, for which tenant, and the form that it brings."""

import secrets
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Annotated, TypeVar
from urllib.parse import quote

from fastapi import Depends, Path, Request

from elo.domain.catalog.tenant import Tenant
from elo.domain.incoming import Incoming
from elo.domain.text.translatable import Translatable
from elo.services.acting import Act, stamp
from elo.store.catalog import tenants
from elo.store.database import NotFound
from elo.web.access import Caller
from elo.web.console import forms
from elo.web.errors import HttpError

HOME = "/console"
COOKIE = "elo_console"

Form = TypeVar("Form", bound=Incoming)
RowId = Annotated[int, Path(ge=1, lt=2**63)]


@dataclass
class Visit:
    request: Request
    token: str  # the cookie's; before signing in, it serves only to protect that form
    caller: Caller | None = None
    tenant: Tenant | None = None
    form: dict[str, str] = field(default_factory=dict)
    key_id: int | None = None  # none for the administrator
    who: str = ""
    is_owner: bool = False  # as the administrator is of every tenant
    drawing: str = field(default_factory=lambda: secrets.token_hex(16))  # of the page being made

    @property
    def act(self) -> Act:
        """The same entries from the same drawing of a form are the same act."""
        form = self.form
        entries = {name: form[name] for name in form.keys() - {"seen", "agreed", "back"}}
        key = stamp(self.request.url.path, entries) if "drawn" in form else None
        return Act(self.who, key, form.get("seen"), form.get("agreed", ""))

    @property
    def here(self) -> str:
        path, query = quote(self.request.scope["path"]), self.request.url.query
        return f"{path}?{query}" if query else path

    def back(self, otherwise: str) -> str:
        """The page that the form was on."""
        page = self.form.get("back", "")
        return page if page.startswith(f"{HOME}/") else otherwise

    @property
    def csrf(self) -> str:
        return sha256(f"csrf {self.token}".encode()).hexdigest()

    @property
    def base(self) -> str:
        return base_of(self.tenant) if self.tenant else HOME

    def tenants(self) -> list[Tenant]:
        """Those that the caller may see."""
        if not self.caller:
            return []
        seen = (t for t in tenants.all().values() if self.caller.tenant_id in (None, t.id))
        return sorted(seen, key=lambda tenant: tenant.name)

    def require_administrator(self) -> None:
        if not self.caller or self.caller.tenant_id:
            raise HttpError(403, None, Translatable("this page needs the administrator's key"))

    def file(self, field: str) -> forms.File | None:
        return forms.file_in(self.form, field)

    def filled(self, form: type[Form]) -> Form:
        return form.model_validate(self.form)

    async def read_form(self, most_bytes: int, *, is_public: bool) -> None:
        """Refuses a form that was not drawn for this sign-in."""
        entries = await forms.entries_of(self.request, most_bytes)
        form = {name: value.replace("\r\n", "\n") for name, value in entries}
        # Cookies are shared with other ports and can be set by sibling hosts; this header is not.
        is_foreign = self.request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin"
        is_ours = secrets.compare_digest(form.pop("csrf", "").encode(), self.csrf.encode())
        # Signing in changes the token, under any other tab that is asking for the key.
        origin = self.request.headers.get("Origin", "").partition("://")[2]
        if is_foreign or not (is_ours or (is_public and origin == self.request.url.netloc)):
            raise HttpError(
                403, None, Translatable("the form is out of date or from another site; reload it")
            )
        self.form = form


def base_of(tenant: Tenant) -> str:
    return f"{HOME}/{quote(tenant.name, '')}"


async def _visit(request: Request) -> Visit:
    visit: Visit = request.state.visit
    return visit


Visiting = Annotated[Visit, Depends(_visit)]


def _tenant(tenant: str, visit: Visiting) -> Tenant:
    """Another tenant's name gets the same answer as a name that nobody has."""
    visit.tenant = next((each for each in visit.tenants() if each.name == tenant), None)
    if not visit.tenant:
        raise NotFound("tenant", Translatable("there is no such tenant"))
    return visit.tenant


ItsTenant = Annotated[Tenant, Depends(_tenant)]
