"""Pure rules, generators, solvers and bots: one folder for each game."""
