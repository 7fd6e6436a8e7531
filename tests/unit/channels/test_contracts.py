"""The stubs are our own reading of each API, so other people's clients read their payloads too."""

import json
from contextlib import ExitStack
from importlib import metadata

import jsonschema
import pytest

from elo import channels
from elo.channels.replies import Button, Envelope, Reply
from elo.net import outbound
from tests.support.messengers import MESSENGERS
from tests.support.messengers.base import Customer
from tests.support.tenants import repair_with

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")  # the clients' own

QUESTION = Reply(text="Well?", buttons=[Button(label="Yes", data="t1:0")])


@pytest.fixture
def talk(monkeypatch):
    """Gives a channel, a customer of its stub, and a question that the customer has got."""

    def start(name):
        stub = started.enter_context(MESSENGERS[name]())
        for variable, value in stub.environment().items():
            monkeypatch.setenv(variable, value)
        given = json.loads(json.dumps(stub.settings("repair")), parse_int=str)
        channel = channels.named(repair_with(channels={name: given}).settings, name)
        customer = Customer(stub)
        channel.send(Envelope(customer.chat, "key"), QUESTION)
        return channel, customer, customer.received[0]

    with ExitStack() as started:
        yield start


@pytest.mark.parametrize("name", MESSENGERS)
def test_a_voice_note_can_be_fetched_where_its_channel_says(talk, name):
    channel, customer, _ = talk(name)
    (note,) = channel.read(customer.update("voice")).attachments
    url, credentials = channel.locate(note.ref)
    assert outbound.request("GET", url, headers=credentials, timeout=30).body == b"sound"
    assert customer.messenger.token("repair") not in note.ref


def test_pywa_reads_whatsapps(talk):
    from pywa import WhatsApp, types

    _, customer, sent = talk("whatsapp")
    client = WhatsApp(phone_id="11", token="unused")

    def read(kind, *update):
        return kind.from_update(client, customer.update(*update))

    text = read(types.Message, "text", "hello")
    assert (text.text, text.from_user.bsuid) == ("hello", customer.chat)
    assert read(types.Message, "voice").audio.voice
    assert read(types.CallbackButton, "press", sent, "t1:0").data == "t1:0"
    status = read(types.MessageStatus, "status", sent, "failed", 131047)
    assert (status.error.code, status.tracker) == (131047, "key")
    buttons = sent.raw["interactive"]["action"]["buttons"]
    assert buttons == [types.Button(title="Yes", callback_data="t1:0").to_dict()]


def test_vkbottle_reads_vks(talk):
    from vkbottle_types import objects
    from vkbottle_types.events import bot_events

    _, customer, sent = talk("vk")
    assert bot_events.MessageNew(**customer.update("text", "hi")).object.message.text == "hi"
    (note,) = bot_events.MessageNew(**customer.update("voice")).object.message.attachments
    assert note.audio_message.link_ogg
    assert bot_events.MessageReply(**customer.update("staff", "hi")).object.admin_author_id
    press = bot_events.MessageEvent(**customer.update("press", sent, sent.buttons["Yes"]))
    assert press.object.payload == {"b": "t1:0"}
    ((key,),) = json.loads(sent.raw["keyboard"])["buttons"]
    assert objects.MessagesKeyboardButtonActionCallback(**key["action"]).label == "Yes"


def test_maxapi_reads_maxs(talk):
    from maxapi.types.attachments.attachment import ButtonsPayload
    from maxapi.types.updates import UpdateUnionAdapter

    _, customer, sent = talk("max")
    read = UpdateUnionAdapter.validate_python
    assert read(customer.update("text", "hi")).message.body.text == "hi"
    assert read(customer.update("voice")).message.body.attachments[0].payload.url
    assert read(customer.update("press", sent, "t1:0")).callback.payload == "t1:0"
    assert ButtonsPayload(**sent.raw["attachments"][0]["payload"]).buttons[0][0].payload == "t1:0"


def test_aiogram_reads_telegrams(talk):
    types = pytest.importorskip("aiogram.types")
    _, customer, sent = talk("telegram")
    read = types.Update.model_validate
    assert read(customer.update("text", "hi")).message.text == "hi"
    assert read(customer.update("voice")).message.voice.file_id
    assert read(customer.update("press", sent, "t1:0")).callback_query.data == "t1:0"
    assert (
        types.InlineKeyboardMarkup(**sent.raw["reply_markup"]).inline_keyboard[0][0].text == "Yes"
    )


def test_avitos_own_schema_fits_its_payloads(talk):
    try:
        files = metadata.files("avito-py")
    except metadata.PackageNotFoundError:
        pytest.skip("avito-py is not installed")
    (file,) = (each for each in files if each.name == "Мессенджер.json")
    described = json.loads(file.read_binary())
    schemas = described["components"]["schemas"]
    del schemas["sendMessageRequestBody"]["required"]  # names a `url` that it does not have
    for schema in (*schemas.values(), schemas["Messages"]["items"]):
        schema["additionalProperties"] = False

    def check(name, payload):
        jsonschema.validate(payload, described | {"$ref": f"#/components/schemas/{name}"})

    channel, customer, sent = talk("avito")
    check("sendMessageRequestBody", sent.raw)
    for update in (customer.update("text", "hi"), customer.update("voice")):
        check("PayloadStruct", update["payload"])
    check("Chats", channel._call("GET", channel._at(2, "chats")))
    check("Messages", channel._call("GET", channel._at(3, f"chats/{customer.chat}/messages/")))
