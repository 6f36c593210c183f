"""STORY on screen. All that `desk` reaches is in a pack; the rest is part of the page."""
