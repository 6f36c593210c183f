"""Keeping progress safe: the saves that a page has open, backups and restore points."""
