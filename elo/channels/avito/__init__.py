"""A seller's chats in Avito Messenger."""
