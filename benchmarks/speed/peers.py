"""What elo is compared with: `python -m benchmarks.speed.peers PORT NAME SCRIPT`.

A peer replays the model requests that elo made, with the new text, and commits elo's output with
the answers. It builds no prompts, checks no answers and runs no funnel.
"""

import asyncio
import json
import operator
import os
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypedDict

import aiohttp
import uvicorn
from fastapi import FastAPI
from fastapi.responses import JSONResponse
from psycopg.rows import dict_row
from psycopg.types.json import Json
from psycopg_pool import AsyncConnectionPool
from pydantic import BaseModel

POLLING = 0.02  # seconds; DBOS's default is 1
RESULTS = "CREATE TABLE IF NOT EXISTS results (id bigserial PRIMARY KEY, dialog text, output json)"


class Inbound(BaseModel):
    tenant_id: str
    dialog_id: str
    text: str


class Work:
    """The calls and the write, which are the same for every peer."""

    def __init__(self, script: Any, http: aiohttp.ClientSession, pool: AsyncConnectionPool) -> None:
        self.requests: dict[str, list[Any]] = script["requests"]  # by tenant
        self.pool, self._http, self._output = pool, http, script["output"]

    async def ask(self, request: Any, text: str) -> Any:
        messages = [*request["messages"][:-1], {"role": "user", "content": text}]
        body = request | {"messages": messages}
        async with self._http.post("chat/completions", json=body) as reply:
            return json.loads((await reply.json())["choices"][0]["message"]["content"])

    async def write(self, dialog: str, text: str, answers: list[Any]) -> Any:
        found = [answer for answer in answers if any(answer.values())]
        output = self._output | {"dialog_id": dialog, "text": text, "answers": found}
        async with self.pool.connection() as connection:
            statement = "INSERT INTO results (dialog, output) VALUES (%s, %s)"
            await connection.execute(statement, (dialog, Json(output)))
        return output


Handler = Callable[[Inbound], Awaitable[Any]]


async def floor(work: Work) -> Handler:
    async def handle(message: Inbound) -> Any:
        calls = (work.ask(request, message.text) for request in work.requests[message.tenant_id])
        return await work.write(message.dialog_id, message.text, await asyncio.gather(*calls))

    return handle


class State(TypedDict):
    dialog: str
    text: str
    answers: Annotated[list[Any], operator.add]
    output: Any


async def langgraph(work: Work, *, is_locked: bool = True) -> Handler:
    from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
    from langgraph.graph import START, StateGraph

    def asking(request: Any) -> Any:
        async def ask(state: State) -> Any:
            return {"answers": [await work.ask(request, state["text"])]}

        return ask

    async def write(state: State) -> Any:
        return {"output": await work.write(state["dialog"], state["text"], state["answers"])}

    def compiled(requests: list[Any]) -> Any:
        graph = StateGraph(State).add_node("write", write)
        names = [f"ask{number}" for number in range(len(requests))]
        for name, request in zip(names, requests, strict=True):
            graph.add_node(name, asking(request)).add_edge(START, name)
        return graph.add_edge(names, "write").compile(checkpointer=saver)

    saver = AsyncPostgresSaver(work.pool)
    await saver.setup()
    if not is_locked:  # as shipped, it uses one of the pool's connections at a time
        saver.lock = nullcontext()
    graphs = {tenant: compiled(requests) for tenant, requests in work.requests.items()}

    async def handle(message: Inbound) -> Any:
        state = await graphs[message.tenant_id].ainvoke(
            {"dialog": message.dialog_id, "text": message.text},
            {"configurable": {"thread_id": message.dialog_id}},
            durability="sync",
        )
        return state["output"]

    return handle


async def dbos(work: Work) -> Handler:
    """Each call is a workflow on a queue, which either process may take."""
    from dbos import DBOS

    DBOS(
        config={
            "name": "peer",
            "system_database_url": os.environ["DATABASE_URL"],
            "executor_id": str(os.getpid()),
            "log_level": "WARNING",
        }
    )

    @DBOS.step()
    async def ask(request: Any, text: str) -> Any:
        return await work.ask(request, text)

    @DBOS.step()
    async def write(dialog: str, text: str, answers: list[Any]) -> Any:
        return await work.write(dialog, text, answers)

    @DBOS.workflow()
    async def call(tenant: str, number: int, text: str) -> Any:
        return await ask(work.requests[tenant][number], text)

    @DBOS.workflow()
    async def turn(tenant: str, dialog: str, text: str) -> Any:
        handles = [
            await DBOS.enqueue_workflow_async("calls", call, tenant, number, text)
            for number in range(len(work.requests[tenant]))
        ]
        answers = [await each.get_result(polling_interval_sec=POLLING) for each in handles]
        return await write(dialog, text, answers)

    DBOS.launch()
    await DBOS.register_queue_async("calls", polling_interval_sec=POLLING)
    return lambda message: turn(message.tenant_id, message.dialog_id, message.text)


def create_app(peer: Callable[[Work], Awaitable[Handler]], script: Any) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        unlimited = aiohttp.TCPConnector(limit=0, keepalive_timeout=600)
        options = {"autocommit": True, "prepare_threshold": 0, "row_factory": dict_row}
        async with (
            aiohttp.ClientSession(f"{os.environ['MODEL_URL']}/", connector=unlimited) as http,
            AsyncConnectionPool(os.environ["DATABASE_URL"], min_size=8, kwargs=options) as pool,
        ):
            async with pool.connection() as connection:
                await connection.execute(RESULTS)
            app.state.handle = await peer(Work(script, http, pool))
            yield

    app = FastAPI(lifespan=lifespan)

    @app.post("/elo-core-ingest")
    async def ingest(message: Inbound) -> JSONResponse:
        return JSONResponse(await app.state.handle(message))

    return app


if __name__ == "__main__":
    port, name, script = sys.argv[1:]
    peers = {
        "floor": floor,
        "DBOS": dbos,
        "LangGraph": langgraph,
        "LangGraph, unlocked": partial(langgraph, is_locked=False),
    }
    app = create_app(peers[name], json.loads(Path(script).read_text()))
    uvicorn.run(app, port=int(port), access_log=False, timeout_keep_alive=600)
