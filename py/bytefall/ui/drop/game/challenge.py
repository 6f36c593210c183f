"""A challenge's ghost on ByteFall's screen: its stacks, its score, and the race in words."""

from functools import partial

from bytefall.games.drop.state import State
from bytefall.play.challenge import Challenge
from bytefall.play.origin import Origin
from bytefall.ui.drop.board.layout import state_title
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.game.bottom_row import bottom_row
from bytefall.ui.drop.game.parts import Epilogue, ModeParts, OpenGame, menu_button, usual_stakes
from bytefall.ui.drop.game.solo import SoloGame
from bytefall.ui.game.result import onward_button
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.layout import facts
from bytefall.ui.widgets.nodes import Node, h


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
    ending = "IT STOPPED HERE" if ghost.drops == last.drops else f"IT ENDS ON {last.score:,}"
    return f"{standing} // {'IT HAS STOPPED' if player.drops > last.drops else ending}"


def challenge_game(shell: Shell, career: DropCareer, challenge: Challenge[State]) -> OpenGame:
    origin = Origin(challenge.slot, challenge=challenge)
    game = SoloGame(shell, career, origin, challenge.new_session)
    return OpenGame(game, partial(_parts, game, challenge), partial(_epilogue, game, challenge))


def _parts(game: SoloGame, challenge: Challenge[State]) -> ModeParts:
    # The ghost keeps step with the animation, so it gives nothing away.
    shown = game.board.shown
    ghost = challenge.after(shown.drops)
    return ModeParts(
        state_title(game.state),
        None if game.state.mode.puzzle else bottom_row(game),
        race_in_words(shown, ghost, challenge.last),
        usual_stakes(game),
        overlay=ghost_stacks(ghost),
        rival=("GHOST", ghost.score),
    )


def _epilogue(game: SoloGame, challenge: Challenge[State]) -> Epilogue:
    notes = [
        facts({"THE GHOST": challenge.target.words.upper()}),
        h("p.note", "Practice: no record."),
    ]
    again = onward_button("TRY AGAIN", game.restart)
    return Epilogue(challenge.verdict(game.state).upper(), again, [menu_button(game)], notes)
