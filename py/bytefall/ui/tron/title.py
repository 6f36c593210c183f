"""The first screen, which the build writes into the HTML. The autopilot plays on its field."""

from functools import partial

from bytefall.career.tron.save import Progress, options_of
from bytefall.games.tron.settings import has_cheats
from bytefall.ui.game.dailies import Dailies
from bytefall.ui.game.replay.replays import Replays
from bytefall.ui.shell.cards import confirm_button
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.events import PlaceChanged, RestChanged, VisibilityChanged, on_any
from bytefall.ui.shell.feature import Feature, Screen
from bytefall.ui.shell.shell import Shell
from bytefall.ui.shell.switcher import site_bar
from bytefall.ui.tron.attract import Attract
from bytefall.ui.tron.board.board import Board, board_view
from bytefall.ui.tron.launcher import Launcher
from bytefall.ui.tron.lettering import lettering
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Node, h


class Title:
    def __init__(
        self,
        shell: Shell,
        career: Career[Progress],
        board: Board,
        launcher: Launcher,
        replays: Replays,
        dailies: Dailies,
    ) -> None:
        self._shell, self._career, self._board = shell, career, board
        self._launcher, self._replays, self._dailies = launcher, replays, dailies
        self.attract: Attract | None = None

    def feature(self) -> Feature:
        return Feature(
            screens={"title": Screen(self._view, None, self._enter, self._leave, is_menu=True)},
            listeners=on_any(self._run_while_seen, PlaceChanged, RestChanged, VisibilityChanged),
        )

    def _enter(self) -> None:
        self.attract = Attract(self._shell, self._board)

    def _leave(self, _: str) -> None:
        if self.attract:
            self.attract.pause()
        self.attract = None

    def _run_while_seen(self) -> None:
        if self.attract and self._shell.in_view and self._shell.rest != "asleep":
            self.attract.run()
        elif self.attract:
            self.attract.pause()

    def _race_best(self) -> None:
        """With no run to race, the records say how to get one."""
        progress = self._career.now
        books = (progress.book(progress.options), progress.standard, progress.original_pace)
        if best := next(filter(None, (book.best_to_race for book in books)), None):
            self._replays.race(best.replay)
        else:
            self._shell.router.open_card("records")

    def _view(self) -> Node:
        shell, launcher, progress = self._shell, self._launcher, self._career.now
        open_card = shell.router.open_card
        under_way = launcher.own_game_under_way
        daily_played = progress.daily(shell.browser.now.utc_day) is not None
        cheating = has_cheats(options_of(progress))
        return screen(
            "title",
            site_bar(shell, h("h1.logo", lettering("TRON"), lettering("SOLITARE"))),
            board_view(),
            h(
                "nav.panel.title-menu",
                shell.updates.button(),
                self._dailies.unfinished_button(),
                h(
                    "div.row",
                    button(
                        lettering("RESUME" if under_way else "PLAY"),
                        launcher.play_own,
                        "#play.primary",
                        data_keys="Enter Space",
                    ),
                    under_way
                    and confirm_button(shell, "NEW GAME", partial(launcher.play_own, anew=True)),
                ),
                h(
                    "div.title-choices",
                    button(
                        ["DAILY", daily_played and icon("check")], launcher.play_daily, "#daily"
                    ),
                    button("RACE", self._race_best, "#race"),
                    button("RECORDS", partial(open_card, "records"), "#records"),
                    button(
                        "CHEATS ON" if cheating else "CHEATS",
                        partial(open_card, "cheats"),
                        "#cheats.accent" if cheating else "#cheats",
                    ),
                    button("HOW TO PLAY", partial(open_card, "rules"), "#rules"),
                ),
                h(
                    "p.note.footer",
                    "An independent remake of the boot sector game.",
                ),
                aria_label="TronSolitare",
            ),
        )
