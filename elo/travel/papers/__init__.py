"""The finished plan on paper. Contents are plain text; each format escapes them its own way."""
