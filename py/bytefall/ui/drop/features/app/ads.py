"""The banner and the rewarded ad, and the consent that both wait for."""

from collections.abc import Generator
from typing import Any, Final, NamedTuple

from bytefall.career.drop.purchases import AD_REWARD, ad_reward_waits, with_ad_reward
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.features.app.ad_units import SAMPLES, units_of
from bytefall.ui.drop.features.app.events import AppChanged
from bytefall.ui.drop.features.app.requests import Ask, Exchange, Failed, Requests
from bytefall.ui.drop.features.store.receipt import Sold
from bytefall.ui.drop.services import Native
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Node, h

RETRY_MS: Final = 60_000


class Consent(NamedTuple):
    status: str = "NOT CHECKED"
    allows_ads: bool = False
    can_be_changed: bool = False


class Ads:
    def __init__(self, shell: Shell, career: DropCareer) -> None:
        self.shell, self.career = shell, career
        self.units = units_of(shell.browser.surroundings.app)
        self.testing = self.units == SAMPLES
        self.consent = Consent()
        self.banner_height = 0
        self.banner_news = "not asked for"
        self._requests = Requests(shell, "ads")
        self._started = self._wanted = self._loading = False
        self._watched_on: int | None = None  # the UTC day on which the last rewarded ad began
        shell.browser.listen("banner-height", self._hear_height)
        shell.browser.listen("banner-failed", self._give_up_for_now)
        shell.browser.listen("rewarded", self._pay_reward)
        self._requests.add(self._checking_consent())

    # The banner

    def want_banner(self, wanted: bool) -> None:
        if wanted != self._wanted:
            self._wanted = wanted
            self._renew_banner()

    def _renew_banner(self) -> None:
        self.banner_height, self.banner_news = 0, "not asked for"
        self.shell.browser.cancel("banner")
        Native(self.shell.browser).tell("removeBanner")
        self.shell.events.emit(AppChanged())
        if self._wanted:
            self._requests.add(self._raising_banner())

    def _raising_banner(self) -> Exchange:
        try:
            # A purchase may come while the consent form is up.
            if self._wanted and (yield from self._starting()) and self._wanted:
                self.banner_news = "loading"
                yield Ask("showBanner", (self.units.banner,))
        except Failed as failure:
            self._give_up_for_now((failure.code, str(failure)))

    def _hear_height(self, height: int) -> None:
        if self._wanted:
            self.banner_height = height
            self.banner_news = "showing" if height else self.banner_news
            self.shell.events.emit(AppChanged())

    def _give_up_for_now(self, fault: tuple[str, str]) -> None:
        code, reason = fault
        self.banner_height, self.banner_news = 0, f"error {code}, {reason}".rstrip(".")
        self.shell.events.emit(AppChanged())
        self.shell.browser.after("banner", RETRY_MS, self._renew_banner)

    # Consent

    def change_consent(self) -> None:
        if not self._requests.busy:
            self._requests.add(self._changing_consent())

    def _checking_consent(self) -> Exchange:
        try:
            self.consent = Consent(**(yield Ask("consent")))
        except Failed as failure:
            self.consent = self.consent._replace(status=f"FAILED ({failure})", allows_ads=False)

    def _changing_consent(self) -> Exchange:
        try:
            yield Ask("privacyOptions", waits_for_player=True)
        except Failed:
            self.shell.feedback.refuse("THE FORM DID NOT OPEN")
            return
        yield from self._checking_consent()
        self._renew_banner()

    def _starting(self) -> Generator[Ask, Any, bool]:
        """Whether an ad may be asked for. Google's SDK is not started until one may."""
        if not self.consent.allows_ads:
            yield from self._checking_consent()
        if self.consent.status == "REQUIRED":
            self.consent = Consent(**(yield Ask("consentForm", waits_for_player=True)))
        # Test ads go ahead without an answer, since a new AdMob account has no form to show.
        unanswered = self.consent.status.startswith("FAILED")
        if unanswered and not self.testing:
            raise Failed("CONSENT", "the consent check failed")
        if not (self.consent.allows_ads or unanswered):
            return False
        if not self._started:
            yield Ask("startAds")
            self._started = True
        return True

    def status(self, *, no_ads: bool) -> str:
        owned = "off, as a purchase is owned or previewed"
        return (
            f"SDK: {'started' if self._started else 'not started'}."
            f" Consent: {self.consent.status}."
            f" Banner: {owned if no_ads else self.banner_news}."
        )

    # The rewarded ad

    def watch_button(self) -> Node:
        waits = ad_reward_waits(self.career.now, self.shell.browser.now.utc_day)
        state = "LOADING..." if self._loading else "FREE // 1 TODAY" if waits else "TOMORROW"
        face: Child = [h("span", "WATCH AD"), " ", h("small", state)]
        return button(face, self._watch, ".watch.accent", aria_disabled=self._loading or not waits)

    def _watch(self) -> None:
        today = self.shell.browser.now.utc_day
        if not ad_reward_waits(self.career.now, today):
            self.shell.feedback.refuse("ONE A DAY")
        elif not self._loading:
            self._loading = True
            self._requests.add(self._watching(today))

    def _watching(self, day: int) -> Exchange:
        try:
            if (yield from self._starting()):
                yield Ask("loadRewarded", (self.units.rewarded,))
                # It must not break into whatever the player has gone on to do.
                if "store" in self.shell.router.cards and self.shell.visible:
                    self._watched_on = day
                    yield Ask("showRewarded", waits_for_player=True)
            else:
                self.shell.feedback.refuse("ADS NEED YOUR CONSENT")
        except Failed:
            self.shell.feedback.refuse("NO AD JUST NOW")
        self._loading = False

    def _pay_reward(self, _: None) -> None:
        """On Google's word alone, which may come before or after the ad has closed."""
        day = self._watched_on
        self._watched_on = None
        if day is not None:
            self.career.change(with_ad_reward, day, self.shell.browser.now)
            self.shell.events.emit(Sold(f"REWARD // {AD_REWARD}"))
            self.shell.browser.say(f"You have a free {AD_REWARD}.")

    def resume(self) -> None:
        self._requests.hurry()
