"""Telling the staff what needs them, by whatever apprise can reach."""
