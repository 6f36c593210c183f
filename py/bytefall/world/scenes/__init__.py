"""The places that the lane becomes."""
