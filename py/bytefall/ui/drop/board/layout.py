"""The frame of every screen that has a board on it."""

from bytefall.games.drop.state import State
from bytefall.ui.widgets.layout import screen, wordmark
from bytefall.ui.widgets.nodes import Child, Node, h


def game_layout(
    state: State, line: Child, corner: Child, *parts: Child, **attributes: object
) -> Node:
    header = h("header.bar", wordmark(), corner, line)
    size = {"--size": str(len(state.board))}
    return screen("game", h("div.game", header, parts, style=size, **attributes))


def mode_line(*parts: str) -> Node:
    words = " ".join(f"// {part}" for part in parts)
    return h("p.mode-line.fitted", words, style={"--letters": str(len(words))})


def state_title(state: State) -> tuple[str, ...]:
    settings = state.settings
    if state.key:
        return state.mode.label, state.key.name
    graded = settings.mode in ("classic", "puzzle")
    return (state.mode.label, settings.difficulty.upper()) if graded else (state.mode.label,)
