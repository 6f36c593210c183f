"""The text screen on its canvas."""
