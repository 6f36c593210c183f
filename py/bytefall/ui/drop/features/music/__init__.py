"""The music: what plays, and its controls. Only `feature` is imported before the first tap."""
