"""What a tenant's file says of its channels. Keys ending in `_env` name secrets' variables."""

from typing import Annotated

from pydantic import AfterValidator, Field, HttpUrl, StringConstraints

from elo.domain.text.translatable import Translatable
from elo.domain.values import Value

Url = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"(?i)^https?://[^\s/]+\S*$")]
Digits = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[0-9]+$")]
Variable = Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]*$")]


class Telegram(Value):
    token_env: Variable
    """The environment variable that holds the bot's token."""
    public_url: Url | None = None
    """Where Telegram can reach the web process. By default, the tenant's own `public_url`."""


class Template(Value):
    """An approved template whose body has one variable, which gets the message's text."""

    name: str
    language: str = "en_US"


class WhatsApp(Value):
    phone_number_id: Digits
    token_env: Variable
    app_secret_env: Variable
    verify_token_env: Variable
    app_id: Digits | None = None
    """With it, `elo channels connect` also subscribes the app to messages."""
    account_id: Digits | None = None
    """The WhatsApp Business account. With it, `elo channels connect` gives it to the app."""
    template: Template | None = None
    """For whatever is sent over 24 hours after the customer's last message."""


class Vk(Value):
    group_id: int = Field(gt=0)
    token_env: Variable
    secret_env: Variable | None = None
    """Needed for a webhook."""


class Max(Value):
    token_env: Variable
    secret_env: Variable | None = None
    """Needed for a webhook."""


class Avito(Value):
    client_id: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    client_secret_env: Variable
    secret_env: Variable | None = None
    """Needed for a webhook, whose URL it ends."""


def origin_of(written: str) -> str:
    """As a browser writes it: no path, no default port, and the host in lower case and ASCII."""
    url = HttpUrl(written)
    if "*" in (url.host or ""):
        raise ValueError(Translatable("name each site in full; there are no wildcards"))
    is_default = url.port == {"http": 80, "https": 443}[url.scheme]
    return f"{url.scheme}://{url.host}" + ("" if is_default else f":{url.port}")


class Web(Value):
    origins: tuple[Annotated[Url, AfterValidator(origin_of)], ...] = ()
    """The sites that may show the chat, such as https://shop.example.com."""
    page: bool = False
    """Whether elo serves the chat as a page of its own, which anybody with the link can use."""
    name: str | None = None
    """The window's title. By default, the tenant's name."""
    colour: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")] = "#2456d6"
    messages_a_minute: int = Field(30, gt=0)
    """From one visitor."""


class Channels(Value):
    """Every channel there is. Each key is also the name of a folder in `elo/channels`."""

    telegram: Telegram | None = None
    whatsapp: WhatsApp | None = None
    vk: Vk | None = None
    max: Max | None = None
    avito: Avito | None = None
    web: Web | None = None
