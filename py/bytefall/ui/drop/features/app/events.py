"""What the app's pack tells the page."""


class AppChanged(NamedTuple):
    """Android has answered, or the banner has come or gone."""
