"""Why the rules said no, in the room that ByteFall's screens have."""

from bytefall.career.drop.ledger import NotEnough
from bytefall.games.rules import Refused
from bytefall.ui.shell.feedback import Feedback


def show_refusal(feedback: Feedback, refusal: Refused) -> None:
    """A title has little room, so any detail but a shortfall is only spoken."""
    words = str(refusal).partition(":")[0].upper()
    if isinstance(refusal, NotEnough):
        words += f" // SHORT OF {refusal.short.spoken()}"
    feedback.refuse(words, spoken=str(refusal))
