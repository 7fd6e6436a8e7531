"""Writes the finished plan's documents. Contents are plain text, and each format escapes them."""
