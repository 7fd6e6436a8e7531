"""The web chat: the script that a shop puts on its site, and the routes that it calls."""

from fastapi import APIRouter

from elo.web.chat import pages, visitors

router = APIRouter(include_in_schema=False)
router.include_router(pages.router)
router.include_router(visitors.router)
