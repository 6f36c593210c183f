"""ByteFall: numbered bits fall, and decrypt when their number is the length of their line."""
