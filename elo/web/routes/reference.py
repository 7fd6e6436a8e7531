"""The API's description, behind a key like the API."""

from fastapi import Request
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.responses import HTMLResponse

from elo.domain.values import Json
from elo.web.routing import guarded_router

router = guarded_router("reference")


@router.get("/openapi.json", include_in_schema=False)
def openapi(request: Request) -> Json:
    document: Json = request.app.openapi()
    schemes = {"securitySchemes": {"key": {"type": "http", "scheme": "bearer"}}}
    return document | {"components": document["components"] | schemes, "security": [{"key": []}]}


@router.get("/docs", include_in_schema=False)
def docs() -> HTMLResponse:
    return get_swagger_ui_html(openapi_url="/openapi.json", title="elo")
