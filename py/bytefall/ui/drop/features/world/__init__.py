"""The bots' world, under ByteFall's screens."""
