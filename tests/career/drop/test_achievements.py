import pytest

from bytefall.career.drop import days, records, runs, store
from bytefall.career.drop.achievements import ACHIEVEMENTS, GROUPS, solo
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import Purse
from bytefall.career.drop.unlocks import access
from bytefall.games.drop import events as happened
from bytefall.games.drop.board import Match
from bytefall.games.drop.difficulty import BYTE
from bytefall.games.drop.exploits import EXPLOITS, PLAYABLE
from tests.career.drop.player import RICH, Player, at


def link(number, *bits):
    return happened.Decrypted(number, tuple(Match((0, 0), bit, None, True) for bit in bits), 0)


def drop_with(player, *events, **fields):
    state = player.state
    return player.tell(state._replace(steps=state.steps + 1, drops=9, **fields), events)


def run(name, rows, move="D"):
    return lambda p, _: p.set(rows, armed=name).play(move)


def drop(rows, bit, move="D", **fields):
    return lambda p, _: p.set(rows, bit, **fields).play(move)


def feed(*events):
    return lambda p, _: p.feed(*events)


def score(p, goal):
    p.set("", 1, score=goal - 11, peak=goal - 11).play("A")


def repeat(rows, bit, **fields):
    return lambda p, goal: [p.set(rows, bit, **fields).play("D") for _ in range(goal)]


def shop(day="2027-01-09", **options):
    def buy(p, _):
        p.has(purse=RICH, xp=100)
        p.profile = store.buy(p.profile, access(p.profile), "RNG", at(day), **options)

    return buy


def shop_every_day(p, goal):
    for day in range(1, 29):
        shop(f"2027-04-{day:02}")(p, goal)


def keep(p, goal):
    for name in list(EXPLOITS)[3 : 3 + goal]:
        p.has(purse=RICH, xp=5000)
        p.profile = store.buy_to_keep(p.profile, access(p.profile), name, p.now)


def daily(action):
    def each_day(p, goal):
        for day in range(goal):
            p.profile = action(p.profile, at(f"2027-01-{day + 1:02}"))

    return each_day


def rank_up(p, goal):
    for _ in range(goal):
        p.profile = records.rank_up(p.profile._replace(xp=8000), p.now)


def buy_in_game(p, item):
    p.has(purse=RICH).slot("offer", item, 0).play(runs.buy_move(p.profile, p.state, 0, p.now))


def pay_off(p, name, creditor):
    p.has(purse=RICH).set("5......").catch(name)
    while p.state.infections:
        p.play(runs.pay_move(p.profile, p.state, creditor))


def quit_at_the_line(p, _):
    p.profile = runs.abandon(p.profile, p.seed, p.set("=...... " * 7).state, p.now)


def finish(points=0, day="2027-01-09", hour=12):
    return lambda p, _: p.lose(points, at(day, hour))


SEVENS = drop("777.777", 7)
LONE_ONE = drop("", 1)
WALL = "======= "

# For each counter, play that moves it. A lifetime total starts one short of its goal.
PLAY = {
    **dict.fromkeys(["games", "difficulty:kinds", "finish:fast"], finish()),
    **dict.fromkeys(["score", "bare score"], score),
    **dict.fromkeys(["points", "bits", "bits crossed"], LONE_ONE),
    **dict.fromkeys(["bits across", "link bits", "drop sevens", "NIBBLE"], SEVENS),
    **dict.fromkeys(["layers", "drop layers"], drop("777.777 -------", 7)),
    **dict.fromkeys(["exploits", "exploits:kinds", "wiped"], run("BACKDOOR", WALL)),
    **dict.fromkeys(["store buys", "bargains", "keys spent"], shop()),
    **dict.fromkeys(["kept", "kept at once"], keep),
    **dict.fromkeys(["daily drops", "claim streak"], daily(days.claim_daily_drop)),
    **dict.fromkeys(["infections", "infections:kinds"], feed(happened.Infected("ADWARE", 0))),
    **dict.fromkeys(
        ["market buys", "patches", "patches:kinds"], lambda p, _: buy_in_game(p, "LOOKAHEAD")
    ),
    **dict.fromkeys(
        ["boxes", "boxes:kinds"], lambda p, _: p.slot("held", "BLACK BOX I").play("use:1")
    ),
    "game drops": lambda p, goal: p.set(drops=goal - 1).play("A"),
    "game rises": repeat("", 5, drops_to_rise=1),
    "minutes": lambda p, goal: p.has(counters={"ms": (goal - 1) * 60_000}).lose(),
    "score:hard": lambda p, goal: score(p.begin(difficulty="hard"), goal),
    "drop points": lambda p, goal: drop_with(p, link(1, 1), score=goal),
    "bits down": drop("..===..", 2),
    "eights": lambda p, _: p.begin(difficulty="hard").set("=======.", 8).play("H"),
    "drop numbers": lambda p, _: drop_with(p, link(1, 1, 2, 3), link(2, 4, 5, 6)),
    "chain": lambda p, goal: p.feed(*(link(number + 1, 1) for number in range(goal))),
    "BYTE": feed(happened.BonusPaid(BYTE, 1, 256)),
    "drop bits": lambda p, goal: drop_with(p, link(1, *[7] * goal)),
    "hot streak": repeat("", 1, drops_to_rise=8),
    "cold streaks": lambda p, _: repeat("", 5, drops_to_rise=8)(p, 12),
    "rise chain": lambda p, goal: drop_with(p, happened.RowRose(), link(goal, 1)),
    "clean boards": lambda p, _: run("BACKDOOR", WALL)(p.set("", 5, drops_to_rise=1).play("A"), 1),
    "comebacks": lambda p, _: p.set("=...... " * 6, 5).play("A").set(armed="WORM VIRUS").play("A"),
    "close calls": drop("=...... " * 7, 1, "A"),
    "flat boards": drop("======. " + WALL * 3, 5, "G"),
    "full boards": drop("======. " + WALL * 6, 5, "G"),
    "game exploits": repeat("", 1, armed="RNG"),
    "chained exploits": lambda p, _: run("BUFFER OVERFLOW", "3===...")(
        p.begin(loadout=("RNG",)).set(meter=4), 1
    ),
    "free exploits": lambda p, _: p.begin(free_exploit="RNG").play("arm"),
    "bits:RNG": lambda p, goal: drop_with(p.set(armed="RNG"), link(1, *[7] * goal)),
    "chain:BITFLIP": lambda p, _: drop_with(p.set(armed="BITFLIP"), link(3, 1), last_chain=3),
    "buried": run("BUFFER OVERFLOW", "7777..."),
    "wiped:TROJAN": run("TROJAN", "..=.=.. ..=.=.. ..===.."),
    "points:PIVOT": lambda p, goal: drop_with(p.set(armed="PIVOT"), link(1, 1), score=goal),
    "bits:SWAP": lambda p, goal: drop_with(p.set(armed="SWAP"), link(1, *[4] * goal)),
    "wiped:WORM VIRUS": run("WORM VIRUS", "...=... " * 7),
    "renewed keyloggers": drop("", 5, armed="KEYLOGGER", keylogger=3),
    "sniffed hits": lambda p, _: p.set("", 2, sniffs=1).play("down", "A"),
    "layers wiped:BACKDOOR": run("BACKDOOR", WALL),
    "wiped:LOGIC BOMB": drop(WALL * 2 + "===x=== " + WALL * 2, 5, "A"),
    "caught": feed(happened.TrapSprung((0, 0), ((1, 1), (2, 1), (2, 2)))),
    "layers:DICTIONARY ATTACK": run("DICTIONARY ATTACK", "-------"),
    "wiped:RAINBOW TABLE": run("RAINBOW TABLE", "6666666"),
    "unboxed": lambda p, _: p.set(earned="BLACK BOX").play("arm"),
    "quarantined": drop("", 5, tainted=True, infected_at=0),
    "infections at once": lambda p, _: p.catch("ADWARE", "MALWARE", "SPYWARE").feed(),
    "blocked": feed(happened.InfectionBlocked("ADWARE")),
    "ended:cured": lambda p, _: buy_in_game(p.catch("MALWARE"), "ANTIVIRUS"),
    "ended:expired": lambda p, _: p.catch("MALWARE").play("A", "B", "C"),
    "ended:paid": lambda p, _: pay_off(p, "ADWARE", "ADWARE"),
    "ransoms": lambda p, _: pay_off(p, "RANSOMWARE", (0, 0)),
    "popups": lambda p, _: p.catch("SCAREWARE").play("close:0"),
    "stolen": lambda p, _: SEVENS(p.catch("CRYPTOJACKER"), 1),
    "negative scores": drop("", 1, tainted=True, infected_at=0),
    "dear buys": shop_every_day,
    "master keys spent": shop(master_key=True),
    "keys held": lambda p, goal: SEVENS(p.has(purse=Purse(goal - 1)), 1),
    "resource held": lambda p, goal: SEVENS(p.has(purse=Purse(cache=goal - 1)), 1),
    "restored": lambda p, _: p.begin(patches=("RESTORE POINT",)).lose(),
    "BLACK BOX I:tier 3": feed(happened.BoxOpened(1, "BLACK BOX I", "HONEYPOT")),
    "BLACK BOX III:infected": feed(happened.BoxOpened(1, "BLACK BOX III", None)),
    "level": lambda p, goal: LONE_ONE(p.has(xp=100 * goal - 1), 1),
    "rank": rank_up,
    "loadout": lambda p, goal: p.begin(loadout=PLAYABLE[:goal]).play("A"),
    "login streak": daily(days.visit),
    "rage quits": quit_at_the_line,
    "finish:404": finish(404),
    "finish:1337": finish(1337),
    "finish:power": finish(2048),
    "finish:mirror": finish(2332),
    "finish:night": finish(hour=3),
    "date:friday 13": finish(day="2027-08-13"),
    "date:03-14": finish(day="2027-03-14"),
    "date:02-29": finish(day="2028-02-29"),
    "date:09-23": finish(day="2027-09-23"),
    "date:day 256": finish(day="2028-09-12"),
}


SOLO = {row.name: row for group in solo.GROUPS.values() for row in group}


@pytest.mark.parametrize("row", SOLO.values(), ids=SOLO)
def test_an_achievement_is_earned_by_its_deed_and_not_before(row):
    player = Player(Profile(counters={row.counter: row.goal - 1} if row.counts == "total" else {}))
    player.begin("warmup").set("", 5).play("G").begin()
    assert row.name not in player.profile.achievements

    PLAY[row.counter](player, row.goal)

    assert row.name in player.profile.achievements
    assert records.progress(player.profile, row).value == row.goal


def test_an_ordinary_ending_earns_no_secret():
    earned = Player().set(drops=30).lose(405).profile.achievements

    assert not [name for name in earned if ACHIEVEMENTS[name].kind == "hidden"]


def test_an_achievement_pays_ten_keys_once():
    player = Player().set("", 1).play("A").set("", 1).play("A")

    assert (list(player.profile.achievements), player.profile.purse.keys) == (["PLAINTEXT"], 10)


def test_the_catalog_lists_each_row_once(bytefall):
    code, lines, _ = bytefall("export", "catalog")
    kinds = [line["kind"] for line in lines]

    assert code == 0
    assert [kinds.count(kind) for kind in ("exploit", "patch", "infection")] == [15, 8, 6]
    listed = [line["name"] for line in lines if line["kind"] == "achievement"]
    names = [row.name for group in GROUPS.values() for row in group]
    assert sorted(name for name in listed if name in names) == sorted(names)
