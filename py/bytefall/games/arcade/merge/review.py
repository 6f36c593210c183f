"""The costliest slides of a game: those that risked a jam, and then those that spoilt the board.

The risk is exact. The board's worth is the hints' estimate, so a slide is marked for that only
where the loss is large and something on the board shows it.
"""

from collections.abc import Iterable
from typing import Final, NamedTuple

from bytefall.games.arcade.common import Hint
from bytefall.games.arcade.merge.board import DIRECTIONS, Slide, cell_of, slides
from bytefall.games.arcade.merge.contrasts import Contrast, Fact, contrast, free_squares
from bytefall.games.arcade.merge.engine import State, slide_events
from bytefall.games.arcade.merge.hints import prospect, worth
from bytefall.games.arcade.merge.risk import HORIZON, jam_risk
from bytefall.games.arcade.review import Finding, Picture, Review, Turn, costliest
from bytefall.kit.work import Work

_LEAST_RISK: Final = 0.1
_LEAST_LOSS: Final = 100  # of worth; a free square counts 24
_SECOND_LOOKS: Final = 40  # slides that are searched as a hint is, which takes far longer
_APART: Final = 5  # moves. Nearer than that, two slips are usually the same one.
_ALL_CLEAR: Final = (
    f"No slide ran a needless risk of {_LEAST_RISK:.0%} or more of jamming within {HORIZON} moves, "
    "and none was found that clearly spoilt the board."
)


class Slip(NamedTuple):
    cost: float  # a chance, or else worth
    turn: Turn[State]
    better: str
    contrast: Contrast


def review(turns: Iterable[Turn[State]]) -> Work[Review]:
    risky, suspects = [], []
    for turn in turns:
        yield
        options = slides(turn.state.board)
        if slip := (yield from _needless_risk(turn, options)):
            risky.append(slip)
        elif (loss := _loss_at_a_glance(turn, options)) >= _LEAST_LOSS:
            suspects.append((loss, turn))
    suspects.sort(key=lambda suspect: -suspect[0])
    untidy = []
    for _, turn in suspects[:_SECOND_LOOKS]:
        if slip := (yield from _spoilt_board(turn)):
            untidy.append(slip)
    findings = []
    for slips in (risky, untidy):
        for slip in sorted(slips, key=lambda slip: -slip.cost):
            yield
            findings.append(_finding(slip))
    return Review(costliest(findings, _APART), _ALL_CLEAR)


def _risk(state: State, slid: Slide) -> Work[float]:
    return jam_risk(slid.board, state.pressure, state.moves + 1)


def _needless_risk(turn: Turn[State], options: dict[str, Slide]) -> Work[Slip | None]:
    state, played = turn
    risks = {played: (yield from _risk(state, options[played]))}
    if risks[played] < _LEAST_RISK:
        return None
    for move, slid in options.items():
        if move != played:
            risks[move] = yield from _risk(state, slid)
    better = min(options, key=lambda move: (risks[move], -worth(options[move].board)))
    cost = risks[played] - risks[better]
    if cost < _LEAST_RISK:
        return None
    facts = [_risk_fact(options[move], risks[move]) for move in (played, better)]
    return Slip(cost, turn, better, Contrast("jam risk", *facts))


def _risk_fact(slid: Slide, risk: float) -> Fact:
    room = free_squares(slid.board)
    if risk == 0:
        outlook = "a sure way through the next"
    elif risk > 1 - 1e-9:
        outlook = "a certain jam within"
    else:
        outlook = f"at least a {min(max(risk, 0.01), 0.99):.0%} chance of a jam within"
    return room._replace(words=f"{room.words}, and {outlook} {HORIZON} moves")


def _loss_at_a_glance(turn: Turn[State], options: dict[str, Slide]) -> int:
    worths = {move: worth(slid.board) for move, slid in options.items()}
    return max(worths.values()) - worths[turn.move]


def _spoilt_board(turn: Turn[State]) -> Work[Slip | None]:
    state, played = turn
    options = slides(state.board)
    prospects = {}
    for move, slid in options.items():
        prospects[move] = yield from prospect(slid.board)
    better = max(prospects, key=prospects.__getitem__)
    cost = prospects[better] - prospects[played]
    seen = contrast(options[played].board, options[better].board)
    if cost < _LEAST_LOSS or not seen:
        return None
    if (yield from _risk(state, options[better])) > (yield from _risk(state, options[played])):
        return None
    return Slip(cost, turn, better, seen)


def _finding(slip: Slip) -> Finding:
    _, (state, played), better, (kind, yours, theirs) = slip
    options = slides(state.board)

    def said(move: str, fact: Fact) -> str:
        return f"{DIRECTIONS[move].name.capitalize()} {fact.words}."

    def after(label: str, move: str, fact: Fact) -> Picture:
        slid = options[move]
        hint = Hint(said(move, fact), (), tuple(map(cell_of, fact.squares)))
        events = tuple(slide_events(state.board, DIRECTIONS[move], slid))
        return Picture(label, state._replace(board=slid.board), hint, events=events)

    words = f"You slid {DIRECTIONS[played].name}, which {yours.words}. {said(better, theirs)}"
    pictures = (
        Picture("before", state, Hint(words, ()), played, better),
        after("yours", played, yours),
        after("better", better, theirs),
    )
    return Finding(state.moves, f"move {state.moves + 1:,}", kind, pictures)
