"""The Arcade: seven logic games, one folder each."""
