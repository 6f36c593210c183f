"""STORY on screen. All that `story` reaches is in a pack; the rest is part of the page."""
