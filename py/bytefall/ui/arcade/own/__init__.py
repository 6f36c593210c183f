"""YOUR PUZZLES. All but `feature` is fetched late, as a pack."""
