"""What outlives a game: progress, settings and the saves that hold them."""
