"""The universal worker."""
