"""One change to a profile, worked on a scratch copy. Every reward and cost passes through here."""

from typing import Final

from bytefall.career.drop.achievements import BY_COUNTER
from bytefall.career.drop.loadout import fill_free_slots
from bytefall.career.drop.profile import Notice, NoticeKind, Profile
from bytefall.career.drop.purse import Purse
from bytefall.career.drop.unlocks import FREE_EXPLOITS, TOP_XP, access, level_at, unlocks
from bytefall.games.drop.names import ItemName
from bytefall.games.rules import Refused
from bytefall.kit.calendar import Moment

ACHIEVEMENT_REWARD: Final = Purse(keys=10)
LEVEL_KEYS: Final = 10
LEVELS_PER_MASTER_KEY: Final = 5
NOTICES_KEPT: Final = 100
BUY_TO_KEEP: Final = "BUY IT IN EXPLOITS"  # told with the unlock of an exploit that has a price


class Ledger:
    """Moving a counter checks the achievements that watch it, and only those.

    >>> ledger = Ledger(Profile(), Moment(0))
    >>> ledger.add("games")
    >>> list(ledger.close().achievements)
    ['HANDSHAKE']
    """

    def __init__(self, profile: Profile, now: Moment) -> None:
        self.profile = profile._replace(counters=dict(profile.counters))
        self.now = now
        self.earned = Purse()
        self._counters = self.profile.counters
        self._news: list[Notice] = []

    def close(self) -> Profile:
        """The new profile. Notices that were not taken wait for the notice line."""
        if news := self.take_news():
            unshown = (*self.profile.unshown, *news)[-NOTICES_KEPT:]
            self.profile = self.profile._replace(unshown=unshown)
        return self.profile

    def take_news(self) -> tuple[Notice, ...]:
        news, self._news = tuple(self._news), []
        return news

    def announce(self, kind: NoticeKind, title: str, detail: str, *, quiet: bool = False) -> None:
        """A quiet notice is filed, but never pops up."""
        notice = Notice(kind, title, detail, self.now)
        notices = (notice, *self.profile.notices)[:NOTICES_KEPT]
        self.profile = self.profile._replace(notices=notices)
        if not quiet:
            self._news.append(notice)

    def add(self, counter: str, amount: int = 1) -> None:
        if amount:
            self.now_at(counter, self._counters.get(counter, 0) + amount)

    def best(self, counter: str, value: int) -> None:
        if value > self._counters.get(counter, 0):
            self.now_at(counter, value)

    def collect(self, counter: str, item: str) -> None:
        """Counts one more in `counter` and `counter:item`, and new items in `counter:kinds`."""
        self.add(f"{counter}:kinds", f"{counter}:{item}" not in self._counters)
        self.add(f"{counter}:{item}")
        self.add(counter)

    def now_at(self, counter: str, value: int) -> None:
        self._counters[counter] = value
        for row in BY_COUNTER.get(counter, ()):
            if value >= row.goal and row.name not in self.profile.achievements:
                earned = {**self.profile.achievements, row.name: self.now.epoch_ms}
                self.profile = self.profile._replace(achievements=earned)
                self.announce("achievement", row.name, row.task)
                self.earn(ACHIEVEMENT_REWARD)

    def earn(self, reward: Purse) -> None:
        if not any(reward):
            return
        before = self.profile.purse
        purse = before.plus(reward).capped()
        self.profile = self.profile._replace(purse=purse)
        self.earned = self.earned.plus(purse.less(before))
        self.add("keys earned", reward.keys)
        self.best("keys held", purse.keys)
        self.best("resource held", max(purse[1:]))

    def spend(self, price: Purse) -> None:
        check_funds(self.profile, price)
        self.lose(price)
        self.add("keys spent", price.keys)
        self.add("master keys spent", price.master_keys)

    def lose(self, amount: Purse) -> None:
        self.profile = self.profile._replace(purse=self.profile.purse.less(amount))

    def stock(self, item: ItemName, change: int) -> None:
        counts = {**self.profile.stock, item: max(0, self.profile.stock.get(item, 0)) + change}
        stock = {name: count for name, count in counts.items() if count > 0}
        self.profile = self.profile._replace(stock=stock)

    def gain_xp(self, xp: int) -> None:
        before = self.profile.xp
        self.profile = self.profile._replace(xp=min(TOP_XP, before + xp))
        for level in range(level_at(before) + 1, level_at(self.profile.xp) + 1):
            self._reach(level)

    def _reach(self, level: int) -> None:
        reward = Purse(LEVEL_KEYS, master_keys=int(level % LEVELS_PER_MASTER_KEY == 0))
        self.announce("level", f"LV {level}", reward.spoken())
        self.earn(reward)
        if not self.profile.full_access:
            self._open_unlocks(level)
        self.best("level", level)

    def _open_unlocks(self, level: int) -> None:
        opened = [unlock for unlock in unlocks(self.profile.rank) if unlock.level == level]
        for _, kind, name in opened:
            has_price = kind == "exploit" and name not in FREE_EXPLOITS
            self.announce("unlock", name, BUY_TO_KEEP if has_price else kind.upper())
        new_slot = any(unlock.kind == "loadout slot" for unlock in opened)
        names = [unlock.name for unlock in opened]
        owned = (*FREE_EXPLOITS, *self.profile.kept)
        # An exploit that the player took out stays out, unless there is a new slot to fill.
        wanted = [name for name in owned if new_slot or name in names]
        self.profile = fill_free_slots(self.profile, access(self.profile), wanted)


def check_funds(profile: Profile, price: Purse) -> None:
    if not profile.purse.covers(price):
        raise Refused(f"not enough: you need another {price.less(profile.purse).spoken()}")
