"""CLASSIC, BLITZ and ZEN."""
