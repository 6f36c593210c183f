"""CLASSIC, BLITZ and ZEN, and the links that open them as practice."""

from functools import partial

from bytefall.games.drop.difficulty import DIFFICULTIES
from bytefall.games.drop.engine import RULES
from bytefall.games.drop.state import Settings
from bytefall.kit.errors import BadInput
from bytefall.play.links import read_seed
from bytefall.play.origin import Origin
from bytefall.play.session import Session
from bytefall.play.slots import link_slot
from bytefall.ui.drop.game.parts import with_usual_parts
from bytefall.ui.drop.game.solo import SoloGame
from bytefall.ui.drop.launcher import Launcher, Mode
from bytefall.ui.drop.modes.classic import panel
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.widgets.nodes import Node


def classic_mode(launcher: Launcher) -> Mode:
    shell, career = launcher.shell, launcher.career
    cards = {
        "game-settings": partial(panel.game_settings_card, shell, career, launcher),
        "patches": partial(_patches_card, launcher),
        "bring": partial(_bring_card, launcher),
    }
    return Mode(
        "classic",
        "Drop each bit where its number equals the length of its line, across or down."
        " Layers keep rising: stay under the top line. Tap CLASSIC again for STORY.",
        partial(panel.options, shell, career),
        partial(panel.next_settings, career),
        flips_to="story",
        feature=Feature(cards={name: Card(view, covers=False) for name, view in cards.items()}),
    )


def blitz_mode(launcher: Launcher) -> Mode:
    return Mode(
        "blitz",
        "Two minutes from your first drop to score all you can. Layers rise as in CLASSIC,"
        " and resources come at half the rate.",
        partial(panel.blitz_options, launcher.shell, launcher.career, launcher),
        partial(panel.next_settings, launcher.career, "blitz"),
    )


def zen_mode(launcher: Launcher) -> Mode:
    return Mode(
        "zen",
        "No clock and no rising layers: only you can fill the board. Take your time and build"
        " long chains. Resources come at half the rate.",
        partial(panel.zen_options, launcher.shell, launcher.career),
        partial(panel.next_settings, launcher.career, "zen"),
    )


def play_link(launcher: Launcher, fragment: str) -> None:
    """Takes every link that no other part of the page has. Raises BadInput for a bad one."""
    match fragment.split("/"):
        case ["play", "classic", difficulty, seed] if difficulty in DIFFICULTIES:
            settings = Settings(difficulty)
        case ["play", "blitz", seed]:
            settings = Settings(mode="blitz")
        case ["play", "zen", seed]:
            settings = Settings(mode="zen")
        case _:
            raise BadInput("a game's link looks like #play/classic/normal/SEED")
    seed = read_seed(seed)
    if launcher.career.daily_awaiting(seed, launcher.shell.browser.now):
        raise BadInput("it deals the bits of a daily that you have yet to finish")
    deal = partial(Session.new, RULES, settings, seed, practice=True)
    game = partial(SoloGame, launcher.shell, launcher.career, Origin(link_slot(fragment)), deal)
    launcher.open(fragment, lambda: with_usual_parts(game()))


def _patches_card(launcher: Launcher) -> Node:
    from bytefall.ui.drop.modes.classic.kit_cards import patches_card

    return patches_card(launcher.shell, launcher.career, launcher)


def _bring_card(launcher: Launcher) -> Node:
    from bytefall.ui.drop.modes.classic.kit_cards import bring_card

    return bring_card(launcher.shell, launcher.career, launcher)
