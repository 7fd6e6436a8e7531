"""A worker started with `--include` of this module prints each task that it publishes."""

from celery import signals


@signals.after_task_publish.connect
def _print_it(headers, **_):
    print(f"published {headers['task']} in group {headers['group']}")
