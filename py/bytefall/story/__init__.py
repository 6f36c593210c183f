"""STORY's words, and what a player has been given of them. Its rules are in `games/drop`."""
