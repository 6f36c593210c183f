"""What a NORMAL game of CLASSIC earns, over 500 games by a bot that looks one drop ahead."""

from time import process_time

from bytefall.career.drop import runs
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import Purse
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.state import Settings, State
from bytefall.kit.calendar import Moment

GAMES = 500


def choose(state: State) -> str:
    """The drop that leaves the lowest board. Layers open into numbers that it cannot foresee."""
    guess = state._replace(reveal_stream=state.drops)

    def clutter(move: str) -> tuple[bool, int]:
        after, _ = step(guess, move)
        return after.status == "lost", sum(len(stack) ** 2 for stack in after.board)

    return min(COLUMN_NAMES[: len(state.board)], key=clutter)


def main() -> None:
    profile, from_play = Profile(), Purse()
    drops = bits = 0
    engine_seconds = career_seconds = 0.0
    for seed in map(str, range(GAMES)):
        state = start(Settings(), seed)
        profile = runs.begin(profile, seed, state.settings)
        while state.status == "playing":
            move = choose(state)
            started = process_time()
            after, events = step(state, move)
            stepped = process_time()
            profile, gained, _ = runs.after_move(profile, seed, state, after, events, Moment(0))
            engine_seconds += stepped - started
            career_seconds += process_time() - stepped
            state, from_play = after, from_play.plus(gained)
        drops += state.drops
        bits += state.decrypted

    print(f"{GAMES} games: {drops / GAMES:.1f} drops and {bits / GAMES:.1f} bits each")
    for name, amount in zip(Purse._fields[:5], from_play, strict=False):
        print(f"{name:9}{amount / GAMES:5.1f} a game from play")
    print("The original gives 14 to 18 KEYS for a game of 90 to 110 bits.")
    print(f"A drop takes {engine_seconds / drops * 1e6:.0f} µs in the engine", end=" ")
    print(f"and {career_seconds / drops * 1e6:.0f} µs in the career.")


if __name__ == "__main__":
    main()
