"""REVIEW: a finished game's costliest moves, or what could have been proved."""
