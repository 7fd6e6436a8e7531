"""The owner's pages. They edit data alone: no form sets a template, an address or a variable."""

from elo.web.console.settings import (
    answers,
    business,
    chat_links,
    history,
    hours,
    keys,
    new_business,
    prices,
)

PAGES = (new_business, business, chat_links, prices, hours, answers, history, keys)
