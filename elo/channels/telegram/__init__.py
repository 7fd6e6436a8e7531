"""A tenant's own Telegram bot: updates in by polling or webhook, deliveries out."""
