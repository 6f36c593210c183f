"""The menu: a ring of cards, with the modes and buttons of the one in the middle."""

from functools import partial
from typing import Final

from bytefall.career.arcade import records
from bytefall.career.arcade.save import Progress
from bytefall.career.arcade.scoring import DAILY, PICTURES
from bytefall.games.arcade.decode.pictures import PICTURES as DRAWINGS
from bytefall.ui.arcade import setups
from bytefall.ui.arcade.cards import open_records, open_rules
from bytefall.ui.arcade.games import GAMES, Game
from bytefall.ui.arcade.launcher import Launcher, SetupChanged
from bytefall.ui.arcade.preview import Preview
from bytefall.ui.arcade.setups import Setup
from bytefall.ui.game.dailies import Dailies
from bytefall.ui.look.pieces import defrag
from bytefall.ui.shell.cards import confirm_button
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.events import PlaceChanged, SettingsChanged, VisibilityChanged, on_any
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, choice, icon_button
from bytefall.ui.widgets.clock import daily_countdown
from bytefall.ui.widgets.nodes import Child, Node, Pointer, h, pointer_area

_NAMES: Final = tuple(GAMES)
_STRIPS: Final = 16  # a card is cut into these, to tell a swipe from a tap
_SWIPE_STRIPS: Final = 2


class Menu:
    def __init__(
        self,
        shell: Shell,
        career: Career[Progress],
        launcher: Launcher,
        dailies: Dailies | None = None,
    ) -> None:
        self._shell, self._career, self._launcher, self._dailies = shell, career, launcher, dailies
        self._previews = {name: Preview(shell, game) for name, game in GAMES.items()}
        self._pressed_strip = 0
        self.game = setups.first_shown(career.now, shell.browser.query)

    def feature(self) -> Feature:
        causes = (PlaceChanged, SettingsChanged, SetupChanged, VisibilityChanged)
        return Feature(listeners=on_any(self._run_previews, *causes))

    def view(self, header: Child = None) -> Node:
        shell, game, dailies = self._shell, self.game, self._dailies
        setup = setups.free_play(self._career.now, game)
        modes = {mode: mode.upper() for mode in game.modes}
        return h(
            "div.arcade-menu",
            header,
            h("div.arcade-ring", [self._card(game) for game in GAMES.values()]),
            self._pips(),
            h(
                "div.arcade-menu-controls",
                choice("Level", modes, setup.mode, self._pick_mode),
                self._play_buttons(setup),
                dailies.unfinished_button() if dailies else None,
                h(
                    "div.arcade-toolbar",
                    self._daily_button() if dailies else None,
                    button("RULES", partial(open_rules, shell, game), "#arcade-rules"),
                    button("RECORDS", partial(open_records, shell, game), "#arcade-records"),
                ),
            ),
            key="menu",
        )

    def _run_previews(self) -> None:
        watched = self._launcher.setup is None and self._launcher.watched()
        for name, preview in self._previews.items():
            preview.run(watched and abs(self._offset(name)) <= 1)

    def _offset(self, name: str) -> int:
        """How many places round the ring a card is from the middle, the short way."""
        half = len(_NAMES) // 2
        return (_NAMES.index(name) - _NAMES.index(self.game.name) + half) % len(_NAMES) - half

    def _card(self, game: Game) -> Node:
        offset, setup = self._offset(game.name), setups.free_play(self._career.now, game)
        face = [
            h("h2", game.title),
            h("p.motto", game.motto),
            h("div.arcade-screenlet", self._previews[game.name].view()),
            h("p.note", game.modes[setup.mode]),
            h("p.standing", self._standing(setup)),
        ]
        return h(
            "section.arcade-card",
            defrag(game.name) if offset == 0 else None,
            # A card to the side hangs off the screen, and is only there to be tapped.
            [part | {"inert": offset != 0} for part in face],
            key=game.name,
            data_offset=str(offset),
            aria_hidden=offset != 0,
            **pointer_area(partial(self._touch, game), _STRIPS, 1),
        )

    def _standing(self, setup: Setup) -> str:
        progress = self._career.now
        if self._launcher.is_under_way(setup):
            return "GAME UNDER WAY"
        if setup.mode == PICTURES and progress.pictures:
            return f"{len(progress.pictures)} OF {len(DRAWINGS)} SOLVED"
        tally = progress.tally(setup.name, setup.mode)
        if best := records.best_in_words(setup.game, tally):
            return f"BEST {best}"
        return "NO WIN YET" if tally.finished else "NOT PLAYED"

    def _pips(self) -> Node:
        pips = [
            h(
                f"button#arcade-pip-{game.name}.arcade-pip",
                on_click=partial(self._centre, game),
                aria_label=game.title,
                aria_pressed=game is self.game,
            )
            for game in GAMES.values()
        ]
        turn = {"data_repeats": True}
        return h(
            "nav.arcade-pips",
            icon_button(
                "left", "Previous", partial(self._turn, -1), data_keys="ArrowLeft PadLB", **turn
            ),
            pips,
            icon_button(
                "right", "Next", partial(self._turn, 1), data_keys="ArrowRight PadRB", **turn
            ),
            aria_label="Games",
        )

    def _play_buttons(self, setup: Setup) -> Node:
        under_way = self._launcher.is_under_way(setup)
        label = "RESUME" if under_way else "PLAY"
        return h(
            "div.arcade-toolbar",
            button(label, self._play, "#arcade-play.primary", data_keys="Enter"),
            under_way and confirm_button(self._shell, "NEW GAME", partial(self._play, anew=True)),
        )

    def _daily_button(self) -> Node:
        setup, now = Setup(self.game.name, DAILY), self._shell.browser.now
        if self._career.now.daily(self.game.name).finished.has(now.utc_day):
            label: Child = ["DAILY DONE", daily_countdown(now)]
        else:
            label = ["DAILY", self._launcher.is_under_way(setup) and h("span", "UNDER WAY")]
        return button(label, partial(self._launcher.play, setup), "#arcade-daily.accent.stacked")

    def _centre(self, game: Game) -> None:
        self.game = game
        self._shell.feedback.confirming = ""
        self._remember_game()
        self._run_previews()
        self._shell.browser.say(f"{game.title}. {game.motto}")

    def _turn(self, places: int) -> None:
        self._centre(GAMES[_NAMES[(_NAMES.index(self.game.name) + places) % len(_NAMES)]])

    def _touch(self, game: Game, pointer: Pointer) -> None:
        swiped = pointer.column - self._pressed_strip
        if pointer.phase == "down":
            self._pressed_strip = pointer.column
        if pointer.phase != "up" or pointer.secondary:
            self._shell.browser.keep_view()
            return
        self._shell.browser.sound.play("tick")
        if abs(swiped) >= _SWIPE_STRIPS:
            self._turn(-1 if swiped > 0 else 1)
        elif game is self.game:
            self._play()
        else:
            self._centre(game)

    def _pick_mode(self, mode: str) -> None:
        self._shell.feedback.confirming = ""
        self._career.update(modes=self._career.now.modes | {self.game.name: mode})

    def _play(self, *, anew: bool = False) -> None:
        self._remember_game()
        self._launcher.play_free(self.game, anew=anew)

    def _remember_game(self) -> None:
        if self._career.now.game != self.game.name:
            self._career.update(game=self.game.name)
