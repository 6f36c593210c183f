"""The STORE."""
