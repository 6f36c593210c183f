"""All that the page has besides the games."""
