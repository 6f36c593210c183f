"""Where purchases are made: Google Play, or a pretence of it in the TEST edition."""

from collections.abc import Generator
from typing import Any, Final, NamedTuple

from bytefall.career.drop.purchases import LIST_PRICES, Purchases
from bytefall.ui.drop.features.app.requests import Ask, Exchange, Failed, Requests
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell

RETRY_MS: Final = 60_000

_UNREACHABLE: Final = "Google Play could not be reached. Nothing has changed."
_PENDING: Final = "Your payment is pending. It unlocks by itself once Google Play has it."
_THANKS: Final = "Thank you! It is yours on every device with this Google account."


class Order(NamedTuple):
    product: str
    token: str
    paid: bool
    acknowledged: bool


class Shop:
    """Pretends: a purchase is owned at once, and nothing is charged."""

    real = False
    note = "TEST PURCHASES: BUY only pretends, and nothing is charged."

    def __init__(self, shell: Shell, owned: Career[Purchases]) -> None:
        self.shell = shell
        self._owned = owned
        self.news = ""  # the answer to the last press
        self.checked = not self.real  # whether the store has had its chance to say what is owned
        self.working_on = ""  # a product, "restore" or "reset"

    @property
    def purchases(self) -> Purchases:
        return self._owned.now

    def check(self) -> None:
        """The app has opened, or has come back to the front."""

    def buy(self, product: str) -> None:
        self._grant(product)
        self._tell("Owned, as a test. Nothing was charged.")

    def restore(self) -> None:
        self._tell("Test purchases stay on this device, so there is nothing to restore.")

    def reset(self) -> None:
        self._keep(paid=())
        self._tell("The test purchases are gone.")

    def _grant(self, product: str) -> None:
        self._keep(paid=tuple(sorted({*self.purchases.paid, product})))
        self.shell.browser.sound.play("win")

    def _keep(self, **changes: Any) -> None:
        if (changed := self.purchases._replace(**changes)) != self.purchases:
            self._owned.replace(changed)
            self._owned.save.commit()

    def _tell(self, news: str) -> None:
        self.news = news
        self.shell.browser.say(news)


class PlayShop(Shop):
    """Google Play's list is the truth, and only a list that did arrive can take anything away.

    The plugin ends its last connection at each call, so calls must never overlap. That also means
    that no list asked for before a purchase can arrive after it.
    """

    real = True
    note = "One payment each, through Google Play."

    def __init__(self, shell: Shell, owned: Career[Purchases]) -> None:
        super().__init__(shell, owned)
        self._requests = Requests(shell, "billing")
        self._priced = False

    def check(self) -> None:
        # Whatever sheet was up has closed by now.
        self._requests.hurry()
        self._requests.add(self._checking())

    def buy(self, product: str) -> None:
        self._begin(product, self._buying(product))

    def restore(self) -> None:
        self._begin("restore", self._restoring())

    def reset(self) -> None:
        self._begin("reset", self._using_up())

    def _begin(self, work: str, exchange: Exchange) -> None:
        def working() -> Exchange:
            try:
                yield from exchange
            except Failed:
                self._tell(_UNREACHABLE)
            self.working_on = ""

        if not self.working_on:
            self.working_on, self.news = work, ""
            self._requests.add(working())

    def _checking(self) -> Exchange:
        try:
            yield from self._listing()
            if not self._priced:
                prices = yield Ask("prices", (list(LIST_PRICES),))
                self._keep(prices=prices)
                self._priced = True
        except Failed:
            self.checked = True

    def _listing(self) -> Generator[Ask, Any, list[Order]]:
        orders = [Order(**order) for order in (yield Ask("orders"))]
        self._keep(
            paid=tuple(sorted({order.product for order in orders if order.paid})),
            pending=tuple(sorted({order.product for order in orders if not order.paid})),
        )
        self.checked = True
        for order in orders:
            yield from self._acknowledging(order)
        return orders

    def _acknowledging(self, order: Order) -> Exchange:
        """Only once it is saved. Google Play refunds what is not acknowledged in three days."""
        try:
            if order.paid and not order.acknowledged:
                yield Ask("acknowledge", (order.token,))
        except Failed:
            self.shell.browser.after("acknowledge", RETRY_MS, self.check)

    def _buying(self, product: str) -> Exchange:
        # Something may have been bought on another device, which would change the price.
        yield from self._listing()
        if self.purchases.pending:
            self._tell(_PENDING)
        elif not self.purchases.on_sale(product):
            self._tell("An earlier purchase was restored, and nothing was charged.")
        else:
            yield from self._paying(product)

    def _paying(self, product: str) -> Exchange:
        try:
            order = Order(**(yield Ask("buy", (product,), waits_for_player=True)))
        except Failed as failure:
            if failure.code != "USER_CANCELED":
                yield from self._finding_out(product)
            return
        self._grant(order.product)
        self._tell(_THANKS)
        yield from self._acknowledging(order)

    def _finding_out(self, product: str) -> Exchange:
        """A slow payment, one made already and one whose answer was lost all look like faults."""
        try:
            yield from self._listing()
        except Failed:
            self._tell("Google Play did not answer. If you paid, RESTORE PURCHASES will find it.")
            return
        if product in self.purchases.paid:
            self._tell(_THANKS)
        else:
            self._tell(_PENDING if self.purchases.pending else "The purchase did not go through.")

    def _restoring(self) -> Exchange:
        yield from self._listing()
        if self.purchases.pending:
            self._tell(_PENDING)
        elif self.purchases.paid:
            self._tell("Your purchases are restored.")
        else:
            self._tell("This Google account has no purchases to restore.")

    def _using_up(self) -> Exchange:
        for order in (yield from self._listing()):
            if order.paid and order.product in LIST_PRICES:
                yield Ask("consume", (order.token,))
        yield from self._listing()
        self._tell("The purchases are used up, and can be bought again.")
