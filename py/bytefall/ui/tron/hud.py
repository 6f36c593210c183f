"""The figures over the field: points per move, the way to the win, the speed and the time."""

from bytefall.games.tron.state import POINTS_PER_SPEED, State, game_time_ms, speed
from bytefall.kit.calendar import duration
from bytefall.ui.tron.lettering import lettering, written
from bytefall.ui.widgets.nodes import Node, h


def hud(
    corner: Node,
    title: str,
    state: State,
    decimal: bool,
    ghost: State | None = None,
    medal: tuple[str, int] | None = None,
) -> Node:
    """In a race, the lead over the ghost takes the place of the time.

    In a daily, the next medal's mark takes the place of the win's.
    """
    goal, mark = medal or ("WIN", state.settings.win_score)
    last = (
        _readout("LEAD", f"{state.score - ghost.score:+}", ".lead")
        if ghost
        else _readout("TIME", duration(int(game_time_ms(state))))
    )
    return h(
        "header.hud",
        corner,
        h("h1.hidden", title),
        h(
            "div.readouts",
            _readout("PER MOVE", f"+{state.rate}"),
            _readout(f"TO {goal}", f"{max(0, mark - state.score):,}"),
            _readout("SPEED", str(speed(state))),
            last,
        ),
        _meter(state, decimal, ghost),
    )


def _readout(label: str, value: str, selector: str = "") -> Node:
    return h(f"p.readout{selector}", h("span.label", label), " ", lettering(value))


def _meter(state: State, decimal: bool, ghost: State | None) -> Node:
    """The score as a share of the winning one, notched wherever the game speeds up."""
    goal = state.settings.win_score
    shares = {"--score": state.score, "--ghost": ghost.score if ghost else 0}
    style = {name: f"{min(1, points / goal):.1%}" for name, points in shares.items()}
    return h(
        "div.meter",
        style=style | {"--speed-up": f"{max(0.05, POINTS_PER_SPEED / goal):.1%}"},
        role="progressbar",
        aria_label="Score",
        aria_valuemax=goal,
        aria_valuenow=min(state.score, goal),
        aria_valuetext=f"{written(state.score, decimal)} of {written(goal, decimal)}",
    )
