"""TODAY: every daily, the archive and the rallies. It reads the saves, and no game's screens."""
