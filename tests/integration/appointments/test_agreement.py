"""Random acts by chat, desk, API and load, after each of which every view of a booking agrees."""

import csv
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from itertools import cycle
from random import Random

import pytest
from fastapi.testclient import TestClient

from elo.domain.incoming import Conflict
from elo.domain.scheduling.orders import Apology, Block, Particulars, Rebooking
from elo.services import exports
from elo.services.appointments import blocks, desk, reconcile
from elo.store.database import snapshot
from elo.store.views import inbox
from elo.web.app import create_app
from tests.support import turns
from tests.support.model import settings_from
from tests.support.store import sql

KEY = "a-key-that-is-long-enough"
DAYS = [date.today() + timedelta(n) for n in (9, 10)]  # noqa: DTZ011
NAMES = ["Olga", "Ivan", "Maria", "Peter", "Sarah", "James"]


class World:
    def __init__(self, load, api, dice):
        self.load_shop, self.api, self.dice = load, api, dice
        self.schedule, self.zone, self.blocks = {"staff": ["Anna", "Boris"]}, "UTC", []
        self.reload()

    def reload(self):
        self.tenant = self.load_shop(self.zone, **self.schedule).tenant
        reconcile.reconcile_all(datetime.now(UTC))

    def say(self, name, text):
        turns.say(self.tenant, name, text)
        return turns.dialog_of(self.tenant, name).state

    def call(self, path, body=None):
        query = {"tenant_id": str(self.tenant.id)}
        response = self.api.request(
            "GET" if body is None else "POST", path, params=query, json=body
        )
        assert response.status_code in (200, 409), response.text
        return response.json()

    def visits(self):
        return self.call("/v1/appointments")["items"]

    def booked(self):
        return [each for each in self.visits() if each["status"] == "booked"]

    def some_time(self):
        return datetime.fromisoformat(f"{self.dice.choice(DAYS)}T{self.dice.randint(10, 13)}:00")

    def in_words(self):
        moment = self.some_time()
        return f"{moment:%B} {moment.day} at {moment:%H:%M}"

    def book(self, name):
        answers = {"owner.label": name.partition("-")[0], "owner.phone": "skip"}
        answers |= dict.fromkeys(("booking.date", "booking.time"), self.in_words())
        state = self.say(name, "My iPhone 13 has a cracked screen")
        for _ in range(7):
            if state.stage != "booked":
                state = self.say(name, answers.pop(state.asked, "1" if state.asked else "yes"))

    def chat_moves(self, visit):
        for text in (f"Please move it to {self.in_words()}", "yes"):
            self.say(visit["dialog_id"], text)

    def chat_cancels(self, visit):
        for text in ("Please cancel my appointment", "yes"):
            self.say(visit["dialog_id"], text)

    def api_moves(self, visit):
        order = {"start": self.some_time().isoformat(), "notify": self.dice.random() < 0.5}
        self.call(f"/v1/appointments/{visit['id']}/move", order)

    def api_cancels(self, visit):
        self.call(f"/v1/appointments/{visit['id']}/cancel", {"notify": self.dice.random() < 0.5})

    def desk_gives_to_a_colleague(self, visit):
        desk.move(self.tenant, visit["id"], Rebooking(start=visit["start"], to_colleague=True))

    def desk_corrects_the_name(self, visit):
        desk.edit(self.tenant, visit["id"], Particulars(name=visit["name"] + "a"))

    def desk_blocks_or_unblocks(self, visit):
        if self.blocks:
            desk.cancel(self.tenant, self.blocks.pop().id)
            return
        order = {key: visit[key] for key in ("start", "end", "resources")}
        self.blocks.append(blocks.block(self.tenant, Block(**order, displace=True)))
        desk.apologize(self.tenant, Apology(reason="Ill"))

    def load_changes_the_days(self, _):
        self.schedule["days_off"] = self.dice.choice([[], [str(DAYS[0])]])
        self.schedule["staff"] = self.dice.choice([["Anna", "Boris"], ["Boris"]])
        self.reload()

    def load_changes_the_zone(self, _):
        self.zone = "Asia/Tokyo" if self.zone == "UTC" else "UTC"
        self.reload()

    def sheet(self, name):
        text = "".join(
            exports.as_csv(self.tenant, exports.rows_of(self.tenant, name, None, None), ",")
        )
        return list(csv.reader(text.lstrip("\ufeff").splitlines()))[1:]

    def check(self):
        visits, leads = self.visits(), self.sheet("leads")
        rows = {row[0]: row for row in self.sheet("appointments")}
        assert rows.keys() == {each["id"] for each in visits}
        with snapshot() as tx:
            listed = inbox.page(tx, self.tenant, inbox.Filters(), None).entries
        in_inbox = {each.dialog.dialog_id: each.dialog.state for each in listed}
        for visit in visits:
            day, time, name = visit["start"][:10], visit["start"][11:16], visit["dialog_id"]
            assert {f"{day} {time}", visit["status"], visit["name"]} <= {*rows[visit["id"]]}
            shown = self.call(f"/v1/dialogs/{name}")
            (lead,) = (row for row in leads if row[0] == name)
            assert (shown["stage"], shown["context"]) == (
                in_inbox[name].stage,
                in_inbox[name].context,
            )
            assert (
                (shown["stage"] == "booked") == (visit["status"] == "booked") == ("booked" in lead)
            )
            if visit["status"] == "booked":
                assert shown["context"]["booking"] == {"date": day, "time": time}
                assert shown["context"]["owner"]["label"] == visit["name"]
                assert {day, time, visit["name"]} <= {*lead}
                self.check_its_time(visit)

    def check_its_time(self, visit):
        held = sql(
            "SELECT coalesce(array_agg(resource), '{}') FROM elo_occupancy"
            " WHERE appointment = :id AND lower(during) = :start",
            **{key: visit[key] for key in ("id", "start")},
        )
        assert held == visit["resources"]
        assert {*held} <= self.tenant.settings.schedule.resources.keys()
        is_closed = visit["start"][:10] in self.schedule.get("days_off", ())
        assert bool(visit["needs_attention"]) == (is_closed or not held)


ACTS = [name for name in vars(World) if name.startswith(("chat_", "api_", "desk_", "load_"))]


@pytest.mark.parametrize("seed", range(2))
def test_the_dialog_the_inbox_the_exports_and_the_diary_agree_after_each_act(shop, seed):
    dice, names, done = Random(seed), (f"{name}-{n}" for n, name in enumerate(cycle(NAMES))), set()
    with settings_from({"ELO_API_KEY": KEY}):
        api = TestClient(create_app(), headers={"Authorization": f"Bearer {KEY}"})
        world = World(shop, api, dice)
        for act in dice.sample(ACTS * 2, len(ACTS) * 2):
            for _ in range(2):
                if len(world.booked()) < 2:
                    world.book(next(names))
                    world.check()
            with suppress(Conflict):
                getattr(world, act)(dice.choice(world.booked()))
                done.add(act)
            world.check()
    assert len(done) >= len(ACTS) - 1, done
