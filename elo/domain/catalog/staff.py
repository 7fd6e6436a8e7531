"""Whom a tenant's file says to tell, and of what."""

from typing import Literal, get_args

from elo.domain.catalog.channels import Variable
from elo.domain.values import Value

Topic = Literal["handoffs", "appointments", "faults"]

TOPICS: dict[str, Topic] = {
    "handoff": "handoffs",
    "appointment_booked": "appointments",
    "appointment_moved": "appointments",
    "appointment_cancelled": "appointments",
    "appointment_clash": "appointments",
    "appointment_needs_attention": "appointments",
    "calendar_clash": "appointments",
    "channel_broken": "faults",
    "message_failed": "faults",
    "calendar_failed": "faults",
    "calendar_events_faulty": "faults",
}
"""By event. The staff hear of no other."""


class CustomerTexts(Value):
    """Environment variables, each with an apprise URL in which `{to}` stands for the customer."""

    sms_env: Variable | None = None
    mail_env: Variable | None = None


class Recipient(Value):
    url_env: Variable
    """The environment variable that holds one apprise URL, which is a secret."""
    about: tuple[Topic, ...] = get_args(Topic)
