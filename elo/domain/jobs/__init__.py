"""Requests to the universal worker."""
