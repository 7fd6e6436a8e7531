"""PostgreSQL, which holds the truth: the tables and the transactions on them."""
