"""Themes, fonts and the rest of how ByteFall and the Arcade look."""
