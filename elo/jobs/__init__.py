"""The universal worker: doing a job, and taking jobs from the Redis list."""
