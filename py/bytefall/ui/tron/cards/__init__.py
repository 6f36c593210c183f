"""The cards that open over the title or a paused game."""
