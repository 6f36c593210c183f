"""DEFRAG: swap neighbouring bits to make groups of four or more."""
