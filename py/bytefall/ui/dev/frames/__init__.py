"""The frame editor."""
