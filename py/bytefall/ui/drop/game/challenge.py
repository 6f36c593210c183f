"""A challenge in ByteFall: the ghost's stacks and score, and as much to spend as it had."""

from functools import partial
from typing import Final

from bytefall.career.drop.allowance import allowance_of
from bytefall.career.drop.ledger import check_funds
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import MASTER_KEY, Purse
from bytefall.games.drop import moves
from bytefall.games.drop.infections import Creditor
from bytefall.games.drop.market import is_exploit, on_sale
from bytefall.games.drop.names import ItemName
from bytefall.games.drop.state import State
from bytefall.play.challenge import Challenge
from bytefall.play.origin import Origin
from bytefall.ui.drop.board.layout import state_title
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.game.bottom_row import bottom_row
from bytefall.ui.drop.game.parts import Epilogue, ModeParts, OpenGame, menu_button, usual_stakes
from bytefall.ui.drop.game.solo import SoloGame
from bytefall.ui.game.replay.rally_card import name_of, scoreboard
from bytefall.ui.game.result import onward_button
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Node, h

FIRST_RULE: Final = (
    "Tap a column to drop a numbered bit. A bit clears when its number is the length of the line"
    " that it is in, across or down."
)


def ghost_stacks(ghost: State) -> Node:
    """A line over each column, as high as the ghost's stack there."""
    lines = [h("i", style={"--height": str(len(stack))}) for stack in ghost.board]
    return h("div.ghost-stacks", lines, aria_hidden=True)


def race_in_words(player: State, ghost: State, last: State) -> str:
    """`ghost` has had as many drops as `player`, and `last` is how its game ended."""
    if not player.drops:
        return f"THE GHOST SCORED {last.score:,}"
    lead = player.score - ghost.score
    standing = f"{abs(lead):,} {'AHEAD' if lead > 0 else 'BEHIND'}" if lead else "LEVEL"
    ending = "THE GHOST STOPPED HERE" if ghost.drops == last.drops else f"{last.score:,} TO BEAT"
    return f"{standing} // {'THE GHOST HAS STOPPED' if player.drops > last.drops else ending}"


class ChallengeGame(SoloGame):
    def __init__(self, shell: Shell, career: DropCareer, challenge: Challenge[State]) -> None:
        self._allowance = allowance_of(challenge.playback)
        origin = Origin(challenge.slot, challenge=challenge)
        super().__init__(shell, career, origin, challenge.new_session)

    @property
    def payer(self) -> Profile:
        left = self._allowance.left_after(self.controller.session.record.moves)
        return self.career.now._replace(purse=left)

    @property
    def money_note(self) -> str:
        if spent := self._allowance.whole.spoken():
            return f"Equal terms: you may spend what the ghost did, {spent}. None of it is yours."
        return "Equal terms: the ghost spent nothing, so you have nothing to spend."

    def price(self, item: ItemName) -> Purse:
        return self._allowance.price(item)

    def pay(self, creditor: Creditor) -> None:
        if self.payer.purse.keys:
            super().pay(creditor)
        else:
            self.shell.feedback.refuse("YOU MAY SPEND NO MORE THAN THE GHOST")

    def _buy_move(self, place: int, *, master_key: bool) -> str:
        item = on_sale(self.state, place)
        price = MASTER_KEY if master_key and is_exploit(item) else self.price(item)
        check_funds(self.payer.purse, price)
        return moves.buy(place, price)


def challenge_game(shell: Shell, career: DropCareer, challenge: Challenge[State]) -> OpenGame:
    game = ChallengeGame(shell, career, challenge)
    return OpenGame(game, partial(_parts, game, challenge), partial(_epilogue, game, challenge))


def _parts(game: SoloGame, challenge: Challenge[State]) -> ModeParts:
    # The ghost keeps step with the animation, so it gives nothing away.
    shown = game.board.shown
    ghost = challenge.after(shown.drops)
    return ModeParts(
        state_title(game.state),
        None if game.state.mode.puzzle else bottom_row(game),
        race_in_words(shown, ghost, challenge.last) if challenge.has_ghost else "YOU GO FIRST",
        usual_stakes(game),
        overlay=ghost_stacks(ghost),
        rival=("GHOST", ghost.score) if challenge.has_ghost else None,
    )


def _epilogue(game: SoloGame, challenge: Challenge[State]) -> Epilogue:
    own, rival = challenge.judge(game.state), name_of(challenge.rival)
    notes = [
        scoreboard("YOU", own, rival, challenge.target) if challenge.has_ghost else None,
        h("p.note", "Practice: no record."),
    ]
    again = onward_button("TRY AGAIN", game.restart)
    verdict = challenge.verdict(game.state).upper()
    is_ahead = own.merit > challenge.target.merit
    return Epilogue("", again, [menu_button(game)], notes, ending=verdict, is_a_win=is_ahead)
