"""What outlives a game of Bloxorz."""
