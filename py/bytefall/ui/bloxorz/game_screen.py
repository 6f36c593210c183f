"""The screen of a stage, with its pause card, its map and its result."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.career.bloxorz.credit import best_key
from bytefall.career.bloxorz.save import Progress
from bytefall.games.bloxorz.campaign import passcode
from bytefall.games.bloxorz.stage import Stage
from bytefall.kit.calendar import duration
from bytefall.kit.words import counted
from bytefall.ui.bloxorz import controls
from bytefall.ui.bloxorz.game import BloxorzGame
from bytefall.ui.bloxorz.launcher import Launcher
from bytefall.ui.bloxorz.layout import readout, stage_layout
from bytefall.ui.bloxorz.route_viewer import RouteViewer
from bytefall.ui.bloxorz.setups import LAST_STAGE, Setup
from bytefall.ui.bloxorz.toolbar import ARROW_KEY, toolbar
from bytefall.ui.game.events import GameClosed
from bytefall.ui.game.medals import Medals
from bytefall.ui.game.pause import PAUSE_CARD, PauseMenu, pause_dialog
from bytefall.ui.game.replay.replays import Replays
from bytefall.ui.game.result import Result, onward_button, result_screen, with_extras
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.events import PlaceChanged, VisibilityChanged, on_any
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button, icon_button
from bytefall.ui.widgets.key_names import keys_for
from bytefall.ui.widgets.nodes import Node, h

if TYPE_CHECKING:
    from bytefall.ui.bloxorz.cards.map import MapCard

_MAP_CARD: Final = "map"
_STAGES_PER_SKY: Final = 7


class GameScreen:
    def __init__(
        self,
        shell: Shell,
        career: Career[Progress],
        launcher: Launcher,
        replays: Replays,
        medals: Medals,
        routes: RouteViewer,
        edit_copy: Callable[[Stage], object],
    ) -> None:
        self._shell, self._career, self._launcher = shell, career, launcher
        self._replays, self._routes, self._edit_copy = replays, routes, edit_copy
        self._medals = medals
        self._map: MapCard | None = None
        shell.browser.listen(ARROW_KEY, self._steer_by_key)

    def feature(self) -> Feature:
        return Feature(
            cards={_MAP_CARD: Card(self._map_card)},
            listeners={
                GameClosed: self._forget_map,
                **on_any(self._follow_place, PlaceChanged, VisibilityChanged),
            },
        )

    def view(self) -> Node:
        game = self._launcher.game
        if not game:
            return _dealing_screen(self._launcher.setup, self._shell.router.back)
        setup, keys = game.setup, ("Escape", controls.PAUSE)
        could_count = setup.number or setup.level or setup.origin.daily
        return stage_layout(
            icon_button("menu", "Menu", game.pause, data_keys=keys, data_silent=True),
            f"{setup.label} · {'LATE' if setup.origin.daily else 'PRACTICE'}"
            if setup.practice and could_count
            else setup.label,
            game.state.stage.name,
            _readouts(game, self._career.now, self._medals),
            game.board.view(on_swipe=game.steer),
            result_screen(
                with_extras(self._result(game), game.controller, self._medals, self._replays)
            )
            if game.won
            else [
                game.offer.view(),
                self._message(game),
                toolbar(game, self._shell.settings, self._career.now.extras, self._open_map),
            ],
            code=readout("PASSCODE", passcode(setup.number), ".passcode") if setup.number else None,
            data_sky=setup.number and str((setup.number - 1) // _STAGES_PER_SKY),
        )

    def pause(self) -> Node:
        shell, game = self._shell, self._game
        open_card = shell.router.open_card
        buttons = [
            button("RESTART", game.restart),
            button("STAGES", partial(open_card, "stages")),
            self._route_button(game),
            shell.clipboard.replay_button(game.controller.session.record),
            button("HOW TO PLAY", partial(open_card, "rules")),
            button("SETTINGS", partial(open_card, "settings")),
            not self._in_trial
            and button("EDIT A COPY", partial(self._edit_copy, game.state.stage)),
            button("EDITOR" if self._in_trial else "MAIN MENU", self._step_out),
        ]
        return pause_dialog(shell, PauseMenu(buttons, "CARRY ON", key=controls.PAUSE))

    @property
    def _game(self) -> BloxorzGame:
        assert self._launcher.game
        return self._launcher.game

    @property
    def _in_trial(self) -> bool:
        return self._shell.router.screen == "trial"

    def _step_out(self) -> None:
        self._shell.router.enter("editor" if self._in_trial else "title")

    def _follow_place(self) -> None:
        if not self._launcher.game:
            # A refresh brings them back even to a stage that has to be dealt again.
            self._shell.router.close_card(PAUSE_CARD)
            self._shell.router.close_card(_MAP_CARD)
        elif not self._shell.in_view:
            self._launcher.game.skip_fall()

    def _steer_by_key(self, key: str) -> None:
        game = self._launcher.game
        for direction, control in controls.ROLL.items():
            if game and control.takes(key, self._shell.settings):
                game.board.straighten_for_keys()
                game.steer(direction)

    def _message(self, game: BloxorzGame) -> Node:
        if game.offer.note:
            return h("p.message", game.offer.note)
        if trouble := self._shell.feedback.refusal or game.last_fall:
            return h("p.message", trouble, data_trouble=True)
        if game.controller.thinking or self._routes.searching:
            return h("p.message", "Searching…")
        if game.state.split:
            key = keys_for(self._shell.settings, controls.SWAP)
            return h(
                "p.message", f"You steer the cube with lamps. SWAP, or {key}, takes the other."
            )
        is_first = game.setup.number == 1 or (
            game.setup.origin.daily and not self._career.now.bests
        )
        if is_first and not game.state.moves:
            return h("p.message", "Swipe, or press an arrow, to roll the block into the hole.")
        return h("p.message", game.setup.advice)

    def _route_button(self, game: BloxorzGame) -> Node:
        label = "SEARCHING…" if self._routes.searching else "BEST ROUTE"
        return button(label, partial(self._routes.watch, game.state.stage))

    # The map

    def _open_map(self) -> None:
        self._game.board.hold_straight()
        self._shell.router.open_card(_MAP_CARD)

    def _map_card(self) -> Node:
        from bytefall.ui.bloxorz.cards.map import MapCard  # late, for a quick start

        self._map = self._map or MapCard(self._shell)
        return self._map.view(self._game.state)

    def _forget_map(self, _: GameClosed) -> None:
        self._map = None

    # The result

    def _result(self, game: BloxorzGame) -> Result:
        session = game.controller.session
        if self._career.now.extras.par and game.state.moves == session.settings.par:
            title = "CLEARED AT PAR"
        else:
            title = "A NEW BEST" if game.is_new_best else "STAGE CLEARED"
        return Result(
            "won",
            title,
            score=h("p", self._shell.feedback.refusal or _outcome(game)),
            onward=[
                onward_button(*self._way_on(game.setup), "Enter Space"),
                self._routes.review_button(session.record, session.settings, game.state),
            ],
            buttons=[
                button("AGAIN", game.restart, data_keys=controls.RESTART),
                self._route_button(game),
                self._replays.links_button(session.record),
            ],
        )

    def _way_on(self, setup: Setup) -> tuple[str, Action]:
        if setup.number == LAST_STAGE:
            return "FINISH", partial(self._shell.router.enter, "ending")
        if setup.number:
            return "NEXT STAGE", partial(self._launcher.play_stage, setup.number + 1)
        if setup.level:
            return "NEXT STAGE", partial(self._launcher.play_endless, setup.level)
        return "DONE", self._step_out


def _dealing_screen(setup: Setup, back: Action) -> Node:
    return stage_layout(
        icon_button("back", "Back", back, data_keys="Escape"),
        setup.label,
        "",
        h("div.board.dealing", h("span.roller"), h("p", "Building a stage, and proving its par…")),
    )


def _readouts(game: BloxorzGame, progress: Progress, medals: Medals) -> Node:
    mark = medals.next_mark(game.controller)
    origin, stopwatch = game.setup.origin, game.controller.stopwatch
    best, par = progress.bests.get(best_key(origin)), game.controller.session.settings.par
    ghost = origin.challenge.last if origin.challenge else None
    elapsed_ms = stopwatch.read()
    return h(
        "div.readouts",
        readout("MOVES", game.state.moves),
        readout("TIME", duration(elapsed_ms), data_ticking=stopwatch.running and str(elapsed_ms)),
        readout(*mark) if mark else best and readout("BEST", best.moves),
        readout("GHOST", ghost.moves) if ghost and ghost.status == "won" else None,
        readout("PAR (EXTRA)", par) if progress.extras.par and par else None,
    )


def _outcome(game: BloxorzGame) -> str:
    if challenge := game.setup.origin.challenge:
        return challenge.verdict(game.state)
    session = game.controller.session
    figures = f"{counted(game.state.moves, 'move')} · {duration(session.elapsed_ms)}"
    return f"{figures} · with hints" if "hint" in session.record.marks else figures
