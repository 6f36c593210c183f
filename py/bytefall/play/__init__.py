"""One session for every game: the move log, undo, checkpoints and replay links."""
