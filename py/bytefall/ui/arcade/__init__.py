"""The Arcade: a menu, one game screen, and a board for each of seven games."""
