"""Queries that only read, for the API, the console and metrics."""
