"""The stage editor."""
