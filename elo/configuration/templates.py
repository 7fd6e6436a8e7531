"""Lists every template and condition that a tenant's customers can set off, with its place."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from elo.configuration.references import place_of
from elo.configuration.yaml_files import Place
from elo.domain.catalog.stages import Stage
from elo.domain.catalog.tenant import Tenant
from elo.domain.text.templates import ANY_LANGUAGE, as_template, is_plain


class PlacedTemplate(NamedTuple):
    place: Place
    source: str
    language: str | None = None  # None in a condition, which has none
    stage: str | None = None  # the only one at which it is used
    field: str | None = None  # whose check it belongs to

    @property
    def template(self) -> str:
        return self.source if self.language else as_template(self.source)


def templates_of(tenant: Tenant) -> list[PlacedTemplate]:
    """Returns the tenant's templates and conditions, leaving out texts with no Jinja."""
    return [each for each in _everything(tenant) if not is_plain(each.template)]


def _everything(tenant: Tenant) -> Iterator[PlacedTemplate]:
    for index, entry in enumerate(tenant.settings.faq):
        yield from _text(tenant, entry.answer, ("tenants", tenant.name, "faq", index, "answer"))
    yield from _text(tenant, tenant.settings.emergency, ("tenants", tenant.name, "emergency"))
    yield from _in_wording(tenant)
    for path, (kind, name) in tenant.fields.items():
        for index, check in enumerate(tenant.details[path].checks):
            at = (*place_of(tenant, kind.code), "fields", name, "checks", index)
            yield PlacedTemplate((*at, "must"), check.must, field=path)
            for each in _text(tenant, check.otherwise, (*at, "otherwise")):
                yield each._replace(field=path)
    for index, stage in enumerate(tenant.funnel.stages):
        place = ("verticals", tenant.settings.vertical, "stages", index)
        yield from (each._replace(stage=stage.code) for each in _in_stage(tenant, stage, place))


def _in_wording(tenant: Tenant) -> Iterator[PlacedTemplate]:
    for language, wording in tenant.wordings.items():
        own = tenant.settings.wording.get(language, {})
        for section in ("replies", "refusals", "prices"):
            for key, source in dict(getattr(wording, section)).items():
                owner = ("tenants", tenant.name) if key in own.get(section, ()) else ("global",)
                if isinstance(source, str):
                    yield PlacedTemplate(
                        (*owner, "wording", language, section, key), source, language
                    )


def _in_stage(tenant: Tenant, stage: Stage, place: Place) -> Iterator[PlacedTemplate]:
    yield from _text(tenant, stage.say, (*place, "say"))
    if stage.reminder:
        yield from _text(tenant, stage.reminder.say, (*place, "reminder", "say"))
    for index, field in enumerate(stage.fields):
        yield from _text(tenant, field.ask, (*place, "fields", index, "ask"))
    for index, transition in enumerate(stage.transitions):
        yield PlacedTemplate((*place, "transitions", index, "when"), transition.when)
    for index, action in enumerate(stage.actions):
        for source in action.templates:
            yield from _text(tenant, {ANY_LANGUAGE: source}, (*place, "actions", index))
    for source in stage.fetch.templates if stage.fetch else ():
        yield from _text(tenant, {ANY_LANGUAGE: source}, (*place, "fetch"))


def _text(tenant: Tenant, text: Mapping[str, str] | None, place: Place) -> Iterator[PlacedTemplate]:
    for language in tenant.settings.languages if text else ():
        if text and language in text:
            yield PlacedTemplate((*place, language), text[language], language)
        elif text and ANY_LANGUAGE in text:
            yield PlacedTemplate(place, text[ANY_LANGUAGE], language)
