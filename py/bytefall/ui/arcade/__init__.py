"""The Arcade: a menu, one table, and a board for each of seven games."""
