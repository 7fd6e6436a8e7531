"""Conversations with the shipped tenants, with no servers."""

from elo.domain.facts.paths import value_at
from elo.services.rehearsal import Rehearsal
from tests.support.tenants import MONDAY, shipped

OFFER = ["iphone 13, cracked screen", "Dana", "415 555 0134"]
OFFER_RU = ["айфон 13, разбит экран", "Иван", "8 912 000-45-67"]
BOOKED = [*OFFER, "yes", "tomorrow at 3pm"]
TRIP = "2 adults from Boston to Paris, June 10 to June 17 2030, $4000"


class Talk(Rehearsal):
    def __init__(self, *messages, tenant="repair"):
        super().__init__(shipped(tenant) if isinstance(tenant, str) else tenant)
        self.then(*messages)

    def then(self, *messages):
        for message in messages:
            self.last = self.say(message, MONDAY)
        return self

    def burst(self, *messages):
        for message in messages[:-1]:
            assert self.say(message, MONDAY, more_is_coming=True).reply is None
        return self.then(messages[-1])

    def __getitem__(self, path):
        return value_at(self.state.context, path)

    @property
    def reply(self):
        return self.last.reply


def cases(text):
    """Messages, written between bars."""
    return [case.strip() for case in text.replace("\n", "|").split("|") if case.strip()]


def at_offer(text):
    """The reply to "Shall I book you in?", in a dialog of the same language."""
    is_russian = any("а" <= letter <= "я" for letter in text.lower())
    return Talk(*(OFFER_RU if is_russian else OFFER), text)
