"""Picks a secret code."""

from bytefall.games.arcade.codebreaker.engine import LOCKS, Settings
from bytefall.games.arcade.common import Level
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work


def deal(level: Level, seed: str) -> Work[Settings]:
    lock = LOCKS[level]
    rng = Rng(stream(seed, f"codebreaker/{level}"))
    if lock.repeats:
        bits = [rng.choice(lock.bits) for _ in range(lock.length)]
    else:
        bits = rng.shuffled(lock.bits)[: lock.length]
    yield
    return Settings(level, "".join(bits))
