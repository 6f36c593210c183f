"""The music: what plays, and its controls. Only `hook` is imported before the first tap."""
