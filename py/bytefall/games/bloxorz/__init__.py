"""Bloxorz: roll a 1×1×2 block over floating tiles until it stands in the hole."""
