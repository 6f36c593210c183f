"""Prepares the Android project that wraps the site."""
