"""The visualizers, for the music player and for their own page."""
