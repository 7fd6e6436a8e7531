"""A process whose variables are missing or wrong ends at once, and says which."""

import sys
from collections.abc import Callable

from pydantic import ValidationError

from elo.settings import UnusableSetting, settings


def require(*readers: Callable[[], object]) -> None:
    """Each reader reads some settings, and connects to nothing."""
    try:
        settings()
        for read in readers:
            read()
    except UnusableSetting as error:
        sys.exit(str(error))
    except ValidationError as error:
        lines = []
        for detail in error.errors():
            name = "".join(map(str, detail["loc"]))
            variable = name if name.isupper() or not name else f"ELO_{name.upper()}"
            cause = detail["msg"].removeprefix("Value error, ")
            lines.append(f"{variable}: {cause}" if variable else cause)
        sys.exit("\n".join(lines))


def leave_out_unused_modules() -> None:
    """For elo's own servers. httpx would load its command line, with rich and Pygments: 4 MB."""
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
