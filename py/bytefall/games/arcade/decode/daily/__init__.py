"""DECODE's daily pictures: the drawings by subject, and which day has which."""
