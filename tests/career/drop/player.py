"""A profile and a game, driven together the way the page drives them."""

from datetime import date

from bytefall.career.drop import runs
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import Purse
from bytefall.games.drop import infections, moves
from bytefall.games.drop.board import blocks, parse_board
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.infections import INFECTIONS, locked_bits
from bytefall.games.drop.state import Settings, Slot
from bytefall.games.drop.turn import Turn
from bytefall.kit.calendar import DAY_MS, Moment

RICH = Purse(5000, 900, 900, 900, 900, 9)


def at(day, hour=12):
    days = (date.fromisoformat(day) - date(1970, 1, 1)).days
    return Moment(days * DAY_MS + hour * 3_600_000)


class Player:
    def __init__(self, profile=None, **settings):
        self.profile = profile or Profile()
        self.now = at("2027-01-09")
        self.begin(**settings)

    def begin(self, seed="test", **settings):
        self.seed = seed
        self.state = start(Settings(**settings), seed)
        self.profile = runs.begin(self.profile, seed, self.state.settings)
        return self

    def has(self, **fields):
        self.profile = self.profile._replace(**fields)
        return self

    def set(self, rows=None, bit=None, **fields):
        """`rows` is the board, top row first, with spaces between the rows."""
        if rows is not None:
            fields["board"] = parse_board(rows.split(), len(self.state.board))
        if bit:
            fields["queue"] = (bit, *self.state.queue[1:])
        self.state = self.state._replace(**fields)
        return self

    def slot(self, phase, item, place=1):
        slots = list(self.state.slots)
        slots[place] = Slot(phase, item, 4)
        return self.set(slots=tuple(slots), market_open=True)

    def catch(self, *names):
        turn = Turn(self.state)
        for name in names:
            infections.strike(turn, name)
        self.state, _ = turn.finish()
        return self

    def play(self, *texts):
        for move in texts:
            self.tell(*step(self.state, move))
        return self

    def feed(self, *events):
        return self.tell(self.state._replace(steps=self.state.steps + 1), events)

    def tell(self, after, events):
        self.outcome = runs.after_move(
            self.profile, self.seed, self.state, after, events, self.now, 60_000
        )
        self.profile, self.state, self.events = self.outcome.profile, after, events
        return self

    def lose(self, score=0, now=None):
        self.now = now or self.now
        return self.set("=...... " * 7, 5, score=score).play("A")

    def saw(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def any_move(player, rng):
    """A move of any kind, which may well be refused."""
    state, profile = player.state, player.profile
    cells = [*blocks(state.board), (0, 0)]
    column = rng.below(len(state.board))
    choices = [
        *[lambda: "ABCDEFGH"[column]] * 4,
        lambda: rng.choice(["arm", "up", "down", "popup", "blind", "use:1", "use:2"]),
        lambda: moves.use(rng.below(4)),
        lambda: moves.pivot(column, abs(column - 1)),
        lambda: moves.swap(rng.choice(cells), rng.choice(cells)),
        lambda: moves.close(max(0, state.popups_opened - 1)),
        lambda: runs.buy_move(profile, state, rng.below(4), player.now),
        lambda: runs.pay_move(profile, state, rng.choice([*INFECTIONS, *locked_bits(state.board)])),
    ]
    return rng.choice(choices)()
