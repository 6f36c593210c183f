"""The line under the title, where notices appear one at a time."""

from typing import TYPE_CHECKING, Final

from bytefall.career.drop import records
from bytefall.career.drop.ledger import BUY_TO_KEEP
from bytefall.career.drop.profile import Notice, NoticeKind
from bytefall.ui.look.pieces import led_sign
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

SECTION_TABS: Final = "Section"  # of RULES & RECORDS
ACHIEVEMENT_MS: Final = 5500
NOTICE_MS: Final = 2400
GAME_NOTICE_MS: Final = 3500
_ROOMY_LETTERS: Final = 38  # more than these fit the narrowest phone only in small type

_OPENINGS: Final[dict[NoticeKind, str]] = {
    "achievement": "ACHIEVEMENT // ",
    "unlock": "UNLOCKED // ",
    "level": "LEVEL UP // ",
    "rank": "RANK UP // ",
    "reward": "REWARD // ",
    "prices": "STORE // ",
    "story": "STORY // ",
}
_IN_LIGHTS: Final = {"achievement": "ACHIEVEMENT", "unlock": "UNLOCKED"}


def headline(news: Notice) -> str:
    return _OPENINGS.get(news.kind, "") + news.title


def notice(words: str, ms: int = GAME_NOTICE_MS) -> Node:
    """It fades in over the line's own words, holds, and bursts."""
    return h(
        "p.mode-line.notice",
        words,
        key=words,
        style={"--hold": f"{ms}ms"},
        data_long=len(words) > _ROOMY_LETTERS,
    )


class NoticeLine:
    """Notices wait while anything but the bare menu is on screen."""

    def __init__(self, page: "DropPage") -> None:
        self._page = page
        self._shown: Node | None = None
        self._reading = False

    def view(self) -> Child:
        return self._shown

    def advance(self) -> None:
        page, place = self._page, self._page.place
        reading = "rules" in place.cards and page.tab(SECTION_TABS, "") == "notices"
        # Unread notices stay lit for as long as their tab is open.
        if self._reading and not reading and records.unread(page.profile):
            page.profile = records.mark_read(page.profile)
        self._reading = reading
        if place.screen != "menu" or place.cards or not page.visible:
            self._clear()
        elif not self._shown:
            page.profile, news = records.next_notice(page.profile)
            if news:
                self._show(news)

    def _show(self, news: Notice) -> None:
        browser = self._page.browser
        ms = ACHIEVEMENT_MS if news.kind == "achievement" else NOTICE_MS
        advice = BUY_TO_KEEP if news.detail == BUY_TO_KEEP else ""
        if news.kind in _IN_LIGHTS:
            self._shown = led_sign(_IN_LIGHTS[news.kind], news.title, advice, ms)
        else:
            self._shown = notice(headline(news), ms)
        self._page.play_sound("reward")
        browser.say(f"{headline(news)}. {news.detail}")
        browser.after("notice", ms, self._clear)
        browser.view_is_current = False

    def _clear(self) -> None:
        self._shown = None
