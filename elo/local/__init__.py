"""elo on one machine: its own Redis and PostgreSQL, and the Procfile's processes."""
