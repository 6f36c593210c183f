"""Why the rules said no, in the room that ByteFall's screens have."""

from bytefall.games.rules import Refused
from bytefall.ui.shell.feedback import Feedback


def show_refusal(feedback: Feedback, refusal: Refused) -> None:
    """A title has room for the headline alone, so the detail is only spoken."""
    feedback.refuse(str(refusal).partition(":")[0].upper(), spoken=str(refusal))
