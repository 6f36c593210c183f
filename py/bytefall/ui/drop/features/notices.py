"""The line under the title, where notices appear one at a time."""

from typing import Final

from bytefall.career.drop import records
from bytefall.career.drop.ledger import BUY_TO_KEEP
from bytefall.career.drop.profile import Notice
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.places import RULES_SECTION
from bytefall.ui.drop.widgets.notice import notice
from bytefall.ui.look.pieces import led_sign
from bytefall.ui.shell.events import CareerChanged, PlaceChanged, VisibilityChanged, on_any
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Child, Node

ACHIEVEMENT_MS: Final = 5500
NOTICE_MS: Final = 2400
_IN_LIGHTS: Final = {"achievement": "ACHIEVEMENT", "unlock": "UNLOCKED"}


class NoticeLine:
    """Notices wait while anything but the bare menu is on screen."""

    def __init__(self, shell: Shell, career: DropCareer) -> None:
        self._shell, self._career = shell, career
        self._shown: Node | None = None
        self._reading = False

    def feature(self) -> Feature:
        return Feature(
            listeners=on_any(self._advance, PlaceChanged, VisibilityChanged, CareerChanged)
        )

    def view(self) -> Child:
        return self._shown

    def _advance(self) -> None:
        router, career = self._shell.router, self._career
        reading = router.is_open("rules") and router.recall(RULES_SECTION) == "notices"
        # Unread notices stay lit for as long as their tab is open.
        if self._reading and not reading and records.unread(career.now):
            career.change(records.mark_read)
        self._reading = reading
        if router.screen != "menu" or not self._shell.in_view:
            self._shown = None
        elif not self._shown:
            profile, news = records.next_notice(career.now)
            career.replace(profile)
            if news:
                self._show(news)

    def _show(self, news: Notice) -> None:
        browser = self._shell.browser
        ms = ACHIEVEMENT_MS if news.kind == "achievement" else NOTICE_MS
        advice = BUY_TO_KEEP if news.detail == BUY_TO_KEEP else ""
        if news.kind in _IN_LIGHTS:
            self._shown = led_sign(_IN_LIGHTS[news.kind], news.title, advice, ms)
        else:
            self._shown = notice(news.headline, ms)
        self._shell.browser.sound.play("reward")
        browser.say(f"{news.headline}. {news.detail}")
        browser.after("notice", ms, self._move_on)
        browser.redraw()

    def _move_on(self) -> None:
        self._shown = None
        self._advance()
