"""One change to a profile, worked on a scratch copy. Every reward and cost passes through here."""

from typing import Final

from bytefall.career.drop.achievements import BY_COUNTER
from bytefall.career.drop.entries import Entries, Posting, entry, gained_in, joined, posted
from bytefall.career.drop.loadout import fill_free_slots
from bytefall.career.drop.profile import Notice, NoticeKind, Profile, Run
from bytefall.career.drop.purse import Purse
from bytefall.career.drop.unlocks import FREE_EXPLOITS, TOP_XP, access, level_at, unlocks
from bytefall.games.drop.modes import MODES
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
        self._entries: Entries = ()
        self._counters = self.profile.counters
        self._news: list[Notice] = []

    def close(self) -> Profile:
        """The new profile. Notices that were not taken wait for the notice line."""
        self._post(Posting(self.now, self._entries))
        if news := self.take_news():
            unshown = (*self.profile.unshown, *news)[-NOTICES_KEPT:]
            self.profile = self.profile._replace(unshown=unshown)
        return self.profile

    def book_to(self, run: Run, seed: str) -> Run:
        """The gains and losses so far are that game's. Returns its run, with them added."""
        if not (entries := self._entries):
            return run
        posting = Posting(self.now, entries, MODES[run.mode].label, seed)
        self._post(posting, carry_on=bool(run.entries))
        earned = run.earned.plus(gained_in(entries))
        return run._replace(earned=earned, entries=joined(run.entries, entries))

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

    def award(self, kind: NoticeKind, title: str, reward: Purse, detail: str = "") -> None:
        """A reward that is also news. The notice's headline is its cause."""
        self.announce(kind, title, detail or reward.spoken())
        self.earn(reward, self.profile.notices[0].headline)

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
                self.award("achievement", row.name, ACHIEVEMENT_REWARD, row.task)

    def earn(self, reward: Purse, cause: str) -> None:
        if not any(reward):
            return
        purse = self.profile.purse.plus(reward).capped()
        self._set_purse(purse, cause)
        self.add("keys earned", reward.keys)
        self.best("keys held", purse.keys)
        self.best("resource held", max(purse[1:]))

    def spend(self, price: Purse, item: str) -> None:
        check_funds(self.profile.purse, price)
        self.lose(price, f"BOUGHT // {item}")
        self.add("keys spent", price.keys)
        self.add("master keys spent", price.master_keys)

    def lose(self, amount: Purse, cause: str) -> None:
        self._set_purse(self.profile.purse.less(amount), cause)

    def stock(self, item: ItemName, change: int) -> None:
        counts = {**self.profile.stock, item: max(0, self.profile.stock.get(item, 0)) + change}
        stock = {name: count for name, count in counts.items() if count > 0}
        self.profile = self.profile._replace(stock=stock)

    def gain_xp(self, xp: int) -> None:
        before = self.profile.xp
        self.profile = self.profile._replace(xp=min(TOP_XP, before + xp))
        for level in range(level_at(before) + 1, level_at(self.profile.xp) + 1):
            self._reach(level)

    def _set_purse(self, purse: Purse, cause: str) -> None:
        """The only way in which a balance changes."""
        line = entry(cause, self.profile.purse, purse)
        if line.change:
            self._entries = joined(self._entries, (line,))
            self.profile = self.profile._replace(purse=purse)

    def _post(self, posting: Posting, *, carry_on: bool = False) -> None:
        if posting.entries:
            log = posted(self.profile.ledger, posting, carry_on=carry_on)
            self.profile, self._entries = self.profile._replace(ledger=log), ()

    def _reach(self, level: int) -> None:
        reward = Purse(LEVEL_KEYS, master_keys=int(level % LEVELS_PER_MASTER_KEY == 0))
        self.award("level", f"LV {level}", reward)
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


def check_funds(purse: Purse, price: Purse) -> None:
    if not purse.covers(price):
        raise NotEnough(price.less(purse))


class NotEnough(Refused):
    def __init__(self, short: Purse) -> None:
        super().__init__(f"not enough: you need another {short.spoken()}")
        self.short = short
