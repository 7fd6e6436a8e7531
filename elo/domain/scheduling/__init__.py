"""A business's schedule, its appointments, and the times that are still free."""
