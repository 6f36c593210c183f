"""Every visitor."""

from functools import partial
from typing import Final

from bytefall.world.visitors import flocks, halloween, holiday, monsters, scares, viruses, zombies
from bytefall.world.visitors.rows import Visitor
from bytefall.world.visitors.sprites.viruses import BUG, PHAGE

_OCTOBER: Final = ("HALLOWEEN",)
_NOVEMBER: Final = ("NOVEMBER",)
_SCARE: Final = 0.6

VISITORS: Final = {
    row.name: row
    for row in (
        *(Visitor(name, _OCTOBER, monsters.visit) for name in monsters.MONSTERS),
        Visitor("BATS", _OCTOBER, partial(flocks.fly_over, flocks.BATS)),
        Visitor("CROW", _OCTOBER + _NOVEMBER, flocks.crows),
        Visitor("SPIDER", _OCTOBER, halloween.spider),
        Visitor("GREMLIN", _OCTOBER, halloween.gremlin),
        Visitor("HEADLESS HORSEMAN", _OCTOBER, halloween.horseman),
        Visitor("ZOMBIE HORDE", _OCTOBER, zombies.horde),
        Visitor("WEREWOLF", _OCTOBER, scares.werewolf, _SCARE),
        Visitor("LIGHTS OUT", _OCTOBER, scares.lights_out, _SCARE),
        Visitor("HAND", _OCTOBER, scares.hand, _SCARE),
        Visitor("POSSESSED", _OCTOBER, scares.possession, _SCARE),
        Visitor("TURKEY", _NOVEMBER, holiday.turkey, 2),
        *(Visitor(row.name, _NOVEMBER, partial(flocks.fly_over, row)) for row in flocks.MIGRANTS),
        Visitor("PENGUIN", ("WINTER",), holiday.penguin),
        Visitor("REINDEER", ("CHRISTMAS",), holiday.reindeer),
        Visitor("DREIDEL", ("HANUKKAH",), holiday.dreidel),
        Visitor("PHAGE", (), partial(viruses.virus, PHAGE, 18)),
        Visitor("BUG", (), partial(viruses.virus, BUG, 48)),
        Visitor("TROJAN", (), viruses.trojan),
    )
}
VIRUSES: Final = tuple(row for row in VISITORS.values() if not row.seasons)
