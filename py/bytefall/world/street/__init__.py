"""The cyberpunk street."""
