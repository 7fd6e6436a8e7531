import gc
import logging
from contextlib import suppress

import uvicorn

from elo import broker, logs, preflight
from elo.settings import settings
from elo.store import database

preflight.leave_out_unused_modules()

from elo.web.app import create_app  # noqa: E402

preflight.require(database.engine, broker.redis)
logs.setup()
app = create_app()
gc.freeze()  # or each full collection would walk every module
config = uvicorn.Config(
    app,
    host=settings().host,
    port=settings().port,
    forwarded_allow_ips=settings().forwarded_allow_ips,
    log_config=None,
    access_log=False,
    timeout_keep_alive=75,  # longer than clients keep a connection, so they never meet a closed one
    timeout_graceful_shutdown=10,
)
server = uvicorn.Server(config)
app.state.is_stopping = lambda: server.should_exit  # or every open web chat would hold it up
address = logs.fields(host=config.host, port=config.port)
logging.getLogger("elo.web").info("starting", extra=address)
with suppress(KeyboardInterrupt):
    server.run()
