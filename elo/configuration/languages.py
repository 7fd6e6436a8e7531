"""Each language's folder as a part of the global level, and what a tenant's language lacks."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from elo.configuration.references import Faults, place_of
from elo.configuration.yaml_files import Place, Tree
from elo.domain.catalog.calls import CallToAction
from elo.domain.catalog.levels import Catalog
from elo.domain.catalog.requests import ANSWERS, INTENT_OF, REQUESTS, replaces_words
from elo.domain.catalog.tenant import Tenant
from elo.domain.catalog.wording import Replies
from elo.domain.text.templates import ANY_LANGUAGE
from elo.extraction.languages import FOLDER, lacking

_ADD = "replaces the words that elo has for {}; write `more_phrases` to add to them"


@cache
def shipped() -> Tree:
    """The languages' wordings, which are most of any configuration. Add only to a copy."""
    tree = Tree(FOLDER)
    for file in sorted(FOLDER.glob("*/wording.yaml")):
        place = ("global", "wording", file.parent.name)
        tree.mount(file, place)
        if (prices := file.with_name("prices.yaml")).exists():
            tree.mount(prices, (*place, "prices"))
        if (booking := file.with_name("booking.yaml")).exists():
            tree.mount(booking, (*place, "booking"))
    return tree


def keep_other_languages(tree: Tree) -> None:
    """`phrases: {agree: {LANGUAGE: [...]}}` replaces the words of that language alone."""
    shared = tree.values["global"]
    for code, by_language in _mapping(shared, "phrases").items():
        for language in _mapping(shared, "wording") if isinstance(by_language, dict) else ():
            words = _mapping(shared, "wording", language, "requests", code)
            by_language.setdefault(language, words.get("phrases", []))


def warnings_in(tree: Tree, catalog: Catalog) -> Faults:
    """The tree is as it was written, where phrases are still listed by language."""
    for code in catalog.shared.phrases.keys() & REQUESTS.keys():
        written = _mapping(tree.values, "global", "phrases").get(code)
        if not isinstance(written, dict) or any((FOLDER / each).is_dir() for each in written):
            yield ("global", "phrases", code), _ADD.format(code)
    for name in catalog.tenants:
        tenant = Tenant.of(catalog, name)
        for place, call in _calls(catalog, tenant):
            if call.code in REQUESTS and replaces_words(call) and place[0] != "global":
                yield place, _ADD.format(call.code)
        for language in tenant.settings.languages:
            if absent := [*_lacking(tree, catalog, tenant, language)]:
                yield ("tenants", name, "languages"), f"{language} lacks {', '.join(absent)}"
            for place in _untranslated(tenant, language):
                yield place, f"has no text in {language}, which {name} speaks"


def _calls(catalog: Catalog, tenant: Tenant) -> Iterator[tuple[Place, CallToAction]]:
    name = tenant.settings.vertical
    vertical = catalog.verticals[name]
    holders: list[tuple[Place, tuple[CallToAction, ...]]] = [
        (("global",), catalog.shared.calls_to_action),
        (("verticals", name), vertical.calls_to_action),
    ]
    for index, stage in enumerate(vertical.stages):
        holders.append((("verticals", name, "stages", index), stage.calls_to_action))
    for place, calls in holders:
        for index, call in enumerate(calls):
            yield (*place, "calls_to_action", index), call


def _lacking(tree: Tree, catalog: Catalog, tenant: Tenant, language: str) -> Iterator[str]:
    wording = tenant.wordings[language]
    for code in () if (FOLDER / language / "examples").is_dir() else REQUESTS:
        places = [place for place, call in _calls(catalog, tenant) if call.code == code]
        written = [(*place, key) for place in places for key in ("phrases", "more_phrases")]
        written += [("global", key, code) for key in ("phrases", "more_phrases")]
        is_given = any(language in _mapping(tree.values, *place) for place in written)
        if not (is_given or code in wording.requests or INTENT_OF[code] in wording.examples):
            yield f"requests.{code}"
    given = {*_mapping(tree.values, "global", "wording", language, "replies")}
    given |= _mapping(tenant.settings.wording, language, "replies").keys()
    yield from (f"replies.{key}" for key in Replies.model_fields if key not in given)
    yield from (f"options.{code}" for code in (*ANSWERS, "person") if code not in wording.options)
    if tenant.settings.schedule and not wording.booking:
        yield "booking"
    reasons = {reason for each in catalog.shared.wording.values() for reason in each.refusals}
    yield from (f"refusals.{reason}" for reason in sorted(reasons - wording.refusals.keys()))
    marks = ("fillers", "bystanders", "hypotheticals", "polite_orders", "question_words", "joiners")
    yield from (key for key in marks if not getattr(wording, key))
    if tenant.settings.price_list and not wording.prices.how_much:
        yield "prices"
    rules = {str(kind.rule.get("use")) for kind in tenant.context_types.values() if kind.rule}
    files = sorted({file for rule in rules for file in lacking(language, rule)})
    yield from (f"the rules' {file}" for file in files)


def _untranslated(tenant: Tenant, language: str) -> Iterator[Place]:
    """What a customer may be told about the funnel's fields."""
    for path, (kind, name) in tenant.fields.items():
        details, at = tenant.details[path], (*place_of(tenant, kind.code), "fields", name)
        texts: dict[Place, dict[str, str] | None] = {
            ("label",): details.label,
            ("names",): next(iter(details.names.values()), None),
            **{("checks", i, "otherwise"): c.otherwise for i, c in enumerate(details.checks)},
        }
        for within, text in texts.items() if tenant.funnel.field(path) else ():
            if text and not text.keys() & {language, ANY_LANGUAGE}:
                yield (*at, *within)


def _mapping(node: Any, *place: str | int) -> dict[str, Any]:
    for key in place:
        try:
            node = node[key]
        except (LookupError, TypeError):
            return {}
    return node if isinstance(node, dict) else {}
