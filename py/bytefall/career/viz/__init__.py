"""What ByteFall Viz remembers."""
