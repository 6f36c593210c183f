"""What every game's progress has in common: saves, backups and settings."""
