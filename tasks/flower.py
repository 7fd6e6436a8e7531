"""Flower behind a password, showing tasks but nothing that customers wrote.

Run it with `python -m elo.tasks.flower`, and sign in as `admin`. Flower's own `FLOWER_*` variables
work too, such as `FLOWER_ADDRESS` to listen beyond loopback.
"""

import logging
import signal
import sys
from contextlib import suppress

from flower.app import Flower
from flower.command import apply_env_options, extract_settings, setup_logging
from flower.options import options
from flower.urls import settings as page_settings

from elo import broker, logs
from elo.broker.celery_app import celery_app
from elo.settings import settings
from elo.tasks.worker import heartbeat
from elo.tasks.worker.privacy import scrub

USER = "admin"


def main() -> None:
    password = settings().flower_password or settings().api_key
    if password is None:
        sys.exit("Flower needs a password: set ELO_FLOWER_PASSWORD or ELO_API_KEY.")
    logs.setup()
    logging.getLogger("flower.inspector").setLevel(logging.ERROR)  # workers start after it
    flower = _build(password.get_secret_value())
    try:
        flower.start_http_server()
    except OSError as error:
        sys.exit(
            f"Flower cannot listen on {options.address}:{options.port}: {error.strerror}. "
            "Set ELO_FLOWER_PORT to another port."
        )
    heartbeat.start(lambda: broker.show_presence(["flower"]))  # so that workers send events
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        flower.start()
    flower.stop()


def _build(password: str) -> Flower:
    options.address = "127.0.0.1"
    options.max_tasks = 20_000
    options.enable_events = False  # it would switch them on in other apps' workers too
    apply_env_options()
    options.port = settings().flower_port
    options.basic_auth = [f"{USER}:{password}"]
    extract_settings()
    setup_logging()

    # Flower's result API would read what chords keep in the backend.
    app = celery_app()
    app.backend_cls = "disabled"
    flower = Flower(capp=app, options=options, **page_settings)

    # Our workers scrub their events, but `task-sent` comes straight from whoever sent the task.
    record = flower.events.on_event
    flower.events.on_event = lambda event: record(scrub(event))
    return flower


if __name__ == "__main__":
    main()
