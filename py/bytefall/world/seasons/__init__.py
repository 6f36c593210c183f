"""The holidays, which stack, and what the bots wear and eat in them."""
