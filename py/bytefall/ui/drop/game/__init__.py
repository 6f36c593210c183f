"""A game being played, in any mode, and the screen round it."""
