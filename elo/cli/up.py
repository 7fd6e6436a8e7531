"""`elo up`: the whole stack in the foreground."""

from contextlib import suppress

from elo.cli.common import apply, console, read_catalog
from elo.local import stack
from elo.local.home import Home
from elo.settings import settings


def up() -> None:
    """Migrate, load the configuration and run every process, until Ctrl-C.

    Starts its own Redis and PostgreSQL under ELO_HOME unless it is given their URLs.
    """
    given, catalog = settings(), read_catalog()
    key = "ELO_API_KEY" if given.api_key else f"in {Home(given.home).key_file}"
    password = "ELO_FLOWER_PASSWORD" if given.flower_password else "the admin key"

    def greet(running: stack.Stack) -> None:
        console.print(f"elo is up at {running.url}", style="bold")
        console.print(f"  Console        {running.url}/console")
        console.print(f"  API reference  {running.url}/docs")
        console.print(f"  Admin key      {key}")
        console.print(f"  Flower         http://127.0.0.1:{given.flower_port} (admin, {password})")

    with suppress(KeyboardInterrupt):
        stack.run(given, lambda: apply(catalog), greet)
