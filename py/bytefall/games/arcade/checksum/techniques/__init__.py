"""The ways in which a person reasons about a sudoku. Each finds one step, and tells it."""
