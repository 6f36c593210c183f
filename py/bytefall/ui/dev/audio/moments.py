"""The moment at which each sound is heard: a move on the real board, or a sketch of a screen."""

from collections.abc import Callable
from functools import partial
from typing import Final, Literal, NamedTuple

from bytefall.games.drop import infections, moves
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.events import Event, Infected
from bytefall.games.drop.names import InfectionName
from bytefall.games.drop.state import Settings, Setup, State
from bytefall.games.drop.turn import Turn

Outcome = tuple[State, tuple[Event, ...]]


class Move(NamedTuple):
    caption: str
    before: State
    act: Callable[[State], Outcome]


class Sketch(NamedTuple):
    caption: str
    motion: Literal["press", "refuse", "type", "fill", "shake"]
    words: str


def board(rows: str, bit: int = 7) -> State:
    return start(Settings(mode="tutorial", setup=Setup(tuple(rows.split()), bits=(bit,))), "dev")


def infect(state: State, name: InfectionName, look: int) -> Outcome:
    """As the rules would, but for the look, which they pick at random."""
    turn = Turn(state)
    infections.strike(turn, name)
    after, events = turn.finish()
    running = [each._replace(look=look) if each.name == name else each for each in after.infections]
    popups = [each if each in state.popups else each._replace(look=look) for each in after.popups]
    return after._replace(infections=tuple(running), popups=tuple(popups)), tuple(
        Infected(name, look) if isinstance(event, Infected) else event for event in events
    )


def _playing(move: str) -> Callable[[State], Outcome]:
    return lambda state: step(state, move)


QUIET: Final = board("..6.... .=54.6. 6==5-=4")
_CHAIN: Final = board("...5... ..23... .6==.5.", 2)
_LAST_PAIR: Final = start(Settings(mode="puzzle", setup=Setup(("...2...",), bits=(2,))), "dev")
_TOWER: Final = board("...=... " * 5 + "..6=... .6==-5.", 7)

MOMENTS: Final[dict[str, Move | Sketch]] = {
    "tick": Sketch("Any button is pressed.", "press", "SETTINGS"),
    "step": Move("A bit falls, a tick to each row.", QUIET, _playing("E")),
    "land": Move("A bit lands.", QUIET, _playing("D")),
    "clear": Move("Bits decrypt, higher at each link.", _CHAIN, _playing("B")),
    "crack": Move("A layer cracks.", board("..==.6.", 1), _playing("C")),
    "reward": Move("The meter fills.", _CHAIN._replace(meter=4), _playing("B")),
    "warn": Move("A row is about to rise.", QUIET._replace(drops_to_rise=1), _playing("A")),
    "rise": Move("A row of layers rises.", QUIET._replace(drops_to_rise=1), _playing("A")),
    "win": Move("A puzzle is solved.", _LAST_PAIR, _playing("E")),
    "lose": Move("A column crosses the line.", _TOWER, _playing("D")),
    "arm": Move("An exploit is armed.", QUIET._replace(earned="TROJAN"), _playing(moves.ARM)),
    "zap": Move("An exploit runs.", QUIET._replace(armed="BITFLIP"), _playing("D")),
    "blast": Move("A LOGIC BOMB goes off.", board("..6x... .=54.6. 6==5-=4"), _playing("A")),
    "infect": Move("An infection strikes.", QUIET, partial(infect, name="ADWARE", look=0)),
    "refuse": Sketch("Something cannot be done.", "refuse", "NOT ENOUGH"),
    "buy": Sketch("Something is bought.", "press", "BUY"),
    "reel": Sketch("A BLACK BOX spins.", "shake", "BLACK BOX"),
    "tally": Sketch("A game's XP is counted.", "type", "+120 XP"),
    "fill": Sketch("The level bar fills.", "fill", "LV 12"),
    "voice": Sketch("BOT speaks in the tutorial.", "type", "Hi. I'm BOT."),
    "dial-up": Sketch("A modem connects.", "type", "CONNECTING..."),
    "terminal-key": Sketch("A key on STORY's terminal.", "type", "> ls"),
    "terminal-knock": Sketch("Its space bar.", "type", "> cat file"),
    "terminal-enter": Sketch("Its ENTER key.", "press", "ENTER"),
    "typebar": Sketch("The typewriter strikes.", "type", "Dear reader,"),
    "carriage": Sketch("Its carriage returns.", "fill", "NEW LINE"),
    "bell": Sketch("Its bell ends a page.", "shake", "THE END"),
    "chime": Sketch("A message arrives.", "shake", "1 NEW"),
    "sent": Sketch("A reply is sent.", "press", "SEND"),
    "ring": Sketch("The phone rings.", "shake", "CALLING"),
    "murmur": Sketch("A caller speaks.", "type", "Are you there?"),
    "hang-up": Sketch("The line goes dead.", "refuse", "NO CARRIER"),
}
