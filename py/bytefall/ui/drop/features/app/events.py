"""What the app's pack tells the page."""

from typing import NamedTuple


class AppChanged(NamedTuple):
    """Android has answered, or the banner has come or gone."""
