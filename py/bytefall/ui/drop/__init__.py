"""The ByteFall page."""
