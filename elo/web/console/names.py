"""What an operator calls the codes that elo stores."""

from elo.domain.text.translatable import Translatable
from elo.web.console.language import translated

_NAMES = {
    # States of runs, steps, deliveries and appointments.
    "pending": Translatable("pending"),
    "running": Translatable("running"),
    "waiting": Translatable("waiting"),
    "done": Translatable("done"),
    "failed": Translatable("failed"),
    "blocked": Translatable("blocked"),
    "cancelled": Translatable("cancelled"),
    "expired": Translatable("expired"),
    "reused": Translatable("reused"),
    "open": Translatable("open"),
    "sending": Translatable("sending"),
    "sent": Translatable("sent"),
    "booked": Translatable("booked"),
    "confirmed": Translatable("confirmed"),
    "no_show": Translatable("no-show"),
    # Who or what gave a fact, an answer or a figure.
    "bot": Translatable("bot"),
    "operator": Translatable("operator"),
    "api": Translatable("api"),
    "rule": Translatable("rule"),
    "model": Translatable("model"),
    "default": Translatable("default"),
    "option": Translatable("option"),
    "similarity": Translatable("similarity"),
    "live": Translatable("live"),
    "bundled": Translatable("bundled"),
    "assumption": Translatable("assumption"),
    # Channels, and kinds of files and of dead letters.
    "web": Translatable("web"),
    "playground": Translatable("playground"),
    "photo": Translatable("photo"),
    "voice": Translatable("voice"),
    "audio": Translatable("audio"),
    "video": Translatable("video"),
    "document": Translatable("document"),
    "sticker": Translatable("sticker"),
    "message": Translatable("message"),
    "turn": Translatable("turn"),
    "delivery": Translatable("delivery"),
    "step": Translatable("step"),
    "job": Translatable("job"),
    # The stages of the shipped funnels.
    "greeting": Translatable("greeting"),
    "service": Translatable("service"),
    "offer": Translatable("offer"),
    "agreement": Translatable("agreement"),
    "details": Translatable("details"),
    "booking": Translatable("booking"),
    "mechanic": Translatable("mechanic"),
    "planning": Translatable("planning"),
    "planned": Translatable("planned"),
    # Events.
    "appointment_booked": Translatable("appointment booked"),
    "appointment_moved": Translatable("appointment moved"),
    "appointment_cancelled": Translatable("appointment cancelled"),
    "appointment_reminder": Translatable("appointment reminder"),
    "appointment_confirmed": Translatable("appointment confirmed"),
    "appointment_clash": Translatable("appointment clash"),
    "appointment_needs_attention": Translatable("appointment needs attention"),
    "appointment_apology": Translatable("told that the visit cannot be kept"),
    "appointment_offered": Translatable("a freed time offered"),
    "appointment_due": Translatable("invited to book again"),
    "appointment_notice": Translatable("news of an appointment"),
    "appointment_noted": Translatable("appointment noted"),
    "appointment_marked": Translatable("appointment marked"),
    "channel_broken": Translatable("channel broken"),
    "checkpoint_answered": Translatable("checkpoint answered"),
}


def named(code: str) -> str:
    """A code that a business made up itself is shown as its words."""
    return translated(_NAMES[code]) if code in _NAMES else code.replace("_", " ")
