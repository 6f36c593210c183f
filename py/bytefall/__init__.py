"""Puzzle games written in Python and played in the browser."""
