"""The `elo` command."""

import gc
import os
import sys
from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from elo import __version__, preflight
from elo.settings import settings

# Each is a function, or a Typer of subcommands.
COMMANDS = {
    "up": "elo.cli.stack.up:up",
    "demo": "elo.cli.stack.demo:demo",
    "chat": "elo.cli.stack.chat:chat",
    "extract": "elo.cli.offline.extract:extract",
    "ask": "elo.cli.offline.ask:ask",
    "test": "elo.cli.offline.scripts:test",
    "replay": "elo.cli.replay:replay",
    "export": "elo.cli.export:export",
    "doctor": "elo.cli.diagnosis.doctor:doctor",
    "init": "elo.cli.config:init",
    "migrate": "elo.cli.config:migrate",
    "release": "elo.cli.stack.release:release",
    "erase": "elo.cli.erase:erase",
    "webhook-secret": "elo.cli.keys:webhook_secret",
    "config": "elo.cli.config:commands",
    "channels": "elo.cli.channels:commands",
    "keys": "elo.cli.keys:commands",
    "dead-letters": "elo.cli.dead_letters:commands",
}


class _LazyGroup(TyperGroup):
    """Imports a command only when it is asked for, so that `elo up` stays small."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        for name in [cmd_name] if cmd_name in COMMANDS else COMMANDS:  # all, to suggest the nearest
            holder, command = typer.Typer(), resolve_name(COMMANDS[name])
            if isinstance(command, typer.Typer):
                holder.add_typer(command, name=name)
            else:
                holder.command(name)(command)
            self.add_command(typer.main.get_group(holder).commands[name])
        return super().get_command(ctx, cmd_name)


app = typer.Typer(
    cls=_LazyGroup, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(f"elo {__version__}")
        raise typer.Exit


@app.callback()
def _elo(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Customer chat in; checked facts, a funnel and agent workflows out."""


def main() -> None:
    gc.set_threshold(10_000)  # or collecting takes a sixth of the time of loading
    if Path("elo").is_dir() and not Path("elo/__init__.py").exists():
        os.environ["PYTHONSAFEPATH"] = "1"  # or `python -m elo` would take a clone for the package
    try:
        preflight.require(_read_travel_settings)
        app(prog_name="elo")
    except Exception as error:
        from elo.cli.failures import explanation_of  # loads the servers' libraries

        if explanation := explanation_of(error):
            sys.exit(explanation)
        raise


def _read_travel_settings() -> None:
    if settings().live_data:
        from elo.travel.settings import TravelSettings  # slow to import, and seldom needed

        TravelSettings()
