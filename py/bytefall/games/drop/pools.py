"""What each version of the rules draws from at random, by name and in order.

A draw depends on the length and the order of its pool, so a released version's pools never change.
A new exploit, box, infection, patch or story file comes into play with a new row of `POOLS`.
"""

from typing import Final, NamedTuple

from bytefall.games.drop.names import BoxName, ExploitName, InfectionName, ItemName, PatchName


class Pools(NamedTuple):
    tiers: tuple[tuple[ExploitName, ...], ...]  # what a box holds; BLACK BOX itself is in none
    boxes: tuple[BoxName, ...]
    infections: tuple[InfectionName, ...]
    patches: tuple[PatchName, ...]  # what a patch slot offers, where it fits the mode
    cpu_exploits: tuple[ExploitName, ...]
    story_files: int

    @property
    def exploits(self) -> tuple[ExploitName, ...]:
        return tuple(name for tier in self.tiers for name in tier)

    def has(self, item: ItemName) -> bool:
        return item in (*self.exploits, "BLACK BOX", *self.boxes, *self.patches)


POOLS: Final = {
    1: Pools(
        tiers=(
            ("RNG", "BITFLIP", "BUFFER OVERFLOW", "TROJAN", "PIVOT"),
            ("SWAP", "WORM VIRUS", "KEYLOGGER", "PACKET SNIFFER", "BACKDOOR"),
            ("LOGIC BOMB", "HONEYPOT", "DICTIONARY ATTACK", "RAINBOW TABLE"),
        ),
        boxes=("BLACK BOX I", "BLACK BOX II", "BLACK BOX III"),
        infections=("ADWARE", "SPYWARE", "RANSOMWARE", "MALWARE", "CRYPTOJACKER", "SCAREWARE"),
        patches=(
            "HEAD START",
            "LOOKAHEAD",
            "ANTIVIRUS",
            "RESTORE POINT",
            "FIREWALL DELAY",
            "OVERTIME",
        ),
        cpu_exploits=("WORM VIRUS", "DICTIONARY ATTACK"),
        story_files=54,
    ),
}
LATEST: Final = max(POOLS)
