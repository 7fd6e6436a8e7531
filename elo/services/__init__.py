"""Use cases. Each joins the pure domain to the store, and wakes workers once it has committed."""
