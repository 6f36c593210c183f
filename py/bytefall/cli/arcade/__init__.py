"""The Arcade on the command line."""
