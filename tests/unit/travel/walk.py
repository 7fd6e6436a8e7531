"""The planner in one process: steps in order, results reused by input hash, as a run does."""

from collections import Counter
from datetime import date

from pydantic import ValidationError

from elo.domain.facts.paths import with_value
from elo.domain.workflows.agent import Agent, ModelUnavailable
from elo.domain.workflows.definition import input_hash
from elo.travel import planner

TODAY = date(2027, 3, 1)


def city(name, country):
    return {"city": name, "country": country}


def usd(amount):
    return {"amount": amount, "currency": "USD"}


class Services:
    """`model` maps a prompt to the model's JSON answer, or raises ModelUnavailable."""

    def __init__(self, model=None):
        self.model, self.has_model = model, model is not None
        self.cache, self.lifetimes = {}, {}

    def consult(self, prompt, shape):
        try:
            return shape.model_validate(self.model(prompt))
        except ValidationError:
            raise ModelUnavailable("it answered nonsense") from None

    def cached(self, key, lifetime, fetch):
        if key not in self.cache:
            self.cache[key], self.lifetimes[key] = fetch(), lifetime
        return self.cache[key]


class Walk:
    """Charlotte to Salt Lake City, but for the fields given. Every checkpoint is approved."""

    def __init__(self, language="en", data=None, model=None, **fields):
        trip = {
            "origin": city("Charlotte", "US"),
            "destination": city("Salt Lake City", "US"),
            "start_date": "2027-12-05",
            "end_date": "2027-12-19",
            "travelers": 2,
            "budget": usd(2000),
        }
        self.held = {"context": {"trip": trip | fields}, "data": data or {}, "language": language}
        self.services, self.executions, self._stored = Services(model), Counter(), {}
        self._walk()

    def change(self, changes):
        for path, value in changes.items():
            self.held = with_value(self.held, f"context.{path}", value)
        before = self.executions.copy()
        self._walk()
        return set(self.executions - before)

    def _walk(self):
        self.steps = self.held["steps"] = {}
        self.agents = {}
        for phase in planner.phases:
            for step in phase:
                self.steps[step.name], self.agents[step.name] = self._result(step)
            if self.blocked:
                return

    def _result(self, step):
        inputs = step.inputs(self.held)
        key = step.name, input_hash(inputs)
        if key not in self._stored:
            agent = Agent(TODAY, self.services)
            self._stored[key] = step.call(inputs, agent), agent
            self.executions[step.name] += 1
        return self._stored[key]

    @property
    def blocked(self):
        return next((agent.said for agent in self.agents.values() if agent.is_blocked), None)

    @property
    def warnings(self):
        return [warning for agent in self.agents.values() for warning in agent.warnings]

    @property
    def documents(self):
        return {paper.name: paper.content for paper in self.agents["documents"].documents}

    def question(self, step):
        return self.agents[step].question

    def options(self, step):
        return {option.code: option for option in self.question(step).options}
