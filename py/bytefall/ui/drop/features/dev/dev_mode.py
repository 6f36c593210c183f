"""The way into the dev pack: DEV MODE and its badge, level jumps and the twinkling background."""

from typing import TYPE_CHECKING, Final

from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.unlocks import XP_PER_LEVEL, level_at
from bytefall.kit.calendar import Moment
from bytefall.ui.drop.features.dev.triple_tap import TripleTap
from bytefall.ui.dev.stored import DEV_MODE, JUMP, TWINKLE, level_wanted, set_switch
from bytefall.ui.drop.annex import Annex
from bytefall.ui.look.appearance import Appearance
from bytefall.ui.widgets.nodes import Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

SECRET_TAPS: Final = "FFFBBB"

# Styled here, so that the game's own style sheet carries nothing of it.
_BADGE: Final = h(
    "p#dev-badge",
    "DEV",
    key="dev-badge",
    style={
        "position": "absolute",
        "inset": "0 auto auto calc(50% - 24px)",
        "zIndex": "6",
        "width": "48px",
        "borderRadius": "0 0 4px 4px",
        "background": "var(--accent)",
        "color": "var(--page)",
        "font": "bold 10px / 13px var(--font)",
        "letterSpacing": "0.2em",
        "textAlign": "center",
        "pointerEvents": "none",
    },
)
_STARS: Final = h("div.stars", key="dev-stars", style={"mask": "none"}, aria_hidden=True)


def jumped(profile: Profile, level: int, now: Moment) -> Profile:
    """With all that the levels on the way give. They are filed, but only the last pops up."""
    if level <= level_at(profile.xp):
        return profile
    ledger = Ledger(profile, now)
    ledger.gain_xp(level * XP_PER_LEVEL - profile.xp)
    last = [news for news in ledger.take_news() if news.kind == "level"][-1:]
    return ledger.close()._replace(unshown=(*profile.unshown, *last))


class DevAnnex(Annex):
    def __init__(self, page: "DropPage") -> None:
        super().__init__(page)
        self._triple_tap = TripleTap(page)

    def settle(self) -> None:
        page, browser = self.page, self.page.browser
        if page.save.obstacle == "other-tab":
            return
        if page.title_taps == SECRET_TAPS:
            page.title_taps = ""
            set_switch(browser, DEV_MODE, None if page.previewing else "1")
            page.play_sound("arm")
        if page.previewing != (browser.switch(DEV_MODE) is not None):
            self._change_careers()
        if not page.save.obstacle and (level := level_wanted(browser)):
            set_switch(browser, JUMP, None)
            page.save.progress = jumped(page.save.progress, level, browser.now)
            browser.view_is_current = False

    def dress(self, view: Node) -> Node:
        page = self.page
        if page.previewing and page.place.cards[-1:] == ("loadout",):
            view = self._triple_tap.wire(view)
        starry = page.browser.switch(TWINKLE) is not None and page.place.screen != "start"
        return view | {"_": (*view["_"], starry and _STARS, page.previewing and _BADGE)}

    def _change_careers(self) -> None:
        """A game belongs to the career that began it, and waits in its slot for that one."""
        page = self.page
        page.go("start" if page.place.screen == "start" else "menu")
        page.set_previewing(not page.previewing)
        page.appearance.previews = Appearance(page.shell).previews
        page.apply_settings()
        page.browser.say(f"DEV MODE is {'on' if page.previewing else 'off'}.")
        page.browser.view_is_current = False
