"""Watching a game and racing it, by a link or from inside the page."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Final

from bytefall.career.today import days, rallies
from bytefall.career.today.save import SAVE as DIARY
from bytefall.kit.errors import BadInput
from bytefall.play.links import CHALLENGE, REPLAY, holds_a_record
from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.ui.game.controller import GameController
from bytefall.ui.game.events import GameEnded
from bytefall.ui.shell.events import PlaceChanged, VisibilityChanged, on_any
from bytefall.ui.shell.feature import Card, Feature, Screen
from bytefall.ui.shell.place import Place, forget_place, read_place, write_place
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, link_button
from bytefall.ui.widgets.nodes import Node

# Few visits need the viewer, so it is imported when one does.
if TYPE_CHECKING:
    from bytefall.play.challenge import Challenge
    from bytefall.ui.game.replay.adapter import Adapter
    from bytefall.ui.game.replay.opening import Opening

REPLAY_SCREEN: Final = "replay"
_LINKS_CARD: Final = "game-links"
_SENDING_CARD: Final = "challenge"
_BAD_GAME: Final = "That game did not open"


class Replays:
    """`home` is the screen that Back leads to from a replay's link."""

    def __init__(
        self, shell: Shell, home: str, adapter_for: Callable[[Record], "Adapter[Any, Any]"]
    ) -> None:
        self._shell, self._router = shell, shell.router
        self._home = home
        self._adapter_for = adapter_for
        self._return_key = f"{shell.router.page}.before-replay"
        self._came_from: Place | None = None  # where a replay was opened, if not by a link
        self.opening: Opening | None = None  # on the replay screen

    def feature(self, other_links: Callable[[str], object]) -> Feature:
        """`other_links` follows those that no feature has, or raises BadInput."""

        def follow(fragment: str) -> None:
            (self._follow if holds_a_record(fragment) else other_links)(fragment)

        to_home = partial(self._router.enter, self._home)
        screen = Screen(self._view, self._home, to_home, self._leave, self._session)
        return Feature(
            screens={REPLAY_SCREEN: screen},
            links={"": follow},
            listeners={
                GameEnded: self._count_round,
                **on_any(self._pause_if_hidden, PlaceChanged, VisibilityChanged),
            },
            back=self._go_back,
        )

    def watch(self, code: str) -> None:
        """Plays a stored game from its start. Back returns to the present place."""
        here = self._router.place
        if self._open_stored(f"{REPLAY}/{code}", autoplay=True):
            self._came_from = here
            session, first_screen = self._shell.browser.session, self._router.first_screen
            write_place(session, self._return_key, here, first_screen)

    def race(self, code: str) -> None:
        self._open_stored(f"{CHALLENGE}/{code}")

    def links_button(self, record: Record, label: str = "REPLAY") -> Node:
        """For a result screen."""
        return button(label, partial(self.offer_links, record))

    def offer_links(self, record: Record) -> None:
        from bytefall.ui.game.replay.cards import links_card

        watch = None if self._router.screen == REPLAY_SCREEN else self.watch
        challenges = self._adapter_for(record).takes_challenges
        view = partial(
            links_card,
            self._shell,
            record,
            watch,
            partial(self.send, record) if challenges else None,
        )
        self._shell.install(Feature(cards={_LINKS_CARD: Card(view, covers=False)}))
        self._router.open_card(_LINKS_CARD)

    def challenge_button(self, controller: GameController[Any, Any, Any]) -> Node:
        """For a result screen."""
        challenge, record = controller.origin.challenge, controller.session.record
        diary = self._shell.saves.open(DIARY).progress
        if challenge and challenge.rally and challenge.rally.sender not in diary.ids:
            return button(
                "SEND IT BACK", partial(self.send, record, challenge), "#challenge.primary.accent"
            )
        if controller.origin.daily and (turn := rallies.turn_at(diary, record)):
            return link_button("BACK TO THE RALLY", f"#{turn.fragment}", "#challenge.accent")
        return button("CHALLENGE A FRIEND", partial(self.send, record), "#challenge")

    def send(self, record: Record, answered: "Challenge[Any] | None" = None) -> None:
        from bytefall.ui.game.replay.sending import Sending

        view = Sending(self._shell, self._adapter_for, record, answered).view
        self._shell.install(Feature(cards={_SENDING_CARD: Card(view, covers=False)}))
        self._router.close_card(_LINKS_CARD)
        self._router.open_card(_SENDING_CARD)

    def _count_round(self, ended: GameEnded) -> None:
        challenge, session = ended.origin.challenge, ended.session
        if challenge and days.is_a_result(session):
            from bytefall.ui.game.replay.sending import count_round

            count_round(self._shell, challenge, session.record, session.state)

    def _follow(self, fragment: str) -> None:
        self._open(fragment)
        if self._router.starting and self.opening:
            self._came_from = read_place(self._shell.browser.session, self._return_key)

    def _open_stored(self, fragment: str, *, autoplay: bool = False) -> bool:
        try:
            self._open(fragment, autoplay=autoplay)
        except BadInput as fault:
            self._shell.alerts.show_failure(_BAD_GAME, fault)
            return False
        self._shell.alerts.clear_failure(_BAD_GAME)
        return self.opening is not None

    def _open(self, fragment: str, *, autoplay: bool = False) -> None:
        from bytefall.ui.game.replay.opening import Opening

        opening = Opening(
            self._shell, fragment, self._adapter_for, self.offer_links, self.send, autoplay=autoplay
        )
        self._router.go(REPLAY_SCREEN, fragment)
        self.opening = opening
        opening.begin()

    def _leave(self, _: str) -> None:
        if self.opening:
            self.opening.close()
        self.opening = self._came_from = None
        forget_place(self._shell.browser.session, self._return_key)

    def _go_back(self) -> bool:
        if not self._came_from or self._router.cards:
            return False
        self._router.return_to(self._came_from)
        return True

    def _pause_if_hidden(self) -> None:
        if self.opening and self.opening.viewer and not self._shell.in_view:
            self.opening.viewer.pause()

    def _session(self) -> Session[Any, Any, Any] | None:
        viewer = self.opening.viewer if self.opening else None
        return viewer.playback.session if viewer else None

    def _view(self) -> Node:
        assert self.opening
        return self.opening.view()
