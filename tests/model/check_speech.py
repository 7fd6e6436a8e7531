"""A booking by voice through a real Whisper model. `make test-model` runs it."""

import json

from elo.net import outbound
from tests.model.whisper import serving
from tests.support.dialogs import Chat
from tests.support.http import Reply
from tests.support.messengers import MESSENGERS
from tests.support.messengers.base import Customer
from tests.support.servers import Servers
from tests.support.stack import LIGHT, Stack
from tests.support.tenants import copy_of_config

NOTES = [
    "Hello. My iPhone 13 has a cracked screen. My name is David.",
    "My phone number is 4 1 5, 5 5 5, 0 1 3 4.",
    "Yes, please book it.",
    "Tomorrow at 11 in the morning.",
    "Yes, please book it.",
]


def test_a_customer_books_by_voice(tmp_path):
    with serving() as speech, MESSENGERS["telegram"]() as telegram, Servers() as servers:
        keys = f"telegram: {json.dumps(telegram.settings('repair'))}\nvertical:"
        config = copy_of_config(tmp_path, [("tenants/repair.yaml", "vertical:", keys)])
        environment = telegram.environment() | {"ELO_SPEECH_BASE_URL": speech}
        with Stack(servers, environment, config=config, processes=LIGHT | {"poller": 1}) as stack:
            customer = Customer(telegram)
            for number, words in enumerate(NOTES, 1):
                said = {"input": words}
                note = outbound.request("POST", f"{speech}/audio/speech", timeout=60, json=said)
                telegram.file = Reply(body=note.body)
                customer.deliver(customer.update("voice"))
                customer.messages(number)
            dialog = Chat(stack, dialog_id=f"telegram-{customer.chat}").read()

    for turn in dialog["turns"]:
        print(f"\n> {turn['text']}\n{turn['reply']}")
    context = dialog["context"]
    assert (dialog["stage"], context["booking"]["time"]) == ("booked", "11:00")
    assert (context["device"]["model"], context["problem"]["type"]) == ("iPhone 13", "screen")
    assert context["owner"] == {"label": "David", "phone": "+14155550134"}
