"""Playing on from a drop of a finished game. It is practice, in a slot of its own."""

from functools import partial

from bytefall.career.drop.credit import SoloSession
from bytefall.games.drop import moves
from bytefall.games.drop.engine import RULES
from bytefall.play.origin import Origin
from bytefall.play.record import SavedGame
from bytefall.play.session import Session
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.game.coach_visit import PRACTICE_LINK
from bytefall.ui.drop.game.parts import Epilogue, ModeParts, OpenGame, usual_parts
from bytefall.ui.drop.game.solo import SoloGame
from bytefall.ui.game.result import onward_button
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button


class PracticeGame(SoloGame):
    def __init__(self, shell: Shell, career: DropCareer, branch: SavedGame) -> None:
        origin = Origin(career.slot_of(PRACTICE_LINK))
        super().__init__(shell, career, origin, partial(_branch_off, branch))
        self.first_drop = _branch_off(branch).state.drops

    def quit(self) -> None:
        self.give_up()
        self.melt_and(self._leave)

    def _leave(self) -> None:
        self.shell.router.enter("coach")

    def _follow(self) -> None:
        """In STORY a cracked key opens no file here, so the game goes deeper by itself."""
        if self.state.key and self.state.key.cracked and not self.board.busy:
            self.play(moves.GO_DEEPER)
        super()._follow()


def practice_game(shell: Shell, career: DropCareer, branch: SavedGame) -> OpenGame:
    game = PracticeGame(shell, career, branch)
    return OpenGame(game, partial(_parts, game), partial(_epilogue, game))


def _parts(game: PracticeGame) -> ModeParts:
    drop, at_the_start = f"{game.first_drop + 1:,}", game.state.drops <= game.first_drop
    return usual_parts(game)._replace(
        advice=f"FROM DROP {drop} // THE SAME BITS WILL COME" if at_the_start else "",
        stakes=f"RESTART goes back to drop {drop}, and QUIT to the coach.",
    )


def _epilogue(game: PracticeGame) -> Epilogue:
    return Epilogue("", onward_button("TRY AGAIN", game.restart), [button("BACK", game.quit)])


def _branch_off(branch: SavedGame) -> SoloSession:
    session = Session.resume(RULES, branch)
    session.mark("practice")
    return session
