"""What elo adds to OpenTelemetry's traces, in a process that has its Celery instrumentation.

A turn or a delivery may be begun by the one before it, or by the sweep. So each row keeps its place
in the trace of its own message, and the work goes on from there.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

TRACEPARENT = "traceparent"


def is_on() -> bool:
    """Otherwise nothing of OpenTelemetry's is imported."""
    return "opentelemetry.instrumentation.celery" in sys.modules


def traceparent() -> str | None:
    """The current place in the trace, in the W3C's spelling."""
    if not is_on():
        return None
    from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

    carrier: dict[str, str] = {}
    TraceContextTextMapPropagator().inject(carrier)
    return carrier.get(TRACEPARENT)


@contextmanager
def span(name: str, after: str | None = None, **attributes: str) -> Iterator[None]:
    """Under the traceparent `after`, or else under the current span."""
    if not is_on():
        yield
        return
    from opentelemetry import trace
    from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

    with trace.get_tracer("elo").start_as_current_span(
        name,
        TraceContextTextMapPropagator().extract({TRACEPARENT: after}) if after else None,
        attributes={f"elo.{key}": value for key, value in attributes.items()},
        record_exception=False,  # its message may quote a customer
        set_status_on_exception=False,
    ):
        yield


def mark_failed(cause: str) -> None:
    """On the current span. The cause must be fit for a log."""
    if is_on():
        from opentelemetry import trace

        trace.get_current_span().set_status(trace.StatusCode.ERROR, cause)


def overwrite(attributes: dict[str, str]) -> None:
    """On the current span, which a library has begun."""
    from opentelemetry import trace

    trace.get_current_span().set_attributes(attributes)
