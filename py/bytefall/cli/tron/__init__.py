"""TronSolitare on the command line."""
