"""No customer is left in silence, no machine is answered for ever, and unsent words say so."""

from datetime import timedelta
from itertools import count, cycle
from uuid import UUID, uuid4

import pytest

from elo.domain.dialog.inbound import Inbound
from elo.extraction.requests import examples
from elo.services import holding, interventions, sweep
from elo.services.turns import attempts, extract
from elo.services.turns.accept import accept
from elo.services.turns.commit import commit_or_give_up
from elo.settings import settings
from elo.store.catalog import tenants
from elo.store.database import snapshot
from elo.store.views import inbox
from elo.store.views.search import Search
from tests.support.dialogs import new_phone
from tests.support.store import sql
from tests.support.tenants import REPAIR, repair_with

pytestmark = pytest.mark.usefixtures("store")

URGENT = "help, I can't breathe"


class Customer:
    """A dialog whose turns this process works through, in the workers' place."""

    def __init__(self):
        self.tenant, self.id = tenants.get(UUID(REPAIR)), uuid4().hex

    def say(self, text):
        accept(self.tenant, Inbound(tenant_id=REPAIR, dialog_id=self.id, text=text))
        _, turn, attempt, *_ = attempts.begin(self.value("id"))
        members = extract.codes_by_member(self.tenant)
        commit_or_give_up(turn, attempt, [extract.from_turn(turn, attempt, c) for c in members])
        return sql("SELECT reply FROM elo_turns WHERE id = :id", id=turn)

    def value(self, column):
        return sql(f"SELECT {column} FROM elo_t_dialogs d WHERE dialog_id = :id", id=self.id)

    def wait(self, minutes):
        """Returns what they are told meanwhile."""
        before = sql("SELECT coalesce(max(id), 0) FROM elo_events")
        earlier = "timer_at = timer_at - :by, handed_off_at = handed_off_at - :by"
        passed = {"by": timedelta(minutes=minutes), "id": self.id}
        sql(f"UPDATE elo_t_dialogs SET {earlier} WHERE dialog_id = :id", **passed)
        sweep.ring_timers()
        return self.value(
            f"(SELECT max(reply) FROM elo_events WHERE dialog = d.id AND id > {before})"
        )

    def groups_in_inbox(self):
        filters = inbox.Filters(search=Search(self.tenant, self.id))
        with snapshot() as tx:
            return [each.place.group for each in inbox.page(tx, self.tenant, filters, None).entries]


@pytest.fixture
def handed_off():
    customer = Customer()
    customer.say("can I talk to a person")
    assert customer.value("mode") == "operator"
    return customer


def test_after_a_wait_the_customer_is_told_and_served_and_still_needs_a_reply(handed_off):
    assert handed_off.wait(10) is None
    assert handed_off.say("please cancel my appointment") is None  # which puts nothing off
    assert "nobody has been able to answer" in handed_off.wait(6)
    assert handed_off.say("my iPhone 13 has a cracked screen")
    assert handed_off.groups_in_inbox() == ["waiting"]

    interventions.take_over(handed_off.tenant, handed_off.id)
    interventions.release(handed_off.tenant, handed_off.id)
    assert handed_off.groups_in_inbox() == ["bot"]


def test_they_are_told_in_their_own_language():
    customer = Customer()
    customer.say("позовите оператора, пожалуйста")
    assert "никто не смог ответить" in customer.wait(16)


@pytest.mark.parametrize("act", [("take_over",), ("reply", "Hello, this is Ann")])
def test_the_bot_never_interrupts_a_person_who_has_come(handed_off, act):
    getattr(interventions, act[0])(handed_off.tenant, handed_off.id, *act[1:])
    assert handed_off.wait(600) is None
    assert handed_off.say("thanks") is None
    assert (handed_off.wait(600), handed_off.value("mode")) == (None, "operator")


@pytest.mark.parametrize(("written", "timer"), [("2h", timedelta(hours=2)), (False, None)])
def test_a_tenant_sets_the_wait_or_turns_it_off(monkeypatch, written, timer):
    tenant = repair_with(handoff_wait=written)
    monkeypatch.setattr(tenants, "all", lambda: {tenant.id: tenant})
    customer = Customer()
    customer.say("can I talk to a person")
    assert customer.value("timer_at - handed_off_at") == timer


@pytest.mark.parametrize(
    ("texts", "most_replies"),
    [
        (cycle(["I'm driving with Focus turned on. I'll see your message later."]), 8),
        (cycle(["Я в отпуске, отвечу позже."]), 8),
        (cycle(["Away"]), 14),
        (cycle(["Thanks for writing to us!", "We are closed and will be back soon."]), 14),
        (map("Your request #{}ab has been registered.".format, count(17)), 14),
    ],
)
def test_a_phone_that_answers_by_itself_is_soon_left_alone(texts, most_replies):
    customer, replies = Customer(), 0
    while customer.say(next(texts)) or (customer.value("mode") == "operator" and customer.wait(16)):
        replies += 1
        assert replies <= most_replies
    assert customer.say("my iPhone 13 has a cracked screen")


def test_a_question_that_comes_back_between_others_is_always_answered():
    customer = Customer()
    for number in range(11, 16):
        assert customer.say("what are your opening hours?")
        assert customer.say(f"actually it is an iPhone {number}")


def test_words_that_went_nowhere_stay_not_sent_when_a_receiver_is_set(handed_off, monkeypatch):
    interventions.reply(handed_off.tenant, handed_off.id, "Hello")
    monkeypatch.setattr(settings(), "events_url", "http://127.0.0.1:9/events")
    assert handed_off.groups_in_inbox() == ["waiting"]
    interventions.reply(handed_off.tenant, handed_off.id, "Hello again")
    states = "SELECT array_agg(status ORDER BY event) FROM elo_delivery_states WHERE dialog = d.id"
    assert handed_off.value(f"({states})") == ["not_sent", "sending"]


def proposed_a_time():
    customer = Customer()
    customer.say(f"iphone 13 with a cracked screen, I'm Dana, {new_phone()}")
    assert "Shall I book it?" in customer.say("in 3 days at 11am")
    return customer


@pytest.mark.parametrize("answer", ["yes", "no thanks, I'll leave it"])
def test_a_proposal_shows_in_the_inbox_from_its_one_nudge_until_it_is_answered(answer):
    customer = proposed_a_time()
    assert customer.groups_in_inbox() == ["bot"]
    assert "I still need your yes or no" in customer.wait(21)
    assert customer.groups_in_inbox() == ["unconfirmed"]
    assert customer.wait(600) is None
    assert customer.groups_in_inbox() == ["unconfirmed"]
    customer.say(answer)
    assert customer.groups_in_inbox() == ["bot"]


def test_a_proposal_leaves_the_top_of_the_inbox_when_its_time_has_passed():
    customer = proposed_a_time()
    customer.wait(21)
    assert f"{customer.tenant.local(customer.value('unconfirmed_start')):%R}" == "11:00"
    sql("UPDATE elo_t_dialogs SET unconfirmed_start = now() WHERE dialog_id = :id", id=customer.id)
    assert customer.groups_in_inbox() == ["bot"]


def test_an_urgent_handoff_stands_first_until_a_person_has_dealt_with_it(handed_off):
    urgent = Customer()
    urgent.say(URGENT)
    with snapshot() as tx:
        waiting = inbox.page(tx, urgent.tenant, inbox.Filters("waiting"), None).entries
    listed = [(each.dialog.dialog_id, each.place.group) for each in waiting]
    assert listed[0] == (urgent.id, "urgent")
    assert (handed_off.id, "waiting") in listed

    urgent.wait(16)  # the bot goes on, and nobody has seen it yet
    assert urgent.groups_in_inbox() == ["urgent"]
    interventions.take_over(urgent.tenant, urgent.id)
    interventions.release(urgent.tenant, urgent.id)
    urgent.say("can I talk to a person")
    assert urgent.groups_in_inbox() == ["waiting"]


def test_a_turn_that_waits_for_the_examples_to_be_learnt_outlasts_its_lease(monkeypatch):
    learnt = examples.classifiers

    def slowly(*arguments):
        sql("UPDATE elo_turns SET lease_until = now() - interval '1 min' WHERE status = 'running'")
        holding.renew_leases()  # as the worker's heartbeat does meanwhile
        rivals.append(attempts.begin(customer.value("id")))
        return learnt(*arguments)

    monkeypatch.setattr(examples, "classifiers", slowly)
    customer, rivals = Customer(), []
    assert "your name" in customer.say("my clumsy nephew cracked the screen of this iphone 13")
    assert set(rivals) == {None}
