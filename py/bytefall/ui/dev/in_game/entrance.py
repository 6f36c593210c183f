"""The way into the dev pack."""
