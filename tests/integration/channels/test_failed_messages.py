"""A message that WhatsApp takes and then fails is sent again, or somebody is told."""

import json

import pytest

from elo import channels
from elo.services.channels import intake
from elo.services.deliveries import outgoing
from elo.services.deliveries.sending import empty_outbox
from elo.services.redrive import redrive
from elo.store.catalog import tenants
from elo.store.database import transaction
from elo.store.dialogs import chats
from tests.support.messengers.base import Customer
from tests.support.messengers.whatsapp import WhatsApp, refusal
from tests.support.store import sql
from tests.support.tenants import repair_with

LOST, BROKEN = "Fix-It: A message did not reach a customer", "Fix-It: A channel is broken"


class Chat:
    """A customer who has just written. The test does the courier's work."""

    def __init__(self, tenant, stub):
        self.tenant, self.customer = tenant, Customer(stub)
        self.hear(self.customer.update("text", "hello"))

    def hear(self, update):
        intake.receive(self.tenant, channels.named(self.tenant.settings, "whatsapp"), update)

    def say(self, text="See you at ten"):
        with transaction() as tx:
            dialog = chats.bind(tx, self.tenant, "whatsapp", self.customer.chat)
            outgoing.send_event(tx, dialog, "operator_reply", text)
        self.send()

    def send(self):
        sql("UPDATE elo_deliveries SET lease_until = NULL")
        empty_outbox(sql("SELECT dialog FROM elo_turns"), "whatsapp")

    def report(self, *status, about=-1):
        """Twice, as WhatsApp may."""
        update = self.customer.update("status", self.customer.received[about], *status)
        self.hear(update), self.hear(update)
        self.send()

    @property
    def kinds(self):
        return [each.raw["type"] for each in self.customer.received]


def state():
    return sql("SELECT status FROM elo_delivery_states ORDER BY event DESC")


def notices(part="title"):
    told = "SELECT array_agg(payload->>:part ORDER BY id) FROM elo_deliveries"
    return sql(f"{told} WHERE channel = 'staff:DESK'", part=part) or []


@pytest.fixture
def chat(store, monkeypatch):
    with WhatsApp() as stub:
        for variable, value in stub.environment().items():
            monkeypatch.setenv(variable, value)
        keys = stub.settings("repair") | {"phone_number_id": "11", "template": {"name": "visit"}}
        tenant = repair_with(channels={"whatsapp": keys}, staff=[{"url_env": "DESK"}])
        monkeypatch.setattr(tenants, "all", lambda: {tenant.id: tenant})
        sql("TRUNCATE elo_t_dialogs, elo_dead_letters, elo_channel_states CASCADE")
        yield Chat(tenant, stub)


@pytest.mark.parametrize(
    ("code", "kind"), [(130429, "text"), (131000, "text"), (131056, "text"), (131047, "template")]
)
def test_a_passing_failure_is_sent_again_and_a_closed_window_by_template(chat, code, kind):
    chat.say()
    chat.report("failed", code)
    chat.report("sent", about=0)
    assert chat.kinds == ["text", kind]
    assert (state(), notices()) == ("sent", [])


@pytest.mark.parametrize(
    ("codes", "told"),
    [
        ([131049], [LOST]),
        ([131047, 131047], [LOST]),
        ([130429] * 5, [LOST]),
        ([132015], [LOST, BROKEN]),
        ([131037], [LOST, BROKEN]),
    ],
)
def test_any_other_becomes_a_dead_letter_with_a_notice(chat, codes, told):
    chat.say()
    for code in codes:
        chat.report("failed", code)
    assert (len(chat.kinds), state(), notices()) == (len(codes), "failed", told)
    assert str(codes[-1]) in notices("body")[0] and "See you at ten" in notices("body")[0]
    assert json.loads(sql("SELECT payload FROM elo_dead_letters"))["address"] == chat.customer.chat

    redrive(sql("SELECT id FROM elo_dead_letters"))
    chat.send()
    assert (chat.kinds[len(codes) :], state()) == (["text"], "sent")


def test_a_refusal_at_once_is_treated_alike(chat):
    chat.customer.troubles.append(refusal(400, 131047, "Re-engagement message"))
    chat.say()
    assert chat.kinds == ["template"]
    chat.customer.troubles.append(chat.customer.messenger.unreachable)
    chat.say()
    assert (state(), notices()) == ("failed", [LOST])


def test_the_failure_of_a_long_templates_first_piece_counts(chat):
    sql("UPDATE elo_turns SET accepted_at = now() - interval '25h'")
    chat.say("word " * 200)
    chat.report("failed", 131049, about=0)
    chat.report("delivered", about=1)
    assert (state(), notices()) == ("failed", [LOST])


def test_a_broken_template_is_told_once_though_other_messages_pass(chat):
    for _ in range(2):
        chat.say()
        chat.report("delivered")
        chat.say()
        chat.report("failed", 132016)
    assert notices().count(BROKEN) == 1
    chat.customer.troubles.append(chat.customer.messenger.revoked)
    chat.say()
    assert notices().count(BROKEN) == 2
