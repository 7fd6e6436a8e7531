"""Celery's own `worker` and `beat` commands, with all their options.

`celery -A elo.tasks` does the same, but keeps its shell and plugins in memory: 16 MB a process.
"""

import click
from celery.bin.base import CLIContext
from celery.bin.beat import beat
from celery.bin.worker import worker

from elo import preflight
from elo.tasks.app import app

if __name__ == "__main__":
    preflight.leave_out_unused_modules()
    context = CLIContext(app, no_color=True, workdir=None, quiet=True)
    click.Group(commands=[worker, beat]).main(prog_name="python -m elo.tasks", obj=context)
