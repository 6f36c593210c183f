"""The one error that is the user's to mend."""


class BadInput(ValueError):
    """A file, link or code cannot be used. The message is one line, fit to show to a player."""


def excerpt(value: object, limit: int = 40) -> str:
    """`value` as a message quotes it: on one line, and short however long the input was."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 3] + "..."
