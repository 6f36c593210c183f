"""What the career brings to the board: exploits, the bottom row and infections."""
