"""ByteFall's career: one `Profile`, and pure functions that return the next one.

A function that cannot do what is asked raises `Refused`, with the reason for the player.
"""
