"""Playing a game from a test, by a list of moves or by its hints."""

from bytefall.kit.work import finish


def play_moves(rules, settings, moves):
    """The last state, and the events of the last move."""
    state, events = rules.start(settings, ""), ()
    for move in moves.split():
        state, events = rules.step(state, move)
    return state, events


def follow_hints(rules, hint, state):
    for _ in range(1000):
        if state.status != "playing":
            break
        for move in finish(hint(state)).moves:
            state, _ = rules.step(state, move)
    return state
