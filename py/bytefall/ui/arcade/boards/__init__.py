"""One board for each game: how it is drawn, how it moves and how it is played."""
