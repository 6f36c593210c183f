"""The names of everything that can be earned, bought or caught. A name is also its id."""

from typing import Literal

ExploitName = Literal[
    "RNG",
    "BITFLIP",
    "BUFFER OVERFLOW",
    "TROJAN",
    "PIVOT",
    "SWAP",
    "WORM VIRUS",
    "KEYLOGGER",
    "PACKET SNIFFER",
    "BACKDOOR",
    "LOGIC BOMB",
    "HONEYPOT",
    "DICTIONARY ATTACK",
    "RAINBOW TABLE",
    "BLACK BOX",
]
BoxName = Literal["BLACK BOX I", "BLACK BOX II", "BLACK BOX III"]
PatchName = Literal[
    "HEAD START",
    "FIREWALL DELAY",
    "LOOKAHEAD",
    "OVERTIME",
    "ANTIVIRUS",
    "RESTORE POINT",
    "HINT",
    "UNDO",
]
InfectionName = Literal["ADWARE", "SPYWARE", "RANSOMWARE", "MALWARE", "CRYPTOJACKER", "SCAREWARE"]
ItemName = ExploitName | BoxName | PatchName
