"""What a finished lesson leaves in the career."""

from typing import Final

from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.profile import Profile
from bytefall.kit.calendar import Moment

TUTORIAL: Final = "TUTORIAL"  # the one lesson that has an achievement


def finish_lesson(profile: Profile, lesson: str, now: Moment) -> Profile:
    if lesson in profile.lessons:
        return profile
    ledger = Ledger(profile._replace(lessons=(*profile.lessons, lesson)), now)
    if lesson == TUTORIAL:
        ledger.add("tutorial")
    return ledger.close()
