"""Whatever passes through the lane."""
