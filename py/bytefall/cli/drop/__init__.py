"""ByteFall on the command line."""
