"""VS: a match against the CPU."""
