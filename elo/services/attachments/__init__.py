"""What comes with a message: its files are kept, and its voice notes become its text."""
