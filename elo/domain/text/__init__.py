"""Words, phrases and templates."""
