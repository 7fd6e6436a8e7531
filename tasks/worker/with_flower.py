"""Runs Flower on a thread of the worker that is started with `--include` of this module.

That saves a process, most of whose memory would be the libraries that a worker has anyway.
"""

import asyncio
import threading
from concurrent.futures import Future

from celery import signals
from flower.app import Flower

from elo.tasks import flower

_listening = Future[Flower]()


def _serve() -> None:
    asyncio.set_event_loop(asyncio.new_event_loop())
    try:
        _listening.set_result(flower.listening())
    except BaseException as error:  # such as the exit that names a wrong setting
        _listening.set_exception(error)
    else:
        _listening.result().start()


_thread = threading.Thread(target=_serve, name="flower", daemon=True)
_thread.start()
_flower = _listening.result()


@signals.worker_shutdown.connect
def _stop(**_: object) -> None:
    """Lets Flower save its state, if it was told to keep one."""
    _flower.io_loop.add_callback(_flower.stop)
    _thread.join(2)
