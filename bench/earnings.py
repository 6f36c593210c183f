"""What a NORMAL game of CLASSIC earns, beside the original's figure of 14 to 18 KEYS.

A simple bot plays 500 games. The weakest CPU then shows how much of the figure is skill.
"""

from collections.abc import Callable
from functools import partial

from bytefall.career.drop import runs
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import Purse
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.search.bot import SKILLS, SkillName, choose_column
from bytefall.games.drop.search.lookahead import view_of
from bytefall.games.drop.state import Settings, State
from bytefall.kit.calendar import Moment
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish

BITS_PER_KEY = 10


def lowest_board(state: State) -> str:
    """The drop that leaves the lowest board. Layers open into numbers that it cannot foresee."""
    guess = state._replace(reveal_stream=state.drops)

    def clutter(move: str) -> tuple[bool, int]:
        after, _ = step(guess, move)
        return after.status == "lost", sum(len(stack) ** 2 for stack in after.board)

    return min(COLUMN_NAMES[: len(state.board)], key=clutter)


def cpu(level: SkillName, rng: Rng, state: State) -> str:
    return COLUMN_NAMES[finish(choose_column(view_of(state), SKILLS[level], rng))]


def report(name: str, choose: Callable[[State], str], games: int) -> None:
    profile, from_play = Profile(), Purse()
    drops = bits = 0
    for seed in map(str, range(games)):
        state = start(Settings(), seed)
        profile = runs.begin(profile, seed, state.settings)
        while state.status == "playing":
            after, events = step(state, choose(state))
            profile, gained, _ = runs.after_move(profile, seed, state, after, events, Moment(0))
            state, from_play = after, from_play.plus(gained)
        drops += state.drops
        bits += state.decrypted
    from_chains = from_play.keys - bits // BITS_PER_KEY
    totals = (drops, bits, from_play.keys, from_chains, *from_play[1:5])
    print(f"{name:12}{games:6}" + "".join(f"{total / games:10.1f}" for total in totals))


def main() -> None:
    columns = ("drops", "bits", "KEYS", "by chains", "BUGS", "CACHE", "CRYPTO", "ROOTKITS")
    print(f"{'a game':12}{'games':>6}" + "".join(f"{column:>10}" for column in columns))
    report("simple bot", lowest_board, 500)
    report("EASY CPU", partial(cpu, "easy", Rng(0)), 200)
    print("The original gives 14 to 18 KEYS for a game of 90 to 110 bits.")


if __name__ == "__main__":
    main()
