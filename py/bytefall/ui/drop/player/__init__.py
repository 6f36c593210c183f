"""The MUSIC PLAYER card."""
