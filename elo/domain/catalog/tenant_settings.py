"""What one tenant's file may say."""

from contextlib import suppress
from datetime import timedelta
from typing import Annotated, Any, Literal
from uuid import UUID
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from elo.domain.catalog.channels import Channels, Url, Variable, Web
from elo.domain.catalog.knowledge import NamedFile
from elo.domain.catalog.staff import CustomerTexts, Recipient
from elo.domain.facts.entities import Usage
from elo.domain.prices.price_list import NamedPriceList
from elo.domain.scheduling.schedule import Schedule
from elo.domain.text.phrases import FaqEntry
from elo.domain.text.templates import Text
from elo.domain.text.translatable import Translatable
from elo.domain.values import Code, Duration, Json, Value


def _known_zone(written: str) -> str:
    name = written.strip()
    with suppress(ZoneInfoNotFoundError, ValueError, OSError):
        return ZoneInfo(name).key
    for zone in available_timezones():  # slow, so only for another letter case
        if zone.lower() == name.lower():
            return zone
    raise ValueError(Translatable("unknown time zone; write one such as Europe/Berlin"))


def _switch(written: object) -> object:
    return {"enabled": written} if isinstance(written, str | bool) else written


def _none_if_off(written: object) -> object:
    return None if written is False or str(written).strip().lower() == "off" else written


class Override(Value):
    """A tenant's changes to one context type. `off` alone switches it off."""

    enabled: bool = True
    prompt: str | None = None
    json_schema: Json | None = Field(None, alias="schema")
    model: str | None = None
    rule: dict[Code, Any] | None = None


class DailyCap(Value):
    """Once any of these is reached, the tenant does without a model until its midnight."""

    calls: int | None = Field(None, ge=0)
    tokens: int | None = Field(None, ge=0)
    cost: float | None = Field(None, ge=0, allow_inf_nan=False)

    def is_reached_by(self, usage: Usage) -> bool:
        tokens = usage.prompt_tokens + usage.completion_tokens
        pairs = ((usage.calls, self.calls), (tokens, self.tokens), (usage.cost, self.cost))
        return any(cap is not None and spent >= cap for spent, cap in pairs)


class TenantSettings(Value):
    id: UUID
    vertical: Code
    languages: tuple[Code, ...] = Field((), min_length=1)
    """The first is used until the customer's own is known. `default_languages` if left out."""
    timezone: Annotated[str, AfterValidator(_known_zone)] = "UTC"
    model: str | None = None
    batch: bool | None = None
    """One task and one model call for all context types. By default, as ELO_LLM_BATCH says."""
    daily_cap: DailyCap | None = None
    overrides: dict[
        Code,
        Annotated[
            Override,
            BeforeValidator(_switch, json_schema_input_type=Override | Literal["off", False]),
        ],
    ] = {}
    wording: dict[Code, Json] = {}
    """Changes to the global wording, by language."""
    data: Json = {}
    """Anything that templates, conditions and workflows need."""
    price_list: NamedPriceList | None = None
    """A CSV or xlsx table, by its path from the configuration folder."""
    faq: tuple[FaqEntry, ...] = ()
    schedule: Schedule | None = None
    """With it, the tenant keeps a diary."""
    knowledge: tuple[NamedFile, ...] = ()
    """Question tables and documents, by their paths from the configuration folder."""
    emergency: Text | None = None
    """Said to a customer in distress, before a person is called."""
    more_questions: dict[str, tuple[str, ...]] = {}
    """By a passage's title, further questions that it answers."""
    burst: Duration | None = None
    """Messages this close together are answered once."""
    handoff_wait: Annotated[
        Duration | None,
        BeforeValidator(_none_if_off, json_schema_input_type=str | Literal[False] | None),
    ] = timedelta(minutes=15)
    """If no person answers a handoff in this time, the bot says so and goes on. Or `off`."""
    public_url: Url | None = None
    """Where messengers and customers reach the web process. Without it, channels are polled."""
    channels: Channels = Channels()
    sample_page: bool = False
    """Puts the tenant on /chat/sample, for those whom ELO_SAMPLE_PAGE lets in."""
    staff: tuple[Recipient, ...] = ()
    """Who is told when a customer needs a person, an appointment changes or a channel breaks."""
    customer_texts: CustomerTexts = CustomerTexts()
    """How a customer with no chat to write to gets confirmations and reminders."""
    block3_url: Url | None = None
    events_url: Url | None = None
    webhook_secret_env: Variable | None = None
    """The environment variable whose secret signs webhooks to the tenant's own URLs."""

    @model_validator(mode="before")
    @classmethod
    def _move_telegram_into_channels(cls, written: Any) -> Any:
        """Converts files and stored rows that have `telegram:` at the top."""
        if not isinstance(written, dict) or "telegram" not in written:
            return written
        rest = {key: value for key, value in written.items() if key != "telegram"}
        channels = rest.get("channels") or {}
        if isinstance(channels, dict) and not channels.get("telegram"):
            rest["channels"] = channels | {"telegram": written["telegram"]}
        return rest

    @property
    def currency(self) -> str | None:
        return self.price_list.currency if self.price_list else None

    @property
    def web_chat(self) -> Web | None:
        return self.channels.web or (Web() if self.sample_page else None)

    @property
    def channel_settings(self) -> dict[str, Value]:
        written = [*self.channels, ("web", self.web_chat)]
        return {name: settings for name, settings in written if settings}
