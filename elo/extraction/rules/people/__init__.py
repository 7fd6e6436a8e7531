"""The `person` rule: the customer's own name."""
