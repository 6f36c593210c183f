"""The achievements. Each is earned when one counter reaches its goal.

A new one is a row here. A new counter is fed through a `Ledger`: `add` for a lifetime total,
`best` for a record, `now_at` for a streak that can fall, and `collect` for one of each of a set.
"""

from typing import Final, Literal, NamedTuple

Counts = Literal["total", "best", "current"]
Kind = Literal["standard", "hidden", "impossible"]


class Achievement(NamedTuple):
    name: str
    task: str
    counter: str
    goal: int
    counts: Counts
    kind: Kind = "standard"


def _total(name: str, task: str, counter: str, goal: int = 1) -> Achievement:
    return Achievement(name, task, counter, goal, "total")


def _best(name: str, task: str, counter: str, goal: int) -> Achievement:
    return Achievement(name, task, counter, goal, "best")


def _secret(name: str, task: str, counter: str) -> Achievement:
    return Achievement(name, task, counter, 1, "total", "hidden")


def _impossible(achievement: Achievement) -> Achievement:
    return achievement._replace(kind="impossible")


GROUPS: Final[dict[str, tuple[Achievement, ...]]] = {
    "SESSIONS": (
        _total("HANDSHAKE", "Play a game to its end.", "games"),
        _total("REGULAR", "Finish 10 games.", "games", 10),
        _total("PERMANENT RESIDENT", "Finish 250 games.", "games", 250),
        _total("THREE SPEEDS", "Finish CLASSIC on each difficulty.", "difficulty:kinds", 3),
        _best("KEEP-ALIVE", "Last for 150 drops.", "game drops", 150),
        _best("SEDIMENT", "Outlast 25 rises in one game.", "game rises", 25),
        _total("UPTIME", "Spend 600 minutes in games.", "minutes", 600),
    ),
    "SCORE": (
        _best("SCRIPT KIDDIE", "Score 1,000 in one game.", "score", 1000),
        _best("OPERATOR", "Score 2,500 in one game.", "score", 2500),
        _best("SUPERUSER", "Score 5,000 in one game.", "score", 5000),
        _best("RING ZERO", "Score 10,000 in one game.", "score", 10_000),
        _best("HARDENED", "Score 3,000 on HARD.", "score:hard", 3000),
        _best("NO TOOLS", "Score 3,000 before any exploit or patch.", "bare score", 3000),
        _best("PAYLOAD", "Score 500 with one drop.", "drop points", 500),
        _total("BIG DATA", "Score 100,000 over all your games.", "points", 100_000),
    ),
    "BITS": (
        _total("PLAINTEXT", "Decrypt a bit.", "bits"),
        _total("KILOBIT", "Decrypt 1,000 bits.", "bits", 1000),
        _total("CORE DUMP", "Decrypt 25,000 bits.", "bits", 25_000),
        _total("STACK TRACE", "Decrypt 500 bits by their column.", "bits down", 500),
        _total("LINE FEED", "Decrypt 500 bits by their row.", "bits across", 500),
        _total("CROSS-REFERENCE", "Decrypt 50 bits both ways at once.", "bits crossed", 50),
        _total("OCTAL", "Decrypt 88 eights.", "eights", 88),
        _best("BATCH JOB", "Decrypt 6 bits in one link.", "link bits", 6),
        _best("JACKPOT", "Decrypt 7 sevens with one drop.", "drop sevens", 7),
        _best("CHARACTER SET", "Decrypt 6 different numbers with one drop.", "drop numbers", 6),
    ),
    "CHAINS": (
        _best("LINKED LIST", "Make a chain of 3.", "chain", 3),
        _best("RECURSION", "Make a chain of 5.", "chain", 5),
        _best("CALL STACK", "Make a chain of 7.", "chain", 7),
        _best("RUNAWAY PROCESS", "Make a chain of 10.", "chain", 10),
        _total("LIGHT SNACK", "Decrypt a NIBBLE.", "NIBBLE"),
        _total("GRAZING", "Decrypt 200 NIBBLES.", "NIBBLE", 200),
        _total("MOUTHFUL", "Decrypt a BYTE on HARD.", "BYTE"),
        _best("MACHINE WORD", "Decrypt 16 bits with one drop.", "drop bits", 16),
        _best("SURGICAL", "Decrypt with 10 drops in a row.", "hot streak", 10),
        _best("UPDRAFT", "Have a rise set off a chain of 4.", "rise chain", 4),
    ),
    "THE BOARD": (
        _total("ONION ROUTER", "Open 100 layers.", "layers", 100),
        _total("ARCHAEOLOGIST", "Open 2,500 layers.", "layers", 2500),
        _best("SHELL SHOCK", "Open 5 layers with one drop.", "drop layers", 5),
        _total("ZERO-DAY", "Empty the board after a layer has risen.", "clean boards"),
        _total("SECOND WIND", "Touch the line, then dig down to 3 rows.", "comebacks"),
        _total("OUT OF BOUNDS", "Drop a bit above the line and survive.", "close calls"),
        _total("FLAT FILE", "Level every column at 4 blocks or more.", "flat boards"),
        _total("DISK FULL", "Fill every cell under the line.", "full boards"),
    ),
    "EXPLOITS": (
        _total("PROOF OF CONCEPT", "Run an exploit.", "exploits"),
        _total("REPEAT OFFENDER", "Run 200 exploits.", "exploits", 200),
        _total("SWISS ARMY", "Run all 14 exploits that can be dropped.", "exploits:kinds", 14),
        _best("BARRAGE", "Run 6 exploits in one game.", "game exploits", 6),
        _total("CHAINED EXPLOITS", "Earn an exploit by dropping one.", "chained exploits"),
        _total("FREE TRIAL", "Arm the DAILY DROP's exploit.", "free exploits"),
        _total("DEMOLITION", "Wipe 500 blocks.", "wiped", 500),
    ),
    "TRICK SHOTS": (
        _best("LOADED DICE", "Decrypt 8 bits with an RNG.", "bits:RNG", 8),
        _best("BIG-ENDIAN", "Start a chain of 3 with a BITFLIP.", "chain:BITFLIP", 3),
        _best("CARRY FLAG", "Bury 4 bits with one BUFFER OVERFLOW.", "buried", 4),
        _best("GIFT HORSE", "Wipe 7 blocks with one TROJAN.", "wiped:TROJAN", 7),
        _best("LATERAL MOVEMENT", "Score 150 with a PIVOT.", "points:PIVOT", 150),
        _best("FAIR TRADE", "Decrypt 4 bits with a SWAP.", "bits:SWAP", 4),
        _best("EARLY BIRD", "Feed a WORM VIRUS 7 blocks.", "wiped:WORM VIRUS", 7),
        _total("STILL WATCHING", "Run a KEYLOGGER while one is running.", "renewed keyloggers"),
        _total("MAN IN THE MIDDLE", "Decrypt with 15 sniffed bits.", "sniffed hits", 15),
        _best("TRAPDOOR", "Lose 7 layers through one BACKDOOR.", "layers wiped:BACKDOOR", 7),
        _best("GROUND ZERO", "Wipe 18 blocks with one blast.", "wiped:LOGIC BOMB", 18),
        _best("STICKY", "Catch 3 bits in one HONEYPOT.", "caught", 3),
        _best(
            "WELL READ", "Open 7 layers with a DICTIONARY ATTACK.", "layers:DICTIONARY ATTACK", 7
        ),
        _best("POT OF GOLD", "Take 7 bits with one RAINBOW TABLE.", "wiped:RAINBOW TABLE", 7),
        _total("UNDEFINED BEHAVIOR", "Arm the BLACK BOX exploit.", "unboxed"),
    ),
    "INFECTIONS": (
        _total("CONTAINED", "Quarantine an infected bit.", "quarantined"),
        _total("HAZMAT", "Quarantine 25 infected bits.", "quarantined", 25),
        _total("RUNNING A FEVER", "Catch an infection.", "infections"),
        _total("PETRI DISH", "Catch all six infections.", "infections:kinds", 6),
        _best("COMPLICATIONS", "Have 3 infections at once.", "infections at once", 3),
        _total("VACCINATED", "Have an ANTIVIRUS stop an infection.", "blocked"),
        _total("CLEAN INSTALL", "Cure an infection with an ANTIVIRUS.", "ended:cured"),
        _total("BED REST", "Outlast 10 infections.", "ended:expired", 10),
        _total("HUSH MONEY", "Pay an infection to go away.", "ended:paid"),
        _total("HOSTAGE EXCHANGE", "Buy 3 locked bits their freedom.", "ransoms", 3),
        _total("POP-UP BLOCKER", "Close 20 pop-ups.", "popups", 20),
        _total("MINED OUT", "Lose 10 resources to CRYPTOJACKERS.", "stolen", 10),
        _total("SIGN BIT", "Take your score below zero.", "negative scores"),
    ),
    "SHOPPING": (
        _total("ADD TO CART", "Buy something in the STORE.", "store buys"),
        _total("COUPON CODE", "Buy 5 things at a discount.", "bargains", 5),
        _total("SURGE PRICING", "Buy on a day of HIGH DEMAND.", "dear buys"),
        _total("BACK ALLEY", "Buy from the BLACK MARKET.", "market buys"),
        _total("THE USUAL", "Buy from the BLACK MARKET 30 times.", "market buys", 30),
        _total("LOCKSMITH", "Pay with a MASTER KEY.", "master keys spent"),
        _total("BURN RATE", "Spend 1,000 KEYS.", "keys spent", 1000),
        _best("KEYRING", "Hold 500 KEYS.", "keys held", 500),
        _best("SATURATED", "Hold 999 of a resource.", "resource held", 999),
        _total("LICENSED", "Buy an exploit to keep.", "kept"),
        _best("SITE LICENSE", "Keep all 12 exploits that have a price.", "kept at once", 12),
    ),
    "PATCHES AND BOXES": (
        _total("HOTFIX", "Use a patch.", "patches"),
        _total("SERVICE PACK", "Use 5 different patches.", "patches:kinds", 5),
        _total("ROLLBACK", "Be saved by a RESTORE POINT.", "restored"),
        _total("UNBOXING", "Open a BLACK BOX.", "boxes"),
        _total("NESTING DOLLS", "Open a box of each size.", "boxes:kinds", 3),
        _total("PRICING ERROR", "Find a tier III exploit in a BLACK BOX I.", "BLACK BOX I:tier 3"),
        _secret("NO REFUNDS", "Find an infection in a BLACK BOX III.", "BLACK BOX III:infected"),
    ),
    "CAREER": (
        _best("DOUBLE DIGITS", "Reach Lv 10.", "level", 10),
        _best("HALF A KILOBYTE", "Reach Lv 40.", "level", 40),
        _best("KILOBYTE", "Reach Lv 80.", "level", 80),
        _best("DECRYPTOR", "RANK UP.", "rank", 1),
        _best("FIVE STARS", "Reach DECRYPTOR 5.", "rank", 5),
        _best("FULLY LOADED", "Take 6 equipped exploits into a game.", "loadout", 6),
        _total("DEAD DROP", "Claim a DAILY DROP.", "daily drops"),
        _best("PICKPOCKET", "Claim the DAILY DROP 5 days in a row.", "claim streak", 5),
        Achievement("CRON JOB", "Come back 7 days in a row.", "login streak", 7, "current"),
        Achievement("DAEMON", "Come back 30 days in a row.", "login streak", 30, "current"),
    ),
    "SECRETS": (
        _secret("RAGE QUIT", "Leave a game with a column at the line.", "rage quits"),
        _secret("NOT FOUND", "Finish on exactly 404.", "finish:404"),
        _secret("ELITE", "Finish on exactly 1,337.", "finish:1337"),
        _secret("ROUND NUMBER", "Finish on a power of two, from 256 up.", "finish:power"),
        _secret("MIRROR SITE", "Finish on 4 digits or more that read both ways.", "finish:mirror"),
        _secret("FAIL FAST", "Be traced within 10 drops.", "finish:fast"),
        _secret("NO-OP", "Decrypt nothing for 12 drops in a row.", "cold streaks"),
        _secret("NIGHTLY BUILD", "Finish a game between 3 and 4 in the morning.", "finish:night"),
    ),
    "DATES": (
        _secret("BAD SECTOR", "Finish a game on a Friday the 13th.", "date:friday 13"),
        _secret("IRRATIONAL", "Finish a game on Pi Day.", "date:03-14"),
        _secret("OFF BY ONE", "Finish a game on a leap day.", "date:02-29"),
        _secret("EPOCH", "Finish a game on ByteFall's birthday, September 23.", "date:09-23"),
        _secret("0x100", "Finish a game on the 256th day of the year.", "date:day 256"),
    ),
    "OUT OF REACH": (
        _impossible(_total("GIGABYTE", "Decrypt 8,000,000,000 bits.", "bits", 8 * 10**9)),
        _impossible(_best("INFINITE LOOP", "Make a chain of 32.", "chain", 32)),
        _impossible(_best("INTEGER OVERFLOW", "Score 2,147,483,648 in a game.", "score", 2**31)),
    ),
}

ACHIEVEMENTS: Final = {row.name: row for group in GROUPS.values() for row in group}


def _by_counter() -> dict[str, list[Achievement]]:
    watchers: dict[str, list[Achievement]] = {}
    for row in ACHIEVEMENTS.values():
        watchers.setdefault(row.counter, []).append(row)
    return watchers


BY_COUNTER: Final = _by_counter()
