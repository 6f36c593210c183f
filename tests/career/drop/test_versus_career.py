import pytest

from bytefall.career.drop import runs, versus
from bytefall.career.drop.achievements import solo
from bytefall.career.drop.achievements.versus import GROUPS
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import Purse
from bytefall.career.drop.records import rank_up, stats
from bytefall.career.drop.unlocks import TOP_XP, access
from bytefall.career.drop.versus_choices import choose, match_settings
from bytefall.games.drop.versus.engine import step
from bytefall.games.drop.versus.options import BOTS, LEVELS, MATCH_TYPES, MatchSettings
from bytefall.games.drop.versus.pacing import forced_drop
from bytefall.games.rules import Refused
from tests.career.drop.player import at
from tests.games.drop.positions import CHAIN, new, with_game, with_side

ROWS = {row.name: row for group in GROUPS.values() for row in group}


class Challenger:
    """A profile and a match, driven together the way the page drives them."""

    def __init__(self, **fields):
        self.profile = Profile(**fields)
        self.now = at("2027-01-09")
        self.begin()

    def begin(self, **settings):
        self.match = new(**settings)
        self.profile = runs.release(self.profile, "test") if self.profile.runs else self.profile
        self.profile = runs.begin(self.profile, "test", self.match.player.game.settings)
        return self

    def board(self, side, rows, bit=7):
        self.match = with_game(self.match, side, rows, bit)
        return self

    def side(self, side, **fields):
        self.match = with_side(self.match, side, **fields)
        return self

    def play(self, *moves):
        for move in moves:
            before, (self.match, events) = self.match, step(self.match, move)
            self.told = before, self.match, events, self.now
            self.profile = versus.after_move(self.profile, *self.told).profile
        return self

    def overflow(self, side):
        size = len(self.match.cpu.game.board)
        self.board(side, f"={'.' * (size - 1)} " * size, 5)
        return self.play("cpu:A" if side == "cpu" else "A")

    def win(self, **settings):
        """By the CPU's overflow, after taking one block and with points on its side."""
        self.begin(**settings).side("player", received=1).side("cpu", score=100)
        return self.overflow("cpu")

    def lose(self):
        return self.begin().overflow("player")

    def chain(self, **rival):
        return self.side("cpu", **rival).board("player", CHAIN).play("C")

    def idle(self, drops):
        for _ in range(drops):
            self.board("player", "").play(forced_drop(self.match))

    def cancel(self, row, column):
        self.side("player", waiting=8).board("player", row).play(column)

    def send(self, blocks):
        self.side("player", charge=blocks).play("cross:player")

    def repeat(self, deed, times):
        for _ in range(times):
            deed()
        return self

    def win_each(self, field, values, **settings):
        for value in values:
            self.win(**{field: value}, **settings)

    def poke(self):
        self.profile = versus.find_developer_options(self.profile, self.now)


def wins(times):
    return lambda you: you.repeat(you.win, times - 1), lambda you: you.win()


def setting(field, near, right, **settings):
    return (
        lambda you: you.win(**{field: near}, **settings),
        lambda you: you.win(**{field: right}, **settings),
    )


def each(field, values, **settings):
    *others, last = values
    return (
        lambda you: you.win_each(field, others * 2, **settings),
        lambda you: you.win(**{field: last}, **settings),
    )


def one_of(field, values, names):
    return {
        name: (
            lambda you, value=value: you.win_each(field, set(values) - {value}),
            lambda you, value=value: you.win(**{field: value}),
        )
        for name, value in zip(names, values, strict=True)
    }


# For each achievement, a near miss and then the deed.
DEEDS = {
    "FIRST BLOOD": (lambda you: you.lose(), lambda you: you.win()),
    "SPARRING PARTNER": wins(10),
    "BOTNET TAKEDOWN": wins(100),
    "UNINTERRUPTED": (
        lambda you: you.repeat(you.win, 4).lose().repeat(you.win, 4),
        lambda you: you.win(),
    ),
    **one_of(
        "level",
        LEVELS,
        ("POCKET CALCULATOR", "WORKSTATION", "MAINFRAME", "SUPERCOMPUTER", "HALTING PROBLEM"),
    ),
    "COUNTERSTRIKE": (
        lambda you: you.cancel(CHAIN, "C"),
        lambda you: you.begin().cancel("2.....1 77.7777", "C"),
    ),
    "DDOS": (lambda you: you.send(11), lambda you: you.send(12)),
    "FLAWLESS": (lambda you: you.win(), lambda you: you.begin().overflow("cpu")),
    "TILTED": (lambda you: you.repeat(you.lose, 4).win().repeat(you.lose, 4), Challenger.lose),
    "AFK": (lambda you: you.idle(9), lambda you: you.idle(1)),
    **one_of("bot", BOTS, ("TURING TEST", "CHARGEBACK", "BUNKER BUSTER", "DEBUGGED")),
    "KILL ALL": each("bot", BOTS),
    "SINGULARITY": each("bot", BOTS, level="insane"),
    "DEVELOPER OPTIONS": (lambda you: you.win(), Challenger.poke),
    **one_of(
        "match_type",
        MATCH_TYPES,
        ("LAST ONE RUNNING", "RACE CONDITION", "MEMORY LEAK", "PULL REQUEST"),
    ),
    "CROSS-PLATFORM": each("match_type", MATCH_TYPES),
    "LONG HAUL": setting("match_type", "CLASSIC", "DEATHMATCH", target=10_000),
    "DEEP POCKETS": setting("pool", 4500, 5000, match_type="TUG OF WAR"),
    "BANKRUPT": (
        lambda you: you.win(match_type="TUG OF WAR"),
        lambda you: you.begin(match_type="TUG OF WAR").chain(score=50),
    ),
    "KNOCKOUT": (
        lambda you: you.win().begin(match_type="TUG OF WAR").chain(score=50),
        lambda you: you.win(match_type="DEATHMATCH"),
    ),
    "BARE METAL": setting("layers", True, False),
    "ARMS RACE": setting("exploits", False, True),
    "ZERO MERCY": (
        lambda you: you.win(match_type="ATTRITION"),
        lambda you: you.begin(match_type="ATTRITION").side("player", score=1990).chain(score=50),
    ),
}


@pytest.mark.parametrize("name", ROWS)
def test_an_achievement_is_earned_by_its_deed_and_not_by_a_near_miss(name):
    you, (near_miss, deed) = Challenger(), DEEDS[name]

    near_miss(you)
    assert name not in you.profile.achievements
    deed(you)
    assert name in you.profile.achievements


def test_bits_count_and_pay_keys_crypto_and_rootkits_but_no_bugs_or_cache():
    you = Challenger()
    for _ in range(10):
        you.begin().board("player", ".43.2..").play("D").board("player", "", 1).play("A")

    purse = you.profile.purse
    assert (you.profile.xp, stats(you.profile)["BITS DECRYPTED"]) == (40, 40)
    assert (purse.bugs, purse.cache, purse.crypto, purse.rootkits) == (0, 0, 10, 5)
    assert purse.keys == 4 + 10 * len(you.profile.achievements)


def test_an_opened_layer_counts_but_earns_no_share_of_a_rootkit():
    profile = Challenger().board("player", "-...... =......", 3).play("A").profile

    assert (profile.counters["layers"], profile.crumbs.rootkits) == (1, 0)


def test_the_cpus_chains_earn_the_player_nothing():
    profile = Challenger().board("cpu", CHAIN).play("cpu:C").profile

    assert (profile.xp, profile.purse, profile.counters) == (0, Purse(), {})


def test_a_match_is_not_a_session():
    you = Challenger().chain().overflow("player")
    session_rows = (*solo.GROUPS["SESSIONS"], *solo.GROUPS["SCORE"])

    assert {row.counter for row in session_rows} & you.profile.counters.keys() <= {"minutes"}
    assert (you.profile.counters["NIBBLE"], stats(you.profile)["VS MATCHES"]) == (1, 1)


def test_only_the_first_win_of_a_day_gives_a_master_key():
    you, held = Challenger(), []
    for day in ("2027-01-09", "2027-01-09", "2027-01-10", "2027-01-09"):
        you.now = at(day)
        held.append(you.lose().win().profile.purse.master_keys)

    assert held == [1, 1, 2, 2]


def test_a_clock_set_far_ahead_and_put_right_withholds_no_master_key():
    you, held = Challenger(), []
    for day in ("2031-01-09", "2027-01-09", "2027-01-10", "2031-01-09"):
        you.now = at(day)
        held.append(you.lose().win().profile.purse.master_keys)

    assert held == [1, 2, 3, 3]


def test_a_win_pays_once_and_goes_into_the_history():
    you = Challenger().begin(bot="GRIFTER", level="easy").chain().overflow("cpu")
    (past,) = you.profile.history

    assert (past.ending, past.opponent, past.score) == ("WON", "GRIFTER // EASY", 98)
    assert (past.earned, you.profile.bests) == (you.profile.purse, {"vs/easy": 98})
    assert versus.after_move(you.profile, *you.told).profile is you.profile


def test_walking_out_is_no_loss_but_ends_a_run_of_wins():
    you = Challenger().win().begin().chain()
    profile = versus.abandon(you.profile, you.match, you.now)

    assert (profile.counters["vs matches"], profile.counters["vs win streak"]) == (1, 0)
    assert (profile.runs, profile.xp, len(profile.history)) == ({}, 4, 1)


@pytest.mark.parametrize(
    ("field", "value", "level"),
    [
        ("exploits", True, 1),
        ("bot", "GRIFTER", 5),
        ("level", "hard", 11),
        ("bot", "BUNKER", 15),
        ("bot", "GLITCH", 28),
        ("level", "insane", 40),
    ],
)
def test_a_choice_opens_at_its_level(field, value, level):
    short, there = Profile(xp=level * 100 - 1), Profile(xp=level * 100)

    with pytest.raises(Refused, match=f"unlocks at Lv {level}$"):
        choose(short, access(short), field, value)
    chosen = choose(there, access(there), field, value)
    assert getattr(match_settings(chosen, access(chosen)), field) == value


def test_rank_up_and_nonsense_fall_back_to_the_defaults():
    choices = {"bot": "GLITCH", "level": "insane", "target": "7", "layers": "?", "pool": "500"}
    profile = rank_up(Profile(xp=TOP_XP, versus=choices), at("2027-01-09"))

    assert match_settings(profile, access(profile)) == MatchSettings(pool=500)
