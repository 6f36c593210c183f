"""A puzzle's share of the game screen."""

from functools import partial

from bytefall.career.drop import store
from bytefall.career.drop.puzzles import Puzzle, solved_in
from bytefall.games.drop.modes import SET_LENGTH
from bytefall.games.drop.names import PatchName
from bytefall.games.drop.puzzles.hints import clue
from bytefall.ui.drop.controls import HINT, RETRY, UNDO
from bytefall.ui.drop.game.parts import Epilogue, ModeParts, OpenGame, usual_stakes
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.drop.modes.puzzle.game import PuzzleGame
from bytefall.ui.drop.modes.puzzle.hints import goal, hint_layer, wording
from bytefall.ui.drop.widgets.chips import amounts
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.game.result import onward_button
from bytefall.ui.widgets.buttons import Action, button, icon_button, key_only
from bytefall.ui.widgets.control import REDO_KEY, UNDO_KEY
from bytefall.ui.widgets.nodes import Child, Node, h


def puzzle_game(launcher: Launcher, puzzle: Puzzle) -> OpenGame:
    game = PuzzleGame(launcher, puzzle)
    return OpenGame(game, partial(_parts, game), partial(_epilogue, game))


def _parts(game: PuzzleGame) -> ModeParts:
    can_retry = game.state.drops > 0 and game.takes_drops
    controls = h(
        "div.bottom-row.aids",
        _aid(game, "HINT", game.hint, game.takes_drops, HINT),
        icon_button("restart", "Retry", game.restart, disabled=not can_retry, data_keys=RETRY),
        _aid(game, "UNDO", game.undo, game.can_undo, (UNDO, UNDO_KEY)),
        key_only(REDO_KEY, game.redo),
    )
    title = f"PUZZLE {game.puzzle.number}", game.puzzle.set_name.upper()
    return ModeParts(title, controls, _advice(game), usual_stakes(game), hint_layer(game.state))


def _advice(game: PuzzleGame) -> str:
    state = game.state
    if game.shell.feedback.confirming in ("HINT", "UNDO"):
        return f"TAP AGAIN TO BUY ONE: YOU HAVE {game.career.now.purse.keys:,} KEYS"
    if game.controller.thinking:
        return "SEARCHING..."
    return wording(clue(state, state.hints[0])).upper() if state.hints else goal(state)


def _epilogue(game: PuzzleGame) -> Epilogue:
    puzzle, way_out = game.puzzle, button("PUZZLES", game.quit)
    unpaid = game.result and game.result.run.unpaid
    notes = h("p.note", "Already solved today: no XP or KEYS until tomorrow.") if unpaid else None
    if game.state.status == "lost":
        left = sum(map(len, game.state.board))
        verdict = f"{left} {'BLOCK' if left == 1 else 'BLOCKS'} LEFT"
        undo = _aid(game, "UNDO", game.undo, game.can_undo, (UNDO, UNDO_KEY))
        retry = onward_button("RETRY", game.restart) | {"data_keys": ("Enter", RETRY)}
        return Epilogue(verdict, retry, [undo, way_out], notes)
    solved = solved_in(game.career.now, puzzle.set_name)
    verdict = f"{solved} OF {SET_LENGTH} {puzzle.set_name.upper()} SOLVED"
    again = button("RETRY", game.restart, data_keys=RETRY)
    if puzzle.number == SET_LENGTH:
        onward = onward_button("PUZZLES", game.quit)
        return Epilogue(f"{puzzle.set_name.upper()} SET COMPLETE", onward, [again], notes)
    return Epilogue(verdict, onward_button("NEXT PUZZLE", game.go_on), [again, way_out], notes)


def _aid(game: PuzzleGame, name: PatchName, use: Action, usable: bool, keys: object) -> Node:
    """Shows how many are owned, or else the price of one."""
    profile, asking = game.career.now, game.shell.feedback.confirming == name
    tag: Child = None
    if game.must_buy(name):
        tag = amounts(store.cost(profile, name, game.shell.browser.now, master_key=False))
    elif not game.practice:
        tag = h("span", f"×{profile.stock[name]}")
    return button(
        [emblem(name), "BUY?" if asking else name, [" ", tag] if tag else None],
        use,
        f"#{name.lower()}.aid" + (".accent" if asking else ""),
        aria_description=f"Buys one {name}." if asking else None,
        disabled=not usable,
        data_keys=keys,
    )
