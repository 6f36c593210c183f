"""The weather, the sky and the moon."""
