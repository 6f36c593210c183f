"""Screens: state becomes a tree of nodes, and input becomes a call."""
