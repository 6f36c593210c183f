"""The Workshop: write a bot in Python, watch it, measure it and play against it."""
