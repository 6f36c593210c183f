"""The Arcade inside another page, without its dailies, replays, links and YOUR PUZZLES.

The host puts `view()` in a box of any size. It also needs `styles/arcade/cabinet.css`,
`styles/pad.css` and the glue's `clock` and `zoom` services.
"""

from collections.abc import Callable
from functools import partial

from bytefall.career.arcade.save import SAVE
from bytefall.ui.arcade.cards import game_cards
from bytefall.ui.arcade.game_screen import GameScreen
from bytefall.ui.arcade.launcher import Launcher
from bytefall.ui.arcade.menu import SIZES_CARD, Menu
from bytefall.ui.arcade.options import OPTIONS_CARD, options_card
from bytefall.ui.shell.events import PlaceChanged, VisibilityChanged, on_any
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.saving.paused import paused_panel
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Node, h


class EmbeddedArcade:
    """Making one installs it. `frame` draws each of its cards inside the host's box.

    `shown` says whether the host is showing it, and may change only with `PlaceChanged`.
    """

    def __init__(
        self, shell: Shell, shown: Callable[[], bool], frame: Callable[[Callable[[], Node]], Node]
    ) -> None:
        self._shell, self._shown = shell, shown
        career = shell.open_career(SAVE)
        self._save = career.save
        self._claimed = self._taken = False
        self._launcher = launcher = Launcher(shell, career, self._is_watched, embedded=True)
        self._menu = Menu(shell, career, launcher)
        self._playing = GameScreen(shell, launcher, self.leave_game)
        self._covering = game_cards(shell, career)
        views: dict[str, Callable[[], Node]] = self._covering | {
            OPTIONS_CARD: partial(options_card, shell, launcher),
            SIZES_CARD: self._menu.sizes_card,
        }
        cards = {name: Card(partial(frame, view), covers=False) for name, view in views.items()}
        listeners = on_any(self._share_with_other_tabs, PlaceChanged, VisibilityChanged)
        shell.install(Feature(cards=cards, listeners=listeners), self._menu.feature())
        self._share_with_other_tabs()

    def view(self) -> Node:
        save = self._save
        if save.obstacle == "other-tab":
            inside = paused_panel(self._shell, save, self._take_back, unsaved=save.is_ahead)
        else:
            inside = self._playing.view() if self._launcher.setup else self._menu.view()
        return h("div.arcade", inside)

    def leave_game(self) -> bool:
        """Goes from a game to the menu. False if there was no game."""
        had_game = self._launcher.setup is not None
        self._launcher.leave()
        return had_game

    def _is_watched(self) -> bool:
        shell = self._shell
        covered = any(card in self._covering for card in shell.router.cards)
        return self._shown() and shell.active and not covered and self._save.obstacle != "other-tab"

    def _share_with_other_tabs(self) -> None:
        """It is one more tab: it takes the save while it shows, and pauses if another takes it."""
        saves, save, shown = self._shell.saves, self._save, self._shown()
        was_taken, self._taken = self._taken, saves.is_open_elsewhere(save)
        other_tab_closed = was_taken and not self._taken
        if shown and (other_tab_closed or not self._claimed):
            self._claimed = True
            if not (save.is_ahead and save.replaced_elsewhere()):
                self._take_back()
        elif self._claimed and not shown:
            self._claimed = self._taken = False
            saves.release(save)

    def _take_back(self) -> None:
        """Carries on from whatever another tab has left."""
        setup = self._launcher.setup if self._save.replaced_elsewhere() else None
        if setup:
            self._launcher.leave()
        self._shell.saves.claim(self._save)
        self._taken = False
        self._save.take_back()
        if setup:
            self._launcher.play(setup)
        self._shell.events.emit(VisibilityChanged())
