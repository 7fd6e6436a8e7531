"""Keeping the diary."""
