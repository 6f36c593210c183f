"""The page's cards. `cards_feature` has those that need no game on screen."""

from functools import partial

from bytefall.career.bloxorz.save import Progress
from bytefall.ui.bloxorz.cards.endless import endless_card
from bytefall.ui.bloxorz.cards.rules import rules_card
from bytefall.ui.bloxorz.cards.settings import settings_card
from bytefall.ui.bloxorz.cards.stages import StagesCard
from bytefall.ui.bloxorz.launcher import Launcher
from bytefall.ui.game.chart import results_chart
from bytefall.ui.game.replay.replays import Replays
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Node


def cards_feature(
    shell: Shell, career: Career[Progress], launcher: Launcher, replays: Replays
) -> Feature:
    def endless() -> Node:
        return endless_card(shell, career.now, launcher.play_endless)

    def history() -> Node:
        from bytefall.ui.game.replay.cards import recent_games  # late, for a quick start

        games = recent_games(career.now.recent, replays.watch)
        return card(shell, "HISTORY", games, results_chart(shell, "bloxorz"))

    return Feature(
        cards={
            "stages": Card(StagesCard(shell, career, launcher.play_stage).view),
            "endless": Card(endless, covers=False),
            "history": Card(history),
            "rules": Card(partial(rules_card, shell)),
            "settings": Card(partial(settings_card, shell, career)),
        }
    )
