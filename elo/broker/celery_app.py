"""Celery's connection to the queues, for workers and for Flower."""

from functools import cache

from celery import Celery

from elo.broker import ROUTES, redis_url


@cache
def celery_app() -> Celery:
    """Kept apart from a host's own Celery app, and deaf to its CELERY_* variables."""
    app = Celery("elo", set_as_current=False)
    app.backend_cls = redis_url()
    app.conf.update(
        broker_url=redis_url(),
        broker_read_url=redis_url(),
        broker_write_url=redis_url(),
        broker_transport="elo.transport:Transport",
        accept_content=["json"],
        # A queue in Redis is a list, which needs no declaring before each message.
        task_routes={task: {"queue": queue.value, "declare": ()} for task, queue in ROUTES.items()},
        task_ignore_result=True,
        broker_pool_limit=16,
        broker_transport_options={
            "queue_order_strategy": "sorted",
            "leased_tasks": ("elo.turn.start", "elo.turn.extract", "elo.turn.commit"),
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
        task_publish_retry_policy={"max_retries": 1, "interval_start": 0},
    )
    return app
