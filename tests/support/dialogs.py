"""Talking to a stack as its users do."""

from itertools import count
from uuid import uuid4

from tests.support.tenants import REPAIR
from tests.support.waiting import eventually

_numbers = count(1000)


def new_phone():
    """A number of this customer's own. One that has a visit in another dialog calls a person."""
    return f"415 555 {next(_numbers)}"


def id_in_letters():
    """For a dialog whose id stands in a message, where a random one may hold a phone number."""
    return str(uuid4()).translate(str.maketrans("0123456789", "ghijklmnop"))


class Chat:
    """One dialog: a new one, unless it is named."""

    def __init__(self, stack, tenant_id=REPAIR, dialog_id=None):
        self.stack = stack
        self.ids = {"tenant_id": tenant_id, "dialog_id": dialog_id or str(uuid4())}
        self.id = self.ids["dialog_id"]

    def send(self, text, wait=0, **fields):
        body = self.ids | {"text": text} | fields
        return self.stack.http.post("/elo-core-ingest", json=body, params={"wait": wait})

    def say(self, text, **fields):
        response = self.send(text, wait=80, **fields)
        assert response.status_code == 200, response.text
        return response.json()

    def route(self, method="GET", action="", **options):
        tenant = {"tenant_id": self.ids["tenant_id"]}
        return self.stack.http.request(
            method, f"/v1/dialogs/{self.id}{action}", params=tenant, **options
        )

    def read(self):
        response = self.route()
        assert response.status_code == 200, response.text
        return response.json()

    def settled(self, turns):
        """The dialog, once it has this many turns and all of them are finished."""

        def check():
            dialog = self.read()
            finished = [turn for turn in dialog["turns"] if turn["status"] in ("done", "dead")]
            return len(finished) == len(dialog["turns"]) == turns and dialog

        return eventually(check, timeout=90)

    def run(self):
        """The dialog's run, once it is no longer running."""
        return eventually(
            lambda: (run := self.read()["run"]) and run["status"] != "running" and run, 90
        )

    def events(self, name):
        return [event for event in self.read()["events"] if event["event"] == name]

    def delivered(self, receiver, path="/block3"):
        posted = [request for request in list(receiver.requests) if request.path == path]
        return [request for request in posted if request.json["dialog_id"] == self.id]

    def sql(self, statement):
        """`:dialog` stands for the id of this dialog's row."""
        ((dialog,),) = self.stack.sql(
            "SELECT id FROM elo_t_dialogs WHERE dialog_id = :id", id=self.id
        )
        return self.stack.sql(statement, dialog=dialog)
