"""A tenant's price list, and the recognition, quotes and answers that come from it."""
