"""The achievements of VS."""

from typing import Final

from bytefall.career.drop.achievements.rows import Achievement, Groups, best, secret, total

GROUPS: Final[Groups] = {
    "VS CPU": (
        total("FIRST BLOOD", "Win a VS match.", "vs wins"),
        total("SPARRING PARTNER", "Win 10 matches.", "vs wins", 10),
        total("BOTNET TAKEDOWN", "Win 100 matches.", "vs wins", 100),
        Achievement("UNINTERRUPTED", "Win 5 matches in a row.", "vs win streak", 5, "current"),
        total("POCKET CALCULATOR", "Beat the EASY CPU.", "vs level:easy"),
        total("WORKSTATION", "Beat the NORMAL CPU.", "vs level:normal"),
        total("MAINFRAME", "Beat the HARD CPU.", "vs level:hard"),
        total("SUPERCOMPUTER", "Beat the INSANE CPU.", "vs level:insane"),
        total("HALTING PROBLEM", "Beat the ORACLE CPU.", "vs level:oracle"),
        best("COUNTERSTRIKE", "Cancel 5 blocks with one drop.", "vs cancelled", 5),
        best("DDOS", "Send 12 blocks in one attack.", "vs attack", 12),
        total("FLAWLESS", "Win before one block has landed on you.", "vs flawless"),
        secret("TILTED", "Lose 5 matches in a row.", "vs tilted"),
        secret("AFK", "Leave 10 drops of one match to the timer.", "vs afk"),
    ),
    "VS BOTS": (
        total("TURING TEST", "Beat BOT.", "vs bot:BOT"),
        total("CHARGEBACK", "Beat GRIFTER.", "vs bot:GRIFTER"),
        total("BUNKER BUSTER", "Beat BUNKER.", "vs bot:BUNKER"),
        total("DEBUGGED", "Beat GLITCH.", "vs bot:GLITCH"),
        total("KILL ALL", "Beat all four bots.", "vs bot:kinds", 4),
        total("SINGULARITY", "Beat all four bots on INSANE.", "vs insane bot:kinds", 4),
        secret("DEVELOPER OPTIONS", "Tap the CPU seven times in a row.", "vs developer"),
    ),
    "VS MODES AND SETTINGS": (
        total("LAST ONE RUNNING", "Win a CLASSIC match.", "vs type:CLASSIC"),
        total("RACE CONDITION", "Win a DEATHMATCH.", "vs type:DEATHMATCH"),
        total("MEMORY LEAK", "Win a match of ATTRITION.", "vs type:ATTRITION"),
        total("PULL REQUEST", "Win a TUG OF WAR.", "vs type:TUG OF WAR"),
        total("CROSS-PLATFORM", "Win a match of each type.", "vs type:kinds", 4),
        total("LONG HAUL", "Win with the target set to 10,000.", "vs top target"),
        total("DEEP POCKETS", "Win a TUG OF WAR with pools of 5,000.", "vs top pool"),
        total("BANKRUPT", "Take the CPU's last point in a TUG OF WAR.", "vs ending:bankrupt"),
        total("KNOCKOUT", "Overflow the CPU in a match for points.", "vs knockouts"),
        total("BARE METAL", "Win with LAYERS off.", "vs without layers"),
        total("ARMS RACE", "Win with EXPLOITS on.", "vs with exploits"),
        total("ZERO MERCY", "Win at ATTRITION with the CPU on 0.", "vs shutouts"),
    ),
}
