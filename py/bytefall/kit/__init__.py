"""Small tools that know no game: random numbers, stored data, share codes, the calendar."""
