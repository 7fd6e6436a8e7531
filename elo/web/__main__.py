import uvicorn

from elo.settings import settings
from elo.web.app import create_app

uvicorn.run(
    create_app(),
    host=settings().host,
    port=settings().port,
    access_log=False,
    timeout_keep_alive=75,  # longer than clients keep a connection, so they never meet a closed one
    timeout_graceful_shutdown=10,
)
