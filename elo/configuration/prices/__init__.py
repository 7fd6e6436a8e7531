"""Prices as people write them: in a tenant's data, and in its price list."""
