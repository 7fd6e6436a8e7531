"""`elo up`: the whole stack in the foreground.

This process lives as long as the stack, so it leaves all that needs the catalog to brief children.
"""

import subprocess
import sys
from contextlib import suppress

import typer

from elo.domain.hosts import is_loopback
from elo.local import stack
from elo.local.home import Home
from elo.settings import settings


def up() -> None:
    """Migrate, load the configuration and run every process, until Ctrl-C.

    Starts its own Redis and PostgreSQL under ELO_HOME unless it is given their URLs. It listens on
    ELO_HOST (127.0.0.1) and PORT (8000), and Flower on ELO_FLOWER_PORT (5555).
    """
    given = settings()
    key = "ELO_API_KEY" if given.api_key else f"in {Home(given.home).key_file}"
    password = "ELO_FLOWER_PASSWORD" if given.flower_password else "the admin key"

    def greet(running: stack.Stack) -> None:
        typer.secho(f"elo is up at {running.url}", bold=True)
        typer.echo(f"  Console        {running.url}/console")
        if is_loopback(given.host):
            typer.echo("  On a phone     start with ELO_HOST=0.0.0.0 elo up")
        elif (for_others := running.url_for_others) != running.url:
            typer.echo(f"  On a phone     {for_others}/console")
        if running.environment["ELO_SAMPLE_PAGE"] != "off":
            typer.echo(f"  Web chat       {running.url}/chat/sample")
        typer.echo(f"  API reference  {running.url}/docs")
        typer.echo(f"  Admin key      {key}")
        typer.echo(f"  Flower         http://127.0.0.1:{given.flower_port} (admin, {password})")
        if sys.stdout.isatty():
            subprocess.call([sys.executable, "-m", "elo", "keys", "link"])

    with suppress(KeyboardInterrupt):
        stack.run(given, _load_configuration, greet, _is_any_tenant_polled)


def _load_configuration() -> None:
    if subprocess.call([sys.executable, "-m", "elo", "config", "load"]):
        raise typer.Exit(1)  # it has said why


def _is_any_tenant_polled() -> bool:
    """In doubt it says yes: an idle process does less harm than a bot that nobody hears."""
    asked = subprocess.run([sys.executable, "-m", "elo.cli.stack.polled"], stdout=subprocess.PIPE)
    return bool(asked.returncode or asked.stdout.strip())
