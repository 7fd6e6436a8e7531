"""Flower behind a password, showing tasks but nothing that customers wrote.

Run it with `python -m elo.tasks.flower`, and sign in as `admin`. Flower's own `FLOWER_*` variables
work too, such as `FLOWER_ADDRESS` to listen beyond loopback.
"""

import base64
import logging
import signal
import sys
from contextlib import suppress
from typing import Any

from flower.api import BaseApiHandler
from flower.app import Flower
from flower.command import apply_env_options, extract_settings, setup_logging
from flower.options import options
from flower.urls import settings as page_settings
from flower.views import BaseHandler
from flower.views.monitor import Healthcheck, Metrics
from tornado.web import HTTPError

from elo import broker, logs
from elo.broker.celery_app import new_celery_app
from elo.broker.presence import FLOWER, FLOWER_OPEN
from elo.net import guessing
from elo.settings import settings
from elo.tasks.worker import heartbeat

USER = "admin"
MAX_TASKS = 500  # that it remembers; `FLOWER_MAX_TASKS` overrides it
OPEN_SECONDS = 120  # after a page is asked for, in which chords' members send their events


def main() -> None:
    logs.setup()
    flower = listening()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        flower.start()
    flower.stop()


def listening() -> Flower:
    """Returns a Flower that has its port, to be started on this thread. Exits if it cannot."""
    password = settings().flower_password or settings().api_key
    if password is None:
        sys.exit("Flower needs a password: set ELO_FLOWER_PASSWORD or ELO_API_KEY.")
    logging.getLogger("flower.inspector").setLevel(logging.ERROR)  # workers start after it
    flower = _build(password.get_secret_value())
    try:
        flower.start_http_server()
    except OSError as error:
        sys.exit(
            f"Flower cannot listen on {options.address}:{options.port}: {error.strerror}. "
            "Set ELO_FLOWER_PORT to another port."
        )
    heartbeat.start(lambda: broker.show_presence([FLOWER]))  # so that workers send events
    return flower


def _build(password: str) -> Flower:
    options.address = "127.0.0.1"
    options.max_tasks = MAX_TASKS
    options.enable_events = False  # it would switch them on in other apps' workers too
    apply_env_options()
    options.port = settings().flower_port
    options.basic_auth = [f"{USER}:{password}"]
    extract_settings()
    setup_logging()
    BaseHandler.prepare = BaseApiHandler.prepare = _admit

    # Flower's result API would read what chords keep in the backend.
    app = new_celery_app()
    app.backend_cls = "disabled"
    flower = Flower(capp=app, options=options, **page_settings)

    # Our workers scrub their events, but `task-sent` comes straight from whoever sent the task.
    record = flower.events.on_event
    flower.events.on_event = lambda event: record(logs.scrub(event))
    return flower


async def _admit(page: Any) -> None:
    """Runs before each page. Flower's own check lets `/metrics` through, and slows no guessing."""
    if isinstance(page, Healthcheck) or page.request.method == "OPTIONS":
        return
    if not (given := page.request.headers.get("Authorization")):
        raise HTTPError(401)
    right = f"Basic {base64.b64encode(options.basic_auth[0].encode()).decode()}"
    try:
        if not await guessing.is_right(given, right, page.request.remote_ip):
            raise HTTPError(401)
    except guessing.TooManyGuesses:
        raise HTTPError(429) from None
    if not isinstance(page, Metrics):
        with suppress(*broker.UNREACHABLE):
            broker.show_presence([FLOWER_OPEN], OPEN_SECONDS)


if __name__ == "__main__":
    main()
