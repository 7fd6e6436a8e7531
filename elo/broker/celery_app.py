"""The Celery app, as every process sees it. `elo.tasks` adds the tasks and how workers behave."""

from functools import cache

import kombu
from celery import Celery
from kombu import serialization
from pydantic_core import from_json, to_json

from elo.broker.connection import celery_url
from elo.broker.queues import ROUTES, Queue

# For a chord's many messages. kombu's JSON looks for tagged dates in every object, in Python.
PLAIN_JSON = "elo-json"
serialization.register(PLAIN_JSON, to_json, from_json, "application/vnd.elo+json")  # type: ignore[arg-type]


@cache
def celery_app() -> Celery:
    return new_celery_app()


def new_celery_app() -> Celery:
    """Kept apart from a host's own Celery app, and from its CELERY_BROKER_URL."""
    url = celery_url()
    app = Celery("elo", set_as_current=False)
    app.backend_cls = "elo.broker.results:UnwatchedBackend+" + url.removeprefix("redis+")
    app.conf.update(
        broker_url=url,
        broker_read_url=url,
        broker_write_url=url,
        accept_content=["json", PLAIN_JSON],
        result_serializer=PLAIN_JSON,
        task_queues=[kombu.Queue(queue.value, routing_key=queue.value) for queue in Queue],
        task_default_queue=Queue.TURNS.value,
        # A queue in Redis is a list, which needs no declaring before each message.
        task_routes={task: {"queue": queue.value, "declare": ()} for task, queue in ROUTES.items()},
        task_ignore_result=True,
        task_publish_retry_policy={"max_retries": 1, "interval_start": 0},
        broker_pool_limit=16,
        broker_transport_options={
            "max_connections": 100,
            "max_retries": 0,  # a publisher does not wait for Redis: the sweep makes up for it
            "socket_connect_timeout": 2,
            "socket_timeout": 5,
            "visibility_timeout": 120,
            # Without these three, a killed worker's tasks never seem to come back.
            "unacked_restore_interval": 1,
            "unacked_restore_throttle": 1,
            "unacked_mutex_expire": 5,
        },
        result_expires=300,  # only chords keep results, and only until their callback
        result_backend_thread_safe=True,  # or each thread builds its own, with its own connections
        redis_socket_connect_timeout=2,
        redis_socket_timeout=5,
    )
    return app
