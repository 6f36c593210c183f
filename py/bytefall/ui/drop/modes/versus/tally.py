"""The fight's figures on screen. They follow the two animations, which may be behind the rules.

The boards play at their own pace, so events arrive out of order. Each is therefore applied as a
change, since changes add up to the same in any order.
"""

from collections import Counter

from bytefall.games.drop.versus.events import (
    BatchArrived,
    Cancelled,
    ChargeCrossed,
    Charged,
    MatchEvent,
    MatchWon,
    ScoreMoved,
)
from bytefall.games.drop.versus.state import RIVAL, SIDES, Match, SideName


class Tally:
    def __init__(self, match: Match) -> None:
        self._scores = Counter({name: match.side(name).score for name in SIDES})
        self._charges = Counter({name: match.side(name).charge for name in SIDES})
        self._waiting = Counter({name: match.side(name).waiting for name in SIDES})
        self.decided = match.status != "playing"

    def score(self, side: SideName) -> int:
        return max(0, self._scores[side])

    def waiting_on(self, side: SideName) -> int:
        return max(0, self._waiting[side])

    def charging_at(self, side: SideName) -> int:
        return max(0, self._charges[RIVAL[side]])

    def hear(self, news: MatchEvent) -> None:
        side, rival = news.side, RIVAL[news.side]
        match news.event:
            case Cancelled(waiting, charging):
                self._waiting[side] -= waiting
                self._charges[rival] -= charging
            case Charged(blocks):
                self._charges[side] += blocks
            case ChargeCrossed(blocks, lost):
                self._charges[side] -= blocks + lost
                self._waiting[rival] += blocks
            case BatchArrived(blocks):
                self._waiting[side] -= blocks
            case ScoreMoved(change):
                self._scores[side] += change
            case MatchWon():
                self.decided = True
