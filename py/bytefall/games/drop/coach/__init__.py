"""What ORACLE thinks of a drop that has been played, and reasons that a player can check."""
