"""DAILY: four games that are the same for everyone on a UTC day."""
