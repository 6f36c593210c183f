"""What the dev switches do inside ByteFall, which fetches this as a pack if one is on."""
