"""The ways to play: a folder for each, and a line in `registry.py`."""
