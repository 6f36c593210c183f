"""PUZZLE: three sets of a hundred boards to empty."""
