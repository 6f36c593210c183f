"""The games that play themselves on the menu's tiles, by following their own hints."""

from functools import partial
from typing import Any, Final

from bytefall.career.arcade.scoring import PICTURES, AnySession
from bytefall.kit.work import Work
from bytefall.ui.arcade.board_view import AnyBoard, picture
from bytefall.ui.arcade.games import GAMES, Game
from bytefall.ui.arcade.setups import deal
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Child

_PLAY_MS: Final = 10_000
_LONGEST_PAUSE_MS: Final = 1300
_REST_MS: Final = 2600
_OPENING_HINTS: Final = 3  # enough for a still picture to look like a game under way
_ROUNDS: Final = 3  # the same on every visit, so the menu gives away only a picture or two


class _Script:
    """One round: each state, and the events that led to it. It is written as it is needed."""

    def __init__(self, game: Game, session: AnySession) -> None:
        self._game, self._session = game, session
        self.steps: list[tuple[Any, tuple[Any, ...]]] = [(session.state, ())]

    @property
    def whole(self) -> bool:
        return self._session.over or len(self.steps) > self._game.preview_moves

    def follow_hint(self) -> Work[None]:
        session = self._session
        hint = yield from self._game.hint(session.state)
        for move in hint.moves:
            yield
            if not session.over:
                events = session.play(move)
                self.steps.append((session.state, events))

    def write_the_rest(self) -> Work[None]:
        while not self.whole:
            yield from self.follow_hint()


def _opening(game: Game, seed: str) -> Work[_Script]:
    session = yield from deal(game, PICTURES if PICTURES in game.modes else "easy", seed)
    script = _Script(game, session)
    for _ in range(_OPENING_HINTS):
        if not script.whole:
            yield from script.follow_hint()
    return script


class _Preview:
    def __init__(self, shell: Shell, game: Game) -> None:
        self._shell, self._game = shell, game
        self._name = f"arcade-preview-{game.name}"  # of both its canvas and its timer
        self._board: AnyBoard | None = None
        self._scripts: dict[int, _Script] = {}
        self._round = 0
        self._position = 0
        self._playing = False

    def view(self, textured: bool) -> Child:
        return picture(self._board, textured=textured, key=self._round) if self._board else None

    def hide(self) -> None:
        self._playing = False
        self._shell.browser.cancel(self._name)

    def show(self, *, playing: bool) -> None:
        if self._board and playing != self._playing:
            self.hide()
        self._playing = playing
        if not self._shell.browser.waiting_on(self._name):
            self._play_on()

    def _play_on(self) -> None:
        browser, script = self._shell.browser, self._scripts.get(self._round)
        if self._board and not self._playing:
            return
        if not script:
            browser.work(self._name, _opening(self._game, f"preview{self._round}"), self._dealt)
        elif not script.whole:
            browser.work(self._name, script.write_the_rest(), lambda _: self._play_on())
        elif self._position < len(script.steps) - 1:
            brisk = min(_PLAY_MS / len(script.steps), _LONGEST_PAUSE_MS)
            pause = brisk if self._shell.rest == "awake" else _LONGEST_PAUSE_MS
            browser.after(self._name, pause, partial(self._step, script))
        else:
            browser.after(self._name, _REST_MS, self._start_again)

    def _start_again(self) -> None:
        if self._shell.rest == "awake":  # or else it repeats, which needs no search
            self._round = (self._round + 1) % _ROUNDS
        if script := self._scripts.get(self._round):
            self._set_out(script, 0)
        self._play_on()

    def _dealt(self, script: _Script) -> None:
        self._scripts[self._round] = script
        self._set_out(script, 0 if self._playing else len(script.steps) - 1)
        self._play_on()

    def _set_out(self, script: _Script, position: int) -> None:
        self._position = position
        state, _ = script.steps[position]
        self._board = self._game.board(self._shell, self._name, state, silent=True)

    def _step(self, script: _Script) -> None:
        self._position += 1
        if self._board:
            self._board.perform(*script.steps[self._position])
        self._shell.browser.keep_view()
        self._play_on()


class Previews:
    """To spare the processor only the chosen game moves."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._previews = {name: _Preview(shell, game) for name, game in GAMES.items()}

    def view(self, name: str, *, textured: bool) -> Child:
        return self._previews[name].view(textured)

    def run(self, chosen: str | None) -> None:
        """With None, the menu is out of sight."""
        still = self._shell.preferences.reduced_motion or self._shell.rest == "asleep"
        for name, preview in self._previews.items():
            if chosen is None:
                preview.hide()
            else:
                preview.show(playing=name == chosen and not still)
