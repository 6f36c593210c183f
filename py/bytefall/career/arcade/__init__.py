"""What outlives a game of the Arcade."""
