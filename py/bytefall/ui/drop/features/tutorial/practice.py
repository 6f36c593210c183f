"""The game under a lesson. Any card's board is found by playing the cards before it again."""

from collections.abc import Callable, Sequence
from typing import Final

from bytefall.career.drop.credit import SoloSession
from bytefall.games.drop.events import Event
from bytefall.games.drop.state import Settings, Setup
from bytefall.play.origin import Origin
from bytefall.play.session import Session
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.features.tutorial.step import Lesson
from bytefall.ui.drop.game.parts import OpenGame, usual_parts, with_usual_parts
from bytefall.ui.drop.game.solo import SPEC, SoloGame
from bytefall.ui.shell.shell import Shell

SEED: Final = "bot"  # its BLACK MARKET opens with a TROJAN


def fits(lesson: Lesson, answers: Sequence[str]) -> bool:
    """Whether these answers lead to one of the lesson's cards."""
    given = zip(lesson, answers, strict=False)
    return len(answers) < len(lesson) and all(move in (step.moves or ("",)) for step, move in given)


def replay(lesson: Lesson, answers: Sequence[str]) -> tuple[SoloSession, tuple[Event, ...]]:
    """The game on the card that `answers` lead to, and the events of the last move."""
    session = _deal(Settings(mode="tutorial"), score=0)
    events: tuple[Event, ...] = ()
    for step, move in zip(lesson, (*answers, ""), strict=False):
        if step.scene:
            session = _deal(step.scene, session.state.score)
        if move:
            events = session.play(move)
    return session, events


def _deal(scene: Settings, score: int) -> SoloSession:
    setup = (scene.setup or Setup())._replace(score=score)
    return Session.new(SPEC.rules, scene._replace(setup=setup), SEED, practice=True)


class LessonGame(SoloGame):
    """The real game, but it is never saved and makes only the moves that `allow` takes."""

    def __init__(
        self, shell: Shell, career: DropCareer, session: SoloSession, allow: Callable[[str], bool]
    ) -> None:
        super().__init__(shell, career, Origin(), lambda: session)
        self._allow = allow

    def play(self, move: str) -> bool:
        return self._allow(move) and super().play(move)

    def pause(self) -> None:
        """A lesson has no clock, and opens the pause only when it shows it."""

    def opened(self) -> OpenGame:
        """With no advice, since BOT does the talking."""
        return with_usual_parts(self)._replace(parts=lambda: usual_parts(self)._replace(advice=""))
