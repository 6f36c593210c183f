"""ORACLE: a small neural network that judges boards, the search that uses it, and the coach."""
