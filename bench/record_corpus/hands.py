"""Plays any game in a way that tries every kind of move, and still lasts."""

from contextlib import suppress

from bytefall.games.bloxorz.solver import solve
from bytefall.games.drop import engine as drop
from bytefall.games.drop import moves, story
from bytefall.games.drop.board import COLUMN_NAMES, free_bits
from bytefall.games.drop.exploits import EXPLOITS
from bytefall.games.drop.infections import INFECTIONS, locked_bits
from bytefall.games.drop.versus.cpu_exploits import useful_exploit
from bytefall.games.rules import Refused
from bytefall.games.tron import autopilot
from bytefall.kit.work import finish
from bytefall.ui.arcade.games import GAMES as ARCADE

PRICE = (12, 1, 0, 2, 0, 0)


def _drops(state, chance):
    """Every drop, the best first."""

    def merit(move):
        try:
            after = drop.step(state, move)[0]
        except Refused:
            return -(10**6)
        return after.score - state.score - sum(len(stack) ** 2 for stack in after.board)

    size = len(state.board)
    needs = EXPLOITS[state.armed].needs if state.armed else "column"
    drops = list(COLUMN_NAMES[:size])
    if needs == "neighbor":
        drops = [moves.pivot(column, column + 1) for column in range(size - 1)]
    if needs == "picks" and len(bits := list(free_bits(state.board))) > 1:
        drops = [moves.swap(*chance.sample(bits, 2))]
    chance.shuffle(drops)
    return sorted(drops, key=merit, reverse=True)


def _actions(state, chance):
    """Moves between drops. Most are refused at any one moment."""
    place = chance.randrange(len(state.slots))
    actions = [moves.ARM, moves.SNIFF_UP, moves.SNIFF_DOWN, moves.POP_UP, moves.LOOKAHEAD_OVER]
    actions += [moves.use(1), moves.use(2), moves.buy(place, PRICE), moves.buy(1, PRICE)]
    actions += [moves.pay(owed, 1) for owed in (*INFECTIONS, *locked_bits(state.board))]
    actions += [moves.close(popup.number) for popup in state.popups]
    actions += [f"hint:{chance.choice(['riddle', 'range', 'column'])}:{chance.choice('ABC')}"]
    if state.key:
        wares = story.wares(state.key.files)
        actions += [moves.stock(item, PRICE) for item in state.key.offers]
        actions += [moves.tool(chance.choice(wares), own=chance.random() < 0.5)] if wares else []
        actions += [moves.GO_DEEPER]
    if chance.random() < 0.05:
        actions += [moves.grant(chance.choice(list(EXPLOITS))), moves.TIME_UP]
    return [action for action in actions if chance.random() < 0.4]


def _bytefall(state, chance):
    last = [moves.GO_DEEPER if chance.random() < 0.8 else moves.DISCONNECT]
    return [*_actions(state, chance), *_drops(state, chance), *last]


def _match(match, chance):
    ms = match.clock_ms + chance.randrange(900)
    if chance.random() < 0.45:
        own = ["exploit"] if useful_exploit(match) else _drops(match.cpu.game, chance)
        wanted = [f"cpu:{move}" for move in own]
    else:
        wanted = _bytefall(match.player.game, chance)
    if chance.random() < 0.3:
        wanted = ["cross:player", "cross:cpu", f"timeout:{chance.choice('ABCDEFG')}", *wanted]
    return [f"{move}@{ms}" for move in wanted]


def _bloxorz(state, chance):
    if chance.random() < 0.03:
        return [chance.choice("UDLR")]
    return (finish(solve(state)) or "U")[:1]


def _options(session, chance):
    name, state = session.rules.name, session.state
    if name in ARCADE:
        return finish(ARCADE[name].hint(state)).moves[:1]
    if name == "tron":
        return [autopilot.choose(state)]
    return {"bytefall": _bytefall, "bytefall-vs": _match, "bloxorz": _bloxorz}[name](state, chance)


def _careless(session, chance):
    """A bad move in whichever game this is, among moves that it refuses."""
    cell = chance.choice("ABCDEF") + chance.choice("123456")
    code = "".join(chance.sample("123456", chance.choice([4, 5])))
    return [chance.choice("AB"), chance.choice("UUDLR"), cell, code]


def play(session, chance, most, *, careless=False):
    """Makes up to `most` moves."""
    options = _careless if careless else _options
    for _ in range(most):
        for move in () if session.over else options(session, chance):
            with suppress(Refused):
                session.play(move)
                break
