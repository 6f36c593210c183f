"""The games as bots play them, and players' own bots. The Workshop and `bytefall bot` share it."""
