"""PUZZLE's place on the page. The rest is imported when it is first needed, for a quick start."""

from functools import partial

from bytefall.ui.drop.launcher import Launcher, Mode, Offer
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.widgets.nodes import Child, Node


def puzzle_mode(launcher: Launcher) -> Mode:
    shell, career = launcher.shell, launcher.career

    def options() -> Child:
        from bytefall.ui.drop.modes.puzzle.panel import options

        return options(shell, career)

    def offer() -> Offer:
        from bytefall.ui.drop.modes.puzzle.panel import offer

        return offer(career)

    def card() -> Node:
        from bytefall.ui.drop.modes.puzzle.panel import puzzles_card

        return puzzles_card(shell, career, launcher)

    def play_link(fragment: str) -> None:
        from bytefall.ui.drop.modes.puzzle.game import read_puzzle
        from bytefall.ui.drop.modes.puzzle.view import puzzle_game

        launcher.open(fragment, partial(puzzle_game, launcher, read_puzzle(fragment)))

    return Mode(
        "puzzle",
        "Empty the board with the bits that you are given. Each solve opens the next.",
        options,
        offer=offer,
        feature=Feature(cards={"puzzles": Card(card)}, links={"play/puzzle": play_link}),
    )
