"""Set boards to empty with set bits: the three sets, their generator, solver and hints."""
