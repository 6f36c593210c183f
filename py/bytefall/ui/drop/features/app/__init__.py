"""ByteFall in the Android app: purchases, ads and updates, and their previews on the web."""
