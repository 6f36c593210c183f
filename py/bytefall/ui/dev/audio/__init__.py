"""SOUND & MUSIC, and the mixer."""
