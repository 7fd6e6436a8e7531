"""A business's schedule, its appointments, and the times that are still free."""

FEED_UID_SUFFIX = "@elo"
"""Ends the UID of each event in a feed, so that a copy in somebody's calendar is recognized."""
