import itertools
from datetime import UTC, datetime, timedelta

from tests.support.dialogs import Chat, new_phone
from tests.support.tenants import shipped
from tests.support.waiting import eventually

POLLED = ("telegram", "vk", "max", "avito")
REQUEST = "iphone 13 with a cracked screen, I'm Dana, 415 555 0134"

_days = itertools.count(2)


def request_to_book():
    return f"iphone 13 with a cracked screen, I'm Dana, {new_phone()}"


def free_day():
    return datetime.now(UTC).date() + timedelta(days=next(_days))


def dialog_of(stack, customer):
    chat = Chat(stack, str(shipped(customer.account).id))
    chat.id = chat.ids["dialog_id"] = f"{customer.messenger.name}-{customer.chat}"
    return chat


def said_in(chat, turns):
    return [turn["text"] for turn in chat.settled(turns)["turns"]]


def delivery_of(chat, status, among="turns"):
    """That of the last turn or event, once it has this status."""

    def check():
        delivery = chat.read()[among][-1]["delivery"]
        return delivery and delivery["status"] == status and delivery

    return eventually(check)


def breakages(receiver, channel):
    events = [each.json for each in list(receiver.requests) if each.path == "/events"]
    broken = [each["data"] for each in events if each["event"] == "channel_broken"]
    return [each["cause"] for each in broken if each["channel"] == channel]
