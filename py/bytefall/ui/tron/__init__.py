"""The TronSolitare page."""
