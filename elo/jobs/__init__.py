"""Runs jobs, the requests to the universal worker, and takes them from the Redis list."""
