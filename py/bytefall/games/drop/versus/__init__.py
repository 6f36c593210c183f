"""VS: the player and the CPU on a board each, sending each other blocks."""
