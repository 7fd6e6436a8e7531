"""Tells the operator of URLs in a configuration that workers would refuse to call."""

import sys
from collections.abc import Iterator

from elo.domain.catalog.levels import Catalog
from elo.net import allowed_hosts
from elo.services.jobs import work
from elo.settings import settings


def warn_of_refused_hosts(catalog: Catalog) -> None:
    """Only a warning: the workers' environment may not be this shell's."""
    for place, cause in refusals(catalog):
        print(f"Warning: {place}: {cause}", file=sys.stderr)


def refusals(catalog: Catalog) -> Iterator[tuple[str, str]]:
    for name, tenant in catalog.tenants.items():
        for key, url in (("block3_url", tenant.block3_url), ("events_url", tenant.events_url)):
            if url and (cause := allowed_hosts.refusal_of(url, settings().webhook_urls)):
                yield f"tenant {name}, {key}", cause
        for code, resource in tenant.schedule.resources.items() if tenant.schedule else ():
            if resource.calendar and (cause := allowed_hosts.refusal_of(resource.calendar)):
                yield f"tenant {name}, the calendar of {code}", cause
    for name, vertical in catalog.verticals.items():
        for stage in vertical.stages:
            for action in stage.actions:
                if refusal := work.refusal_of(action.read()):
                    yield f"vertical {name}, stage {stage.code}, {action.type}", str(refusal)
