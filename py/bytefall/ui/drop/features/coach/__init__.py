"""The coach: how safe a finished game was, drop by drop, and where it went wrong."""
