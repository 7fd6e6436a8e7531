"""Celery's tracer still works once `compat` has lightened it."""

import runpy
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from celery import Celery, _state, current_task
from celery.app import trace

from elo.settings import PACKAGE

lighten_tracing = runpy.run_path(str(PACKAGE / "tasks/worker/compat.py"))["lighten_tracing"]


def test_each_thread_sees_only_its_own_request(monkeypatch):
    monkeypatch.setattr(trace, "saferepr", trace.saferepr)  # so that both are put back
    monkeypatch.setattr(_state._task_stack, "_local", _state._task_stack._local)
    app, both = Celery(set_as_current=False), Barrier(2)

    @app.task(shared=False)
    def own_id():
        both.wait(timeout=10)
        return current_task.request.id

    lighten_tracing(app)
    run = trace.build_tracer(own_id.name, own_id, eager=True, app=app)

    def during_and_after(task_id):
        return run(task_id, (), {}, {"id": task_id}).retval, own_id.request.id

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(during_and_after, "abcd")) == [(each, None) for each in "abcd"]
