"""iCalendar feeds. A calendar app can send no key, so each feed's address is its secret."""

from datetime import UTC, datetime, timedelta

from fastapi import APIRouter, Request, Response

from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling.opening import Period
from elo.domain.scheduling.orders import Name
from elo.domain.values import Value
from elo.services.appointments import desk
from elo.store.appointments import feeds, listing
from elo.store.catalog import tenants
from elo.store.database import NotFound, snapshot
from elo.web.routes.dialogs import ItsTenant
from elo.web.routing import guarded_router

BACK, AHEAD = timedelta(days=14), timedelta(days=3650)
MAX_EVENTS = 10_000

_guarded = guarded_router("appointments")
router = APIRouter()


class Feed(Value):
    resource: str | None
    url: str


class Feeds(Value):
    items: list[Feed]


@_guarded.get("/v1/feeds")
def list_feeds(tenant: ItsTenant, request: Request) -> Feeds:
    return Feeds(items=[Feed(resource=r, url=url) for r, url in urls_of(tenant, request).items()])


@_guarded.post("/v1/feeds")
def publish_feed(tenant: ItsTenant, request: Request, resource: Name | None = None) -> Feed:
    """The address of a resource's feed, or the whole shop's. It is made if there is none."""
    return Feed(resource=resource, url=_url(tenant, request, desk.publish_feed(tenant, resource)))


@_guarded.delete("/v1/feeds")
def revoke_feed(tenant: ItsTenant, request: Request, resource: Name | None = None) -> Feeds:
    """Its address stops working at once. Returns the feeds that are left."""
    desk.revoke_feed(tenant, resource)
    return list_feeds(tenant, request)


@router.get("/feeds/{secret}.ics", include_in_schema=False)
def read_feed(secret: str) -> Response:
    known, now = tenants.all(), datetime.now(UTC)
    with snapshot() as tx:
        feed = feeds.find(tx, secret) if secret.isprintable() else None
        tenant = known.get(feed.tenant_id) if feed else None
        if not (feed and tenant and (schedule := tenant.settings.schedule)):
            raise NotFound("secret", "there is no such feed")
        period = Period(now - BACK, now + AHEAD)
        entries = listing.during(tx, tenant, period, feed.resource, MAX_EVENTS)

    from elo.domain.scheduling import ical

    language = tenant.language(None)
    names = schedule.names_of([feed.resource] if feed.resource else [], language)
    entries = [each.share_of(feed.resource) for each in entries]
    written = ical.feed(": ".join([tenant.name, *names]), schedule, language, entries, now)
    return Response(written, media_type="text/calendar", headers={"Cache-Control": "no-store"})


def urls_of(tenant: Tenant, request: Request) -> dict[str | None, str]:
    with snapshot() as tx:
        secrets = feeds.of_tenant(tx, tenant.id)
    return {resource: _url(tenant, request, secret) for resource, secret in secrets.items()}


def _url(tenant: Tenant, request: Request, secret: str) -> str:
    base = tenant.settings.public_url or str(request.base_url)
    return f"{base.rstrip('/')}/feeds/{secret}.ics"


router.include_router(_guarded)
