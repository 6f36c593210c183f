"""The menu: a tile for each game, and the modes and buttons of the one that is chosen."""

from functools import partial
from typing import Final

from bytefall.career.arcade import records
from bytefall.career.arcade.save import Progress
from bytefall.career.arcade.scoring import DAILY, PICTURES
from bytefall.games.arcade.common import Size
from bytefall.games.arcade.decode.pictures import PICTURES as DRAWINGS
from bytefall.ui.arcade import setups, sizes
from bytefall.ui.arcade.cards import open_records, open_rules
from bytefall.ui.arcade.games import GAMES, Game
from bytefall.ui.arcade.launcher import Launcher, SetupChanged
from bytefall.ui.arcade.preview import Previews
from bytefall.ui.arcade.setups import Setup
from bytefall.ui.game.dailies import Dailies
from bytefall.ui.shell.cards import confirm_button, dialog
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.events import (
    PlaceChanged,
    RestChanged,
    SettingsChanged,
    VisibilityChanged,
    on_any,
)
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button, choice, key_only
from bytefall.ui.widgets.clock import daily_countdown
from bytefall.ui.widgets.nodes import Child, Node, h

SIZES_CARD: Final = "arcade-sizes"
_NAMES: Final = tuple(GAMES)


class Menu:
    def __init__(
        self,
        shell: Shell,
        career: Career[Progress],
        launcher: Launcher,
        dailies: Dailies | None = None,
        open_own: Action | None = None,
    ) -> None:
        self._open_own = open_own
        self._shell, self._career, self._launcher, self._dailies = shell, career, launcher, dailies
        self._previews = Previews(shell)
        self._last_pressed: Game | None = None
        self.game = setups.first_shown(career.now, shell.browser.query)

    def feature(self) -> Feature:
        causes = (PlaceChanged, RestChanged, SettingsChanged, SetupChanged, VisibilityChanged)
        return Feature(listeners=on_any(self._run_previews, *causes))

    def view(self, header: Child = None) -> Node:
        shell, game, dailies = self._shell, self.game, self._dailies
        setup = setups.free_play(self._career.now, game)
        modes = {mode: mode.upper() for mode in game.modes}
        return h(
            "div.arcade-menu",
            header,
            h(
                "div.arcade-shelf",
                [self._tile(each) for each in GAMES.values()],
                self._about(setup),
                role="group",
                aria_label="Games",
            ),
            key_only("ArrowLeft PadLB", partial(self._turn, -1), data_repeats=True),
            key_only("ArrowRight PadRB", partial(self._turn, 1), data_repeats=True),
            h(
                "div.arcade-menu-controls",
                h("div.arcade-modes", choice("Level", modes, setup.mode, self._pick_mode)),
                self._play_buttons(setup),
                dailies.unfinished_button() if dailies else None,
                h(
                    "div.arcade-toolbar",
                    self._daily_button() if dailies else None,
                    button("RULES", partial(open_rules, shell, game), "#arcade-rules"),
                    button("RECORDS", partial(open_records, shell, game), "#arcade-records"),
                    self._open_own and button("YOUR PUZZLES", self._open_own, "#arcade-own"),
                ),
            ),
            key="menu",
        )

    def sizes_card(self) -> Node:
        setup = setups.free_play(self._career.now, self.game)
        rows = []
        for size in self.game.sizes.at(setup.mode):
            sized = setup._replace(size=self.game.sizes.named(setup.mode, str(size)))
            label: Child = [sizes.in_words(size), " ", h("small", self._standing(sized))]
            chosen = sized == setup
            pick = partial(self._pick_size, sized.size)
            rows.append(
                button(label, pick, ".arcade-size", aria_pressed=chosen, data_autofocus=chosen)
            )
        note = h("p.note", "Each level keeps a game and a best for every size.")
        title = f"{self.game.title} {setup.mode.upper()}"
        return dialog(self._shell, title, rows, note, close="CLOSE")

    def _run_previews(self) -> None:
        watched = self._launcher.setup is None and self._launcher.watched()
        if not watched:
            self._last_pressed = None
        self._previews.run(self.game.name if watched else None)

    def _tile(self, game: Game) -> Node:
        chosen = game is self.game
        waiting = self._launcher.is_under_way(setups.free_play(self._career.now, game))
        preview = self._previews.view(game.name, textured=chosen)
        face = h(
            f"button#arcade-pip-{game.name}",
            h("div.arcade-screenlet", preview, data_decoration=True),
            h("strong", game.title),
            on_click=partial(self._press, game),
            aria_description=f"{game.known_as}, under way" if waiting else game.known_as,
            aria_pressed=chosen,
        )
        # The everyday name lies over the button and not in it, so that the title alone names it.
        return h("div.arcade-tile", face, h("span", game.known_as), data_waiting=waiting)

    def _about(self, setup: Setup) -> Node:
        game = setup.game
        return h(
            "section.arcade-about",
            h("h2", game.title),
            h("p.motto", game.motto),
            h("p.note", game.about(setup.mode, setup.size)),
            h("p.standing", self._standing(setup)),
        )

    def _standing(self, setup: Setup) -> str:
        progress = self._career.now
        if self._launcher.is_under_way(setup):
            return "GAME UNDER WAY"
        if setup.mode == PICTURES and progress.pictures:
            return f"{len(progress.pictures)} OF {len(DRAWINGS)} SOLVED"
        tally = progress.tally(setup.name, setup.ranked_as)
        if best := records.best_in_words(setup.game, tally):
            return f"BEST {best}"
        return "NO WIN YET" if tally.finished else "NOT PLAYED"

    def _play_buttons(self, setup: Setup) -> Node:
        under_way = self._launcher.is_under_way(setup)
        label = "RESUME" if under_way else "PLAY"
        return h(
            "div.arcade-toolbar",
            self._size_button(setup),
            button(label, self._play, "#arcade-play.primary", data_keys="Enter"),
            under_way and confirm_button(self._shell, "NEW GAME", partial(self._play, anew=True)),
        )

    def _size_button(self, setup: Setup) -> Child:
        size = setup.size or self.game.sizes.usual.get(setup.mode)
        if not size:
            return None
        choose = partial(self._shell.router.open_card, SIZES_CARD)
        return button([h("span", "SIZE "), sizes.in_words(size)], choose, "#arcade-size.stacked")

    def _daily_button(self) -> Node:
        setup, now = Setup(self.game.name, DAILY), self._shell.browser.now
        if self._career.now.daily(self.game.name).finished.has(now.utc_day):
            label: Child = ["DAILY DONE", daily_countdown(now)]
        else:
            label = ["DAILY", self._launcher.is_under_way(setup) and h("span", "UNDER WAY")]
        return button(label, partial(self._launcher.play, setup), "#arcade-daily.accent.stacked")

    def _choose(self, game: Game) -> None:
        self.game, self._last_pressed = game, None
        self._shell.feedback.confirming = ""
        self._remember_game()
        self._run_previews()
        self._shell.browser.say(f"{game.title}, {game.known_as}. {game.motto}")

    def _turn(self, places: int) -> None:
        self._choose(GAMES[_NAMES[(_NAMES.index(self.game.name) + places) % len(_NAMES)]])

    def _press(self, game: Game) -> None:
        """One press chooses a game, and a second plays it."""
        if game is self._last_pressed:
            self._play()
        else:
            self._choose(game)
            self._last_pressed = game

    def _pick_mode(self, mode: str) -> None:
        self._last_pressed = None
        self._shell.feedback.confirming = ""
        self._career.update(modes=self._career.now.modes | {self.game.name: mode})

    def _pick_size(self, size: Size | None) -> None:
        self._career.update(sizes=self._career.now.sizes | {self.game.name: str(size or "")})
        self._shell.router.close_card(SIZES_CARD)

    def _play(self, *, anew: bool = False) -> None:
        self._remember_game()
        self._launcher.play_free(self.game, anew=anew)

    def _remember_game(self) -> None:
        if self._career.now.game != self.game.name:
            self._career.update(game=self.game.name)
