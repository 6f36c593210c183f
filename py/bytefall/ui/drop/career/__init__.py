"""What outlives a game, on screen: levels, resources, the STORE, the loadout and the records."""
