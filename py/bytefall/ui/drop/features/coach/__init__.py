"""The coach: a finished game drop by drop, where it went wrong, and practice at those drops."""
