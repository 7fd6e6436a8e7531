"""Rule extractors, chosen and configured in YAML by `rule: {use: NAME, ...}`."""

from pkgutil import resolve_name

from elo.domain.catalog.context_types import ContextType
from elo.extraction.rules.base import Rule
from elo.extraction.rules.moment.rule import MomentRule
from elo.extraction.rules.numeric.children import ChildrenRule
from elo.extraction.rules.numeric.count import CountRule
from elo.extraction.rules.numeric.dates import DatesRule
from elo.extraction.rules.numeric.money import MoneyRule
from elo.extraction.rules.pattern import Pattern
from elo.extraction.rules.people.rule import Person
from elo.extraction.rules.phone import Phone
from elo.extraction.rules.places.country import CountryRule
from elo.extraction.rules.places.place import PlaceRule
from elo.extraction.rules.products.rule import Product
from elo.extraction.rules.text import Text
from elo.extraction.rules.vocabulary import Vocabulary

RULES: dict[str, type[Rule]] = {
    "children": ChildrenRule,
    "count": CountRule,
    "dates": DatesRule,
    "moment": MomentRule,
    "money": MoneyRule,
    "country": CountryRule,
    "place": PlaceRule,
    "pattern": Pattern,
    "person": Person,
    "phone": Phone,
    "product": Product,
    "text": Text,
    "vocabulary": Vocabulary,
}


def rule_of(context_type: ContextType) -> Rule | None:
    """Raises ValueError, or pydantic's ValidationError, for options that are wrong."""
    return context_type.built_once("rule", lambda: _build(context_type))


def _build(context_type: ContextType) -> Rule | None:
    if context_type.rule is None:
        return None
    options = dict(context_type.rule)
    rule = _named(str(options.pop("use", "")).strip()).model_validate(options)
    if unknown := set(rule.fills) - set(context_type.properties):
        raise ValueError(f"fills `{min(unknown)}`, which the schema's properties lack")
    return rule


def _named(name: str) -> type[Rule]:
    if name.lower() in RULES:
        return RULES[name.lower()]
    if ":" not in name:
        raise ValueError(
            f"`use` must be one of {', '.join(sorted(RULES))}, or package.module:Class"
        )
    try:
        found = resolve_name(name)
    except Exception as error:  # the user's module may raise anything
        raise ValueError(f"cannot import {name}: {error}") from error
    if not (isinstance(found, type) and issubclass(found, Rule)):
        raise ValueError(f"{name} is not a subclass of elo.rule.Rule")
    if missing := found.__abstractmethods__:
        raise ValueError(f"{name} does not define `{min(missing)}`")
    return found
