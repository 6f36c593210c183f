"""Bloxorz on the command line."""
