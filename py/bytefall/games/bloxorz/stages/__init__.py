"""The tables of the 33 stages. `stage.TILE_NAMES` is the key to their rows."""
