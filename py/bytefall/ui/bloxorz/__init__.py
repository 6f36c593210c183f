"""The Bloxorz page."""
