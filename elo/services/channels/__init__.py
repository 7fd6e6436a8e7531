"""What all channels share. Each only translates; the rest is written once, here."""
