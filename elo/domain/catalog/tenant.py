"""One business's view of the catalog: all levels resolved, its overrides applied."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, Literal, Self
from uuid import UUID
from zoneinfo import ZoneInfo

from pydantic import Field, InstanceOf

from elo.domain.catalog.booking import BookingWords
from elo.domain.catalog.context_types import ContextType, ContextTypeDefinition, FieldDetails
from elo.domain.catalog.knowledge import Knowledge, Passage
from elo.domain.catalog.levels import Catalog, Global, Layer, Vertical
from elo.domain.catalog.price_list_facts import layer_of_facts
from elo.domain.catalog.recognition import phrases_of, with_services
from elo.domain.catalog.requests import REQUESTS, cues_for
from elo.domain.catalog.stages import Funnel
from elo.domain.catalog.tenant_settings import Override, TenantSettings
from elo.domain.catalog.wording import Marks, Wording
from elo.domain.facts.entities import Level
from elo.domain.facts.paths import overlaid, value_at
from elo.domain.text.phrases import Cue
from elo.domain.text.words import fold, split
from elo.domain.values import Json


@dataclass(frozen=True, eq=False)
class Tenant:
    name: str
    settings: TenantSettings
    context_types: dict[str, ContextType]
    defined_in: dict[str, str]  # a context type's domain or vertical
    spellings: dict[tuple[str, str], str]  # (field path, folded spelling) to canonical value
    funnel: Funnel
    wordings: dict[str, Wording]
    shared: Global
    asks_price_list_facts: bool = False

    def __post_init__(self) -> None:
        """Requests are one more context type, whose words are the funnel's."""
        kinds = {c: each for c, each in self.context_types.items() if not is_requests(each)}
        code = "request"
        while code in kinds:
            code += "_"
        override = self.settings.overrides.get(code, Override())
        if override.enabled:
            kinds[code] = RequestType(
                code=code, tenant=self, model=override.model or self.settings.model
            )
        object.__setattr__(self, "context_types", kinds)
        object.__setattr__(self, "defined_in", self.defined_in | {code: self.settings.vertical})

    @classmethod
    def of(cls, catalog: Catalog, name: str) -> Self:
        settings = catalog.tenants[name]
        vertical = catalog.verticals[settings.vertical]
        layers = layers_of(catalog, settings.vertical)
        if settings.price_list and (settings.price_list.facts or vertical.asks_price_list_facts):
            spoken = [catalog.shared.wording[each] for each in settings.languages]
            own = layer_of_facts(
                settings.price_list, spoken if vertical.asks_price_list_facts else ()
            )
            layers.append(("vertical", settings.vertical, own))
        small = _small_price_words(catalog.shared, settings)
        return cls(
            name=name,
            settings=settings,
            context_types={
                code: with_services(
                    _overridden(definition, code, level, settings), settings.price_list, small
                )
                for level, _, layer in layers
                for code, definition in layer.context_types.items()
                if settings.overrides.get(code, Override()).enabled
            },
            defined_in={code: owner for _, owner, layer in layers for code in layer.context_types},
            spellings={
                (path, fold(spelling)): canonical
                for _, _, layer in layers
                for path, values in layer.normalization.items()
                for canonical, spellings in values.items()
                for spelling in (canonical, *spellings)
            },
            funnel=_funnel(catalog.shared, vertical),
            wordings={
                language: Wording.model_validate(
                    overlaid(
                        catalog.shared.wording[language].as_json(),
                        settings.wording.get(language, {}),
                    )
                )
                for language in settings.languages
            },
            shared=catalog.shared,
            asks_price_list_facts=vertical.asks_price_list_facts,
        )

    @property
    def id(self) -> UUID:
        return self.settings.id

    @property
    def title(self) -> str:
        """What its customers call the business, if its file says."""
        name, web = self.settings.data.get("name"), self.settings.channels.web
        return name if isinstance(name, str) else (web and web.name) or ""

    def local(self, moment: datetime) -> datetime:
        """The moment on the tenant's clock. One with no zone is taken to be on it already."""
        zone = ZoneInfo(self.settings.timezone)
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)

    @cached_property
    def fields(self) -> dict[str, tuple[ContextType, str]]:
        """Each path's context type and its field there."""
        return {
            context_type.path_of(field): (context_type, field)
            for context_type in self.context_types.values()
            if not is_requests(context_type)
            for field in context_type.properties
        }

    @cached_property
    def details(self) -> dict[str, FieldDetails]:
        return {
            path: context_type.fields.get(field, FieldDetails())
            for path, (context_type, field) in self.fields.items()
        }

    @cached_property
    def fleeting(self) -> frozenset[str]:
        """The paths that last one turn."""
        return frozenset(path for path, (kind, _) in self.fields.items() if kind.lasts == "turn")

    @cached_property
    def service_fields(self) -> tuple[str, ...]:
        """The path that takes its values from the price list, and then any that lists more."""
        main = [path for path, details in self.details.items() if details.from_price_list][:1]
        return (*main, *filter(None, map(self.list_beside, main)))

    def services_with(self, words: Iterable[str]) -> set[str]:
        """The price list's services that have any of these words in a name."""
        return {code for word in words for code in self._services_by_word.get(word, ())}

    @cached_property
    def _services_by_word(self) -> dict[str, set[str]]:
        by_word, price_list = defaultdict(set), self.settings.price_list
        for code, service in price_list.services.items() if price_list else ():
            for word in split(" ".join(phrases_of(service))):
                by_word[word.text].add(code)
        return dict(by_word)

    @cached_property
    def small_price_words(self) -> frozenset[str]:
        return _small_price_words(self.shared, self.settings)

    @cached_property
    def negations(self) -> frozenset[str]:
        return frozenset(fold(w) for wording in self.wordings.values() for w in wording.negations)

    @cached_property
    def marks(self) -> Marks:
        return Marks(self.wordings.values())

    @cached_property
    def booking_words(self) -> BookingWords:
        """Of all its languages together, since customers mix them."""
        every = [each.booking.words for each in self.wordings.values() if each.booking]
        lists = {
            key: tuple(word for words in every for word in getattr(words, key))
            for key in BookingWords.model_fields
        }
        return BookingWords.model_construct(None, **lists)

    @cached_property
    def knowledge(self) -> Knowledge:
        return Knowledge(self.settings.faq, self.settings.knowledge, self.settings.more_questions)

    def cues_at(self, stage: str | None) -> tuple[Cue, ...]:
        return self._cues.get(stage, self._cues[None])

    @cached_property
    def _cues(self) -> dict[str | None, tuple[Cue, ...]]:
        codes = [None, *(stage.code for stage in self.funnel.stages if stage.calls_to_action)]
        return {
            code: cues_for(self.funnel.calls_at(code), self.shared, self.wordings.values())
            for code in codes
        }

    def normalized(self, path: str, value: Any) -> Any:
        """A field's value in its canonical spelling."""
        if isinstance(value, list):
            return [self.normalized(path, item) for item in value]
        if isinstance(value, str):
            return self.spellings.get((path, fold(value.strip())), value.strip())
        return value

    def list_beside(self, path: str | None) -> str | None:
        """The field that holds further values of this one, if there is such a field."""
        return self._lists_by_field.get(path)

    @cached_property
    def _lists_by_field(self) -> dict[str | None, str]:
        return {
            self.fields[path][0].path_of(details.besides): path
            for path, details in reversed(self.details.items())  # so that the first one counts
            if details.besides
        }

    @cached_property
    def mends_faults(self) -> bool:
        """Whether customers tell of symptoms, and do not name services."""
        path = self.things_field(None)
        return bool(path and (self.fields[path][0].rule or {}).get("symptoms"))

    @cached_property
    def passages(self) -> list[Passage]:
        """Those of all its knowledge files, in order."""
        return [each for file in self.settings.knowledge for each in file.passages]

    @cached_property
    def head_counts(self) -> dict[str, int]:
        """The words that count animals or visits, in all its languages: "both" is 2."""
        every = (each.booking.counts for each in self.wordings.values() if each.booking)
        return {word: number for counts in every for word, number in counts.items()}

    def things_field(self, booked: str | None = None) -> str | None:
        """The field that says what is to be done: the diary's, the price list's or a list's."""
        several = (path for path in self.fields if self.list_beside(path))
        return booked or next(iter(self.service_fields), None) or next(several, None)

    def things_in(self, context: Json, path: str | None) -> list[str]:
        """A field's value, and then its further values."""
        first, further = (value_at(context, p or "") for p in (path, self.list_beside(path)))
        return [str(each) for each in (first, *(further or ())) if each]

    def language(self, known: str | None) -> str:
        return known if known in self.wordings else self.settings.languages[0]


class RequestType(ContextType):
    """Its readings are keyed by request. They are acted on, and never join the context."""

    tenant: InstanceOf[Tenant] = Field(exclude=True, repr=False)
    description: str = "What the customer wants done, if it is one of these. " + "; ".join(
        f"{code}: {meaning}" for code, meaning in REQUESTS.items()
    )
    json_schema: Json = Field(
        {"type": "object", "properties": {"value": {"type": "string", "enum": [*REQUESTS]}}},
        alias="schema",
    )
    level: Level = "vertical"
    lasts: Literal["dialog", "turn"] = "turn"


def is_requests(context_type: ContextType) -> bool:
    return isinstance(context_type, RequestType)


def layers_of(catalog: Catalog, vertical: str) -> list[tuple[Level, str, Layer]]:
    """From the most general to the most particular, which wins."""
    layers: list[tuple[Level, str, Layer]] = [("global", "global", catalog.shared)]
    for domain in catalog.verticals[vertical].domains:
        layers.append(("domain", domain, catalog.domains[domain]))
    return [*layers, ("vertical", vertical, catalog.verticals[vertical])]


def _small_price_words(shared: Global, settings: TenantSettings) -> frozenset[str]:
    wordings = (shared.wording[language].prices for language in settings.languages)
    return frozenset(fold(word) for each in wordings for word in each.small_words)


def _funnel(shared: Global, vertical: Vertical) -> Funnel:
    everywhere = {call.code: call for call in (*shared.calls_to_action, *vertical.calls_to_action)}
    return Funnel(stages=vertical.stages, calls_to_action=tuple(everywhere.values()))


def _overridden(
    definition: ContextTypeDefinition, code: str, level: Level, settings: TenantSettings
) -> ContextType:
    override = settings.overrides.get(code, Override())
    changes = override.model_dump(exclude={"enabled"}, exclude_none=True)
    model = override.model or definition.model or settings.model
    return ContextType(
        **dict(definition) | changes | {"code": code, "level": level, "model": model}
    )
