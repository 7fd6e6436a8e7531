"""A business's number on the WhatsApp Cloud API."""
