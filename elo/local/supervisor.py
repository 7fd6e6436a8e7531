"""Shows the processes' output in one stream, and starts again those that die.

honcho's own manager would stop the whole stack when one worker is killed, and cut a drain off
after five seconds.
"""

import os
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from honcho.colour import get_colours
from honcho.printer import Message, Printer

from elo.local.children import Child

LARGEST_LOG = 20_000_000
NEED_SECONDS = 1.0  # between two looks at whether a process is needed, each of which asks a server
SHORT_LIFE = 10.0
SHORT_LIVES = 5  # in a row: the process cannot run, and starting it again will not help


@dataclass
class _Ward:
    child: Child
    start: Callable[[], None]
    colour: str
    shown: int  # bytes of its log
    born: float
    is_needed: Callable[[], bool]
    is_resting: bool
    short_lives: int = 0
    next_look: float = 0.0


class Supervisor:
    def __init__(self) -> None:
        self._wards: list[_Ward] = []
        self._printer = Printer(sys.stdout)
        self._colours = get_colours()

    @property
    def children(self) -> list[Child]:
        return [ward.child for ward in self._wards]

    def add(
        self, child: Child, start: Callable[[], None], is_needed: Callable[[], bool] | None = None
    ) -> None:
        """Supervises a child. With `is_needed`, it runs only while that says so."""
        shown = child.log.stat().st_size if child.log.exists() else 0
        colour, born = next(self._colours), time.monotonic()
        self._wards.append(
            _Ward(child, start, colour, shown, born, is_needed or (lambda: True), bool(is_needed))
        )
        self._printer.width = max(self._printer.width, len(child.name))

    def watch(self, *, until: Callable[[], bool], revive: bool) -> None:
        while not until():
            self.relay()
            for ward in self._wards:
                self._follow_need(ward)
                if ward.is_resting or ward.child.is_running:
                    continue
                if not revive:
                    raise ward.child.failure()
                self._revive(ward)
            time.sleep(0.2)
        self.relay()

    def relay(self) -> None:
        """Print the whole lines that were logged since last time."""
        for ward in self._wards:
            try:
                with ward.child.log.open("rb") as log:
                    log.seek(ward.shown)
                    lines, newline, _ = log.read().rpartition(b"\n")
            except FileNotFoundError:
                continue
            ward.shown += len(lines + newline)
            self._print(ward, lines)
            if ward.shown > LARGEST_LOG:
                os.truncate(ward.child.log, 0)
                ward.shown = 0

    def _follow_need(self, ward: _Ward) -> None:
        if time.monotonic() < ward.next_look:
            return
        is_needed, ward.next_look = ward.is_needed(), time.monotonic() + NEED_SECONDS
        if is_needed and ward.is_resting:
            ward.start()
            ward.born = time.monotonic()
        elif not is_needed and not ward.is_resting:
            ward.child.stop()
        ward.is_resting = not is_needed

    def _revive(self, ward: _Ward) -> None:
        was_short = time.monotonic() - ward.born < SHORT_LIFE
        ward.short_lives = ward.short_lives + 1 if was_short else 0
        if ward.short_lives >= SHORT_LIVES:
            raise ward.child.failure()
        self._print(ward, f"stopped with code {ward.child.exit_code}; starting it again")
        ward.start()
        ward.born = time.monotonic()

    def _print(self, ward: _Ward, text: str | bytes) -> None:
        now = datetime.now().astimezone()
        self._printer.write(Message("line", text, now, ward.child.name, ward.colour))
