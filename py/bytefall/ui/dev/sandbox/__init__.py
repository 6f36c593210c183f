"""The bot sandbox."""
