"""The errors that are the user's to mend."""


class BadInput(ValueError):
    """A file, link or code cannot be used. The message is one line, fit to show to a player."""


class Unknown(BadInput):
    """It names something that this release does not have, and that a later one may."""


class FromNewerRelease(BadInput):
    """An update is all that it takes to open it."""


def excerpt(value: object, limit: int = 40) -> str:
    """`value` as a message quotes it: on one line, and short however long the input was."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 3] + "..."
