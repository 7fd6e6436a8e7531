"""The twelve agents. Each signature says all that the step reads."""
