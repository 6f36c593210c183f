"""The one replay viewer, and the way from a link to it or to a challenge."""
