import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bytefall.career.drop import days, loadout, prices, records, runs, store
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import RESOURCE_CAP, Purse
from bytefall.career.drop.unlocks import access, slot_levels
from bytefall.games.drop.board import find_matches
from bytefall.games.drop.engine import RULES
from bytefall.games.drop.events import Restored
from bytefall.games.drop.exploits import PLAYABLE
from bytefall.games.drop.state import Settings
from bytefall.games.rules import Refused
from bytefall.kit.calendar import DAY_MS, Moment
from bytefall.kit.plain import from_plain
from bytefall.kit.rng import Rng
from bytefall.play.session import Session
from tests.career.drop.player import RICH, Player, any_move, at


def stored(value):
    return from_plain(type(value), json.loads(json.dumps(value)), "value", positional=True)


@pytest.mark.parametrize("seed", range(40))
def test_any_game_keeps_its_balances_and_resumes_and_replays_exactly(seed):
    rng = Rng(seed)
    purse = rng.choice([RICH, Purse(30, 8, 8, 8, 1), Purse(200, *[RESOURCE_CAP] * 5)])
    profile = Profile(purse=purse, loadout=PLAYABLE[seed % 8 :][:6])
    difficulty = rng.choice(["easy", "normal", "hard"])
    settings = loadout.settings_for(
        profile, access(profile, unlock_all=True), "classic", difficulty
    )
    player = Player(profile).begin(str(seed), **settings._asdict())
    session = Session.new(RULES, settings, str(seed))
    while not session.over:
        try:
            move = any_move(player, rng)
            session.play(move)
        except Refused:
            continue
        player.play(move)
        assert min(player.profile.purse) >= 0
        assert max(player.profile.purse[1:]) <= RESOURCE_CAP
        if len(move) == 1 and not player.saw(Restored):
            assert not find_matches(player.state.board)
        if player.state.steps % 25 == 0:
            session = Session.resume(RULES, session.saved())
            assert stored(player.profile) == player.profile

    assert Session.replay(RULES, session.record).state == session.state == player.state
    assert stored(player.profile).result.game.score == player.state.score


def test_a_move_told_twice_pays_once_and_practice_pays_nothing():
    player = Player().set("777.777", 7)
    before = player.state
    player.play("D")

    for seed in (player.seed, "practice"):
        again = runs.after_move(
            player.profile, seed, before, player.state, player.events, at("2027-01-09")
        )
        assert again.profile == player.profile


def test_two_buys_cannot_spend_the_same_keys():
    player = Player(Profile(purse=Purse(5, crypto=3))).slot("offer", "BLACK BOX I")
    move = runs.buy_move(player.profile, player.state, 1, player.now)

    with pytest.raises(Refused, match="not enough"):
        player.has(purse=Purse()).play(move)


@pytest.mark.parametrize(
    ("mode", "rank", "cache"),
    [("classic", 0, 14), ("zen", 0, 7), ("classic", 10, 21), ("puzzle", 0, 0)],
)
def test_fractions_carry_over_by_mode_and_rank(mode, rank, cache):
    player = Player(Profile(rank=rank)).set(settings=Settings(mode=mode))
    for _ in range(10):
        player.set("6...... 777.777", 7, drops_to_rise=8).play("D")

    assert (player.profile.purse.cache, player.profile.xp) == (cache, 70 + 35 * rank // 10)


def test_a_level_is_held_for_the_result_and_its_exploit_equips_itself():
    player = Player(Profile(xp=99)).set("", 1).play("A")
    assert (runs.shown_xp(player.profile), player.profile.unshown) == (99, ())

    result = player.lose().profile.result

    assert {"LV 1", "RNG", "LOADOUT SLOT 1"} <= {notice.title for notice in result.run.notices}
    assert player.profile.loadout == ("RNG",)


def test_starters_are_paid_for_when_they_are_used():
    stock = {"HEAD START": 1, "RESTORE POINT": 1, "RNG": 2}
    player = Player(
        Profile(stock=stock),
        patches=("HEAD START", "RESTORE POINT"),
        side_slots=2,
        brought=("RNG", "RNG"),
    )

    assert player.play("use:1").profile.stock == {**stock, "RNG": 1}
    assert player.play("A").profile.stock == {"RESTORE POINT": 1, "RNG": 1}
    assert player.lose().profile.stock == {"RNG": 1}


def test_taps_bring_one_then_two_then_none():
    profile, seen = Profile(xp=900, stock={"RNG": 3}), []
    for _ in range(3):
        profile = loadout.toggle_brought(profile, access(profile), "RNG")
        seen.append(len(profile.bringing))

    assert seen == [1, 2, 0]


def test_a_third_patch_replaces_the_first():
    profile = Profile(stock={"HEAD START": 1, "LOOKAHEAD": 1, "ANTIVIRUS": 1})
    for name in profile.stock:
        profile = loadout.toggle_patch(profile, "zen", name)

    assert loadout.patches_on(profile, "zen") == ("LOOKAHEAD", "ANTIVIRUS")


def test_rank_up_relocks_everything_but_a_slot():
    profile = Profile(xp=8000, purse=RICH)
    profile = store.buy_to_keep(profile, access(profile), "TROJAN", at("2027-01-09"))
    assert (profile.loadout, profile.purse.bugs) == (("TROJAN",), RICH.bugs - 28)

    profile = records.rank_up(profile, at("2027-01-09"))

    assert (profile.xp, profile.kept, slot_levels(profile.rank)) == (0, (), (0, 1, 6, 14, 24, 36))
    assert loadout.settings_for(profile, access(profile), "classic", "hard").difficulty == "normal"


@pytest.mark.parametrize(
    ("day", "rank", "keys"),
    [
        ("2026-11-27", 0, 26),
        ("2026-11-30", 0, 28),
        ("2027-03-14", 0, 27),
        ("2027-01-09", 0, 34),
        ("2027-01-09", 2, 37),
    ],
)
def test_a_price_follows_the_day_and_the_rank(day, rank, keys):
    assert prices.today(Profile(rank=rank), at(day)).price("RESTORE POINT") == Purse(keys)


@pytest.mark.parametrize(
    ("keys", "real", "deal"), [(45, True, 0), (36, True, 10), (0, True, 25), (0, False, 0)]
)
def test_your_deal_counts_only_real_games(keys, real, deal):
    game = Player().lose().profile.history[0]._replace(earned=Purse(keys), real=real)

    assert prices.your_deal(Profile(history=(game,) * 3)) == deal


ZONES = st.integers(-12 * 60, 14 * 60)
MOMENTS = st.builds(Moment, st.integers(20_000 * DAY_MS, 20_012 * DAY_MS), ZONES)


@given(st.lists(MOMENTS, max_size=30))
def test_any_clock_gives_one_drop_a_date_and_never_shortens_a_streak(moments):
    profile, streaks = Profile(), {}
    for now in moments:
        profile = days.visit(profile, now)
        assert days.drop_waits(profile, now) == (now.local_day not in streaks)
        assert days.login_streak(profile, now) >= streaks.get(now.local_day, 1)
        if days.drop_waits(profile, now):
            profile = days.claim_daily_drop(profile, now)
        streaks[now.local_day] = days.login_streak(profile, now)

    assert profile.counters.get("daily drops", 0) == len(streaks)


@given(st.lists(ZONES, min_size=1, max_size=20))
def test_a_traveller_who_comes_every_24_hours_keeps_the_streak(zones):
    profile = Profile()
    for day, zone in enumerate(zones):
        profile = days.visit(profile, Moment((20_000 + day) * DAY_MS + 39_600_000, zone))

    assert len(profile.visited) == 1


def test_the_seventh_day_pays_and_a_missed_day_starts_again():
    profile = Profile()
    for day in (1, 2, 3, 4, 5, 6, 7, 7, 9):
        profile = days.visit(profile, at(f"2027-01-{day:02}"))

    assert (profile.purse.master_keys, days.login_streak(profile, at("2027-01-09"))) == (3, 1)


def test_beginning_a_game_that_is_under_way_changes_nothing():
    player = Player().play("A")

    assert runs.begin(player.profile, player.seed, player.state.settings) == player.profile


def test_a_quit_sends_what_the_game_held_back_to_the_notice_line():
    player = Player().set("", 1).play("A")

    profile = runs.abandon(player.profile, player.seed, player.state, player.now)
    profile, notice = records.next_notice(profile)

    assert (notice.title, profile.unshown, profile.runs) == ("PLAINTEXT", (), {})
    assert (records.unread(profile), records.unread(records.mark_read(profile))) == (1, 0)
