"""From a move's events to its timeline."""
