"""A game that plays itself on its menu card, by following its own hints."""

from typing import Any, Final

from bytefall.career.arcade.scoring import PICTURES
from bytefall.kit.work import Work
from bytefall.ui.arcade.board_view import AnyBoard, picture
from bytefall.ui.arcade.games import Game
from bytefall.ui.arcade.setups import deal
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Child

_PLAY_MS: Final = 10_000
_LONGEST_PAUSE_MS: Final = 1300
_REST_MS: Final = 2600

Script = list[tuple[Any, tuple[Any, ...]]]  # each state, and the events that led to it


def _write_script(game: Game, seed: str) -> Work[Script]:
    session = yield from deal(game, PICTURES if PICTURES in game.modes else "easy", seed)
    script: Script = [(session.state, ())]
    while not session.over and len(script) <= game.preview_moves:
        hint = yield from game.hint(session.state)
        for move in hint.moves:
            yield
            if not session.over:
                events = session.play(move)
                script.append((session.state, events))
    return script


class Preview:
    def __init__(self, shell: Shell, game: Game) -> None:
        self._shell = shell
        self._game = game
        self._name = f"arcade-preview-{game.name}"  # of both its canvas and its timer
        self._board: AnyBoard | None = None
        self._script: Script = []
        self._position = 0
        self._round = 0

    def view(self) -> Child:
        return picture(self._board, key=self._round) if self._board else None

    def run(self, watched: bool) -> None:
        if watched:
            self._play_on()
        else:
            self._shell.browser.cancel(self._name)

    def _play_on(self) -> None:
        """With reduced motion it shows a game's end, and stays."""
        browser = self._shell.browser
        if self._board is None:
            if not browser.waiting_on(self._name):
                self._rehearse()
        elif self._shell.preferences.reduced_motion:
            browser.cancel(self._name)
            if self._position < len(self._script) - 1:
                self._position = len(self._script) - 1
                self._board.show(self._script[-1][0])
        elif not browser.waiting_on(self._name):
            if self._position < len(self._script) - 1:
                pause = min(_PLAY_MS / len(self._script), _LONGEST_PAUSE_MS)
                browser.after(self._name, pause, self._step)
            else:
                browser.after(self._name, _REST_MS, self._rehearse)

    def _rehearse(self) -> None:
        # The same rounds on every visit, so the menu gives away only a picture or two.
        script = _write_script(self._game, f"preview{self._round % 3}")
        self._shell.browser.work(self._name, script, self._begin)

    def _begin(self, script: Script) -> None:
        self._script, self._position = script, 0
        self._round += 1
        self._board = self._game.board(self._shell, self._name, script[0][0], silent=True)
        self._play_on()

    def _step(self) -> None:
        self._position += 1
        if self._board:
            self._board.perform(*self._script[self._position])
        self._shell.browser.keep_view()
        self._play_on()
