"""The four bots: how they look, what they want, and what they do about it."""
