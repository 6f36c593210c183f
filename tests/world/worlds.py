from datetime import UTC, datetime

from bytefall.kit.calendar import Moment
from bytefall.world.simulation import new_world
from bytefall.world.things import TICKS_A_SECOND


def moment(at):
    return Moment(int(datetime.fromisoformat(at).replace(tzinfo=UTC).timestamp() * 1000))


def world_at(at="2026-05-12T12:00", seed="test", **wishes):
    """All four bots come at once and stay, unless `bots` is another number, or empty."""
    return new_world(seed, moment(at), {"bots": "4"} | wishes)


def run(world, seconds, until=None):
    """Ticks for so long, or until the condition holds, which it returns."""
    for _ in range(round(seconds * TICKS_A_SECOND)):
        world.tick(Moment(world.when.moment.epoch_ms + 1000 // TICKS_A_SECOND))
        if until and (found := until()):
            return found
    return None


def counted(world, counter):
    return sum(deed.name == counter for deed in world.deeds)
