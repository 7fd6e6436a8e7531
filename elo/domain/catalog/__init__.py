"""What businesses write: context types, funnels, wording and tenants."""
