"""The operator's console: pages rendered on the server, and forms that work without a script."""

from fastapi import APIRouter

from elo.web.console import (
    activity,
    customers,
    dead_letters,
    dialogs,
    diary,
    diary_forms,
    entrance,
    exports,
    files,
    funnel,
    inbox,
    playground,
    questions,
    runs,
    settings,
)

PAGES = (
    entrance,
    *settings.PAGES,
    exports,
    inbox,
    dialogs,
    files,
    diary,
    diary_forms,
    customers,
    runs,
    funnel,
    questions,
    dead_letters,
    playground,
    activity,
)

router = APIRouter()
for _pages in PAGES:
    router.include_router(_pages.router)
