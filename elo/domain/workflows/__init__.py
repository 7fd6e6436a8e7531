"""Steps, their order, and what a run of them comes to."""
