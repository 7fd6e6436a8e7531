"""The chat on a shop's own site. Its routes and its script are in `elo.web.chat`."""
