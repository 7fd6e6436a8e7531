"""What the bot decides and says."""
