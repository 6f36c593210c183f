"""DECODE: fill in a picture from the lengths of the runs in each row and column."""
