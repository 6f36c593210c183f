"""MERGE: slide the bits, and join equal ones into the next rank."""
