"""A phone under CPython: Google Play and AdMob answer the app's requests, one at a time."""

from bytefall.career.drop.profile import Profile
from bytefall.ui.shell.browser import Surroundings
from tests.ui.drop.careers import PLAIN_DAY, storage_with
from tests.ui.tab import Tab

LOCAL_PRICES = {"remove_ads": "2,29 €", "full_access": "5,49 €", "full_access_upgrade": "3,20 €"}


class Refusal(Exception):
    """A code and a message, as the glue passes on a plugin's rejection."""


class Phone:
    """It outlives any page. Each request of `js-glue/native/requests.js` is a method here."""

    def __init__(self, flavour="release", *, owns=(), profile=None, now=PLAIN_DAY):
        self.flavour, self.now = flavour, now
        self.local = storage_with(profile or Profile(welcomed=True))
        self.account = {}
        for product in owns:
            self.record(product, acknowledged=True)
        self.charges, self.log, self.broken = [], [], set()
        self.sheet = "pay"  # what the player does with the purchase sheet
        self.consent_status, self.agrees, self.in_europe = "NOT_REQUIRED", True, False
        self.banner, self.has_ads = False, True
        self.watches_to_the_end = True
        self.newer_version = ["none", 0]

    def launch(self, query="", *, answering=True):
        """At the menu. Unless `answering`, requests wait for `App.answer_one`."""
        self.banner = False
        self.app = App(self, query)
        self.app.answering = answering
        self.app.press("START")
        return self.app

    def record(self, product, *, paid=True, acknowledged=False):
        order = {"product": product, "token": product, "paid": paid, "acknowledged": acknowledged}
        self.account[product] = order
        return order

    def orders(self):
        return list(self.account.values())

    def prices(self, products):
        return {product: LOCAL_PRICES[product] for product in products}

    def buy(self, product):
        if product in self.account:
            raise Refusal("ITEM_ALREADY_OWNED", "Purchase is not purchased")
        if self.sheet in ("USER_CANCELED", "ERROR"):
            raise Refusal(self.sheet, "Purchase is not purchased")
        self.charges.append(product)
        order = self.record(product, paid=self.sheet == "pay")
        if not order["paid"]:
            raise Refusal("", "Purchase is pending")
        return order

    def acknowledge(self, token):
        assert self.account[token]["paid"]
        self.account[token]["acknowledged"] = True

    def consume(self, token):
        del self.account[token]

    def consent(self):
        allowed = self.consent_status != "REQUIRED" and self.agrees
        status = self.consent_status
        return {"status": status, "allows_ads": allowed, "can_be_changed": self.in_europe}

    def consent_form(self):
        self.consent_status = "OBTAINED"
        return self.consent()

    def privacy_options(self):
        self.agrees = not self.agrees

    def start_ads(self):
        pass

    def show_banner(self, unit):
        assert not self.banner, "the plugin never answers for a second banner"
        self.banner = self.has_ads
        event = ("banner-height", 56) if self.banner else ("banner-failed", [3, "No fill."])
        self.app.events.append(event)

    def remove_banner(self):
        self.banner = False

    def load_rewarded(self, unit):
        if not self.has_ads:
            raise Refusal("", "No fill.")

    def show_rewarded(self):
        if self.watches_to_the_end:
            self.app.events.append(("rewarded",))

    def update(self):
        return self.newer_version

    def start_update(self):
        return self.sheet == "pay"

    def install_update(self):
        pass

    def carry_out(self, request, values):
        self.log.append(request)
        if request in self.broken:
            raise Refusal("NETWORK_ERROR", "offline")
        method = "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in request)
        return getattr(self, method)(*values)


class App(Tab):
    def __init__(self, phone, query):
        edition = "release" if phone.flavour == "release" else "test"
        self.surroundings = Surroundings("https://example.org/", edition=edition, app=phone.flavour)
        self.phone, self.asked, self.events = phone, [], []
        self.answering, self._read = False, 0
        super().__init__("bytefall", local=phone.local, query=query, now=phone.now)

    def signal(self, name, value=None):
        super().signal(name, value)
        fresh, self._read = self.calls[self._read :], len(self.calls)
        for service, method, *values in fresh:
            if (service, method) == ("native", "tell"):
                self.phone.carry_out(values[0], values[1:])
            elif (service, method) == ("native", "ask"):
                self.asked.append(values)
        if self.answering:
            self.answer_one()

    def answer_one(self, *, lost=False):
        """False if nothing waits. A `lost` answer never reaches the page."""
        if self.events:
            self.signal(*self.events.pop(0))
            return True
        if not self.asked:
            return False
        signal, ticket, request, *values = self.asked.pop(0)
        try:
            answer = [ticket, self.phone.carry_out(request, values), None]
        except Refusal as refusal:
            answer = [ticket, None, refusal.args]
        if not lost:
            self.signal(signal, answer)
        return True

    def answer_all(self):
        self.answering = True
        self.answer_one()

    @property
    def waiting_for(self):
        return [request for _, _, request, *_ in self.asked]

    @property
    def strip(self):
        kept = [call[2] for call in self.calls if call[:2] == ("strip", "keep")]
        return kept[-1] if kept else 0
