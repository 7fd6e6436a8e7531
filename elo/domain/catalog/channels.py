"""What a tenant's file says of its channels. Keys ending in `_env` name secrets' variables."""

from typing import Annotated

from pydantic import Field, StringConstraints

from elo.domain.values import Value

Url = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"(?i)^https?://[^\s/]+\S*$")]
Variable = Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]*$")]


class Telegram(Value):
    token_env: Variable
    """The environment variable that holds the bot's token."""
    public_url: Url | None = None
    """Where Telegram can reach the web process. Without it, the bot is polled."""


class Channels(Value):
    """Every channel there is. Each key is also the name of a folder in `elo/channels`."""

    telegram: Telegram | None = None
