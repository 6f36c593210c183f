"""What outlives a game of TronSolitare."""
