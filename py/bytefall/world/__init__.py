"""The bots' world: one seeded simulation, given the date and time. `simulation` starts it."""
