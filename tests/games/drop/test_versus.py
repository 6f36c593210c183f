from collections import Counter
from itertools import cycle

import pytest

from bytefall.games.drop import engine as solo
from bytefall.games.drop.board import COLUMN_NAMES, format_board
from bytefall.games.drop.events import Landed, RowRose
from bytefall.games.drop.exploits import PLAYABLE
from bytefall.games.drop.search.bot import Skill, choose_column
from bytefall.games.drop.search.lookahead import view_of
from bytefall.games.drop.sight import visible_bits
from bytefall.games.drop.versus import moves
from bytefall.games.drop.versus.cpu import cpu_move, skill_of
from bytefall.games.drop.versus.engine import RULES, step, summary
from bytefall.games.drop.versus.events import (
    BatchArrived,
    Cancelled,
    ChargeCrossed,
    Charged,
    MatchWon,
    TimedOut,
    board_events,
)
from bytefall.games.drop.versus.options import BOTS, LEVELS, MATCH_TYPES, MatchSettings
from bytefall.games.drop.versus.pacing import (
    Settled,
    cpu_wait_ms,
    drop_time_left_ms,
    forced_drop,
    next_due,
)
from bytefall.games.rules import Refused
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish
from bytefall.play.links import read_replay, replay_link
from bytefall.play.session import Session
from tests.games.drop.positions import CHAIN, TOWER, new, with_game, with_side


def told(events, kind):
    return [(side, *event) for side, event in events if isinstance(event, kind)]


def test_both_sides_get_the_same_bits_at_their_own_pace_and_no_preview():
    match = new(level="easy")
    for move in ("A", "B", "C", "D", "E", "cpu:G", "cpu:F", "cpu:E", "cpu:D", "cpu:C"):
        match, _ = step(match, move)

    assert match.player.game.queue == match.cpu.game.queue
    assert match.player.game.reveal_stream != match.cpu.game.reveal_stream
    assert (len(visible_bits(match.player.game)), summary(match).moves) == (1, 5)


def test_a_turn_charges_a_block_for_each_whole_30_points():
    match, events = step(with_game(new(), "player", CHAIN), "C")

    assert (match.player.score, told(events, Charged)) == (98, [("player", 3, 3)])


def test_one_attack_is_14_blocks_at_most():
    match, _ = step(with_game(new(), "player", "777.777"), "D")
    big = with_game(new(level="hard"), "player", "8888888. 88888888 88888888", bit=8)

    assert (match.player.charge, step(big, "H")[0].player.charge) == (4, 14)


def test_new_blocks_cancel_those_waiting_and_then_those_charging():
    match = with_side(with_game(new(), "player", CHAIN), "player", waiting=1)

    match, events = step(with_side(match, "cpu", charge=1), "C")

    assert told(events, Cancelled) == [("player", 1, 1)]
    assert (match.player.waiting, match.cpu.charge, match.player.charge) == (0, 0, 1)


def test_blocks_beyond_the_limit_are_lost_in_crossing():
    match = with_side(with_side(new(level="easy"), "cpu", charge=6), "player", waiting=5)

    match, events = step(match, "cross:cpu")

    assert told(events, ChargeCrossed) == [("cpu", 3, 3, 8)]
    assert (match.cpu.charge, match.cpu.sent, match.player.waiting) == (0, 3, 8)


@pytest.mark.parametrize(
    ("name", "move", "batches"), [("player", "A", [14, 2]), ("cpu", "cpu:A", [14])]
)
def test_the_player_takes_every_batch_and_the_cpu_one(name, move, batches):
    match = with_side(
        with_game(new(level="hard"), name, "======== ========", bit=7), name, waiting=16
    )

    match, events = step(match, move)

    assert [blocks for _, blocks, _ in told(events, BatchArrived)] == batches
    landed = [event for event in board_events(events, name) if isinstance(event, Landed)]
    assert len(landed) == 1 + sum(batches) == 1 + match.side(name).received


def test_blocks_that_leave_a_column_over_the_line_lose_the_match():
    match = with_side(
        with_game(new(), "cpu", "======. " + "======= " * 6, bit=1), "cpu", waiting=14
    )

    match, events = step(match, "cpu:G")

    assert (match.status, told(events, MatchWon)) == ("won", [("player", "traced")])
    assert max(map(len, match.cpu.game.board)) == 8
    with pytest.raises(Refused, match="over"):
        step(match, "A")


@pytest.mark.parametrize(
    ("match_type", "rival", "scores", "ending"),
    [
        ("CLASSIC", 100, (548, 100), None),
        ("DEATHMATCH", 100, (548, 100), "target"),
        ("ATTRITION", 100, (548, 32), "target"),
        ("ATTRITION", 60, (548, 0), "target"),
        ("TUG OF WAR", 100, (548, 2), None),
        ("TUG OF WAR", 50, (500, 0), "bankrupt"),
    ],
)
def test_each_type_counts_the_points_its_own_way(match_type, rival, scores, ending):
    match = with_game(new(match_type=match_type, target=500), "player", CHAIN)
    match = with_side(with_side(match, "player", score=450), "cpu", score=rival)

    match, _ = step(match, "C")

    assert ((match.player.score, match.cpu.score), match.ending) == (scores, ending)


def test_overflowing_loses_even_on_reaching_the_target():
    match = with_game(new(match_type="DEATHMATCH", target=500), "player", TOWER[:-7] + "=.....1", 5)

    match, _ = step(with_side(match, "player", score=499), "A")

    assert (match.player.score, match.status, match.ending) == (510, "lost", "traced")


@pytest.mark.parametrize("layers", [True, False])
def test_layers_rise_every_eight_drops_even_on_the_big_board_unless_they_are_off(layers):
    match = with_game(new(level="hard", layers=layers), "player", drops_to_rise=1, score=5000)

    match, events = step(match, "A")

    assert len(told(events, RowRose)) == layers
    assert match.player.game.drops_to_rise == (8 if layers else 1)


@pytest.mark.parametrize("exploits", [True, False])
def test_a_full_meter_gives_an_exploit_only_where_exploits_are_on(exploits):
    match = new(exploits=exploits, loadout=("SWAP",))
    for name, move in (("player", "C"), ("cpu", "cpu:C")):
        match, _ = step(with_game(match, name, CHAIN, meter=4), move)

    assert match.player.game.earned == ("SWAP" if exploits else None)
    assert match.cpu.game.earned in (("WORM VIRUS", "DICTIONARY ATTACK") if exploits else (None,))


def test_the_cpu_holds_its_worm_for_a_tall_column_and_scores_nothing_by_it():
    low = with_game(new(exploits=True), "cpu", "=.=.... " * 4, earned="WORM VIRUS")
    tall = with_game(low, "cpu", "=.=.... " * 5)
    with pytest.raises(Refused):
        step(low, moves.CPU_EXPLOIT)

    match, _ = step(tall, moves.at(finish(cpu_move(tall)), 1800))

    assert (format_board(match.cpu.game.board), match.cpu.score) == (["..=...."] * 5, 0)
    assert (match.cpu.game.drops, next_due(match, 1800)[:3]) == (0, ("cpu", "cpu", 0))


def test_the_cascade_after_the_cpus_dictionary_attack_sends_nothing():
    match = with_game(new(), "cpu", "----...", earned="DICTIONARY ATTACK", set_reveals=(4,) * 4)

    match, _ = step(match, finish(cpu_move(match)))

    assert (match.cpu.score, match.cpu.charge) == (4 * 14 + 16, 0)


def test_a_charge_crosses_after_a_quiet_second_and_a_half_and_not_in_mid_turn():
    match, _ = step(with_game(new(level="easy"), "player", CHAIN), "C@200")

    assert next_due(match, 1000) == ("cross", "player", 700, "cross:player")
    assert next_due(match, 1000, Settled(player_ms=2000)).wait_ms == 1000
    assert next_due(match, 1000, Settled(player_ms=3000)) == ("cpu", "cpu", 1600, None)


def test_the_drop_timer_runs_only_while_a_piece_waits():
    match, _ = step(new(), "A@1000")
    match, _ = step(match, "cpu:A@8000")
    settled = Settled(player_ms=1500)

    assert [drop_time_left_ms(match, now, settled) for now in (1200, 2500, 9000)] == [7000, 6000, 0]
    assert next_due(match, 8000, settled)[:3] == ("timeout", "player", 500)


@pytest.mark.parametrize("armed", [None, *PLAYABLE])
def test_the_timer_can_drop_anything_and_picks_a_column_with_room(armed):
    match = with_game(new(), "player", "===.=== " * 6 + "54=.===", armed=armed)

    after, events = step(match, forced_drop(match))

    assert (told(events, TimedOut), after.player.timeouts) == ([("player",)], 1)
    assert armed == "SWAP" or forced_drop(match).split(":")[1 + (armed == "PIVOT")] == "D"


def test_each_style_has_its_own_pace_and_greed():
    def waits(bot):
        return {cpu_wait_ms(with_game(new(bot=bot), "cpu", drops=drops)) for drops in range(50)}

    assert (waits("BOT"), waits("BUNKER")) == ({1800}, {2070})
    assert 792 <= min(waits("GLITCH")) < 1000 < 1900 < max(waits("GLITCH")) <= 2088
    greed = {bot: skill_of("hard", bot).greed for bot in BOTS}
    assert greed["BUNKER"] < greed["BOT"] < greed["GRIFTER"]
    assert skill_of("normal", "GLITCH").careless_percent == 20


def test_each_level_holds_back_less_than_the_one_below_until_insane_does_not_at_all():
    *greeds, oracle = [skill_of(level, "BOT").greed for level in LEVELS]

    assert greeds == sorted(set(greeds))
    assert oracle == greeds[-1]


def test_waiting_blocks_make_a_bot_score_sooner_to_cancel_them():
    points, game = Counter(), new().cpu.game
    for drop in range(100):
        for waiting in (8, 0):
            view = view_of(game)._replace(waiting=waiting)
            column = finish(choose_column(view, Skill(depth=1), Rng(drop)))
            after, _ = solo.step(game, COLUMN_NAMES[column])
            points[waiting] += after.score - game.score
        game = after

    assert points[8] > points[0]


@pytest.mark.parametrize(
    ("level", "bot", "match_type"), list(zip(LEVELS, cycle(BOTS), cycle(MATCH_TYPES)))
)
def test_a_whole_match_resumes_and_replays_from_its_link(level, bot, match_type):
    session = Session.new(RULES, MatchSettings(level, bot, match_type, exploits=True), "test")
    session.play(COLUMN_NAMES[0])
    now = 0
    while due := next_due(session.state, now):
        now += due.wait_ms
        session.play(moves.at(due.move or finish(cpu_move(session.state)), now))
    record = read_replay(replay_link(session.record).partition("#")[2])

    assert session.summary.moves == 1 + session.state.player.timeouts
    assert Session.replay(RULES, record).state == session.state
    assert Session.resume(RULES, session.saved()).state == session.state


@pytest.mark.parametrize(
    "move",
    [
        *("", "@", "A@", "A@-1", "A@1@2", "A@" + "9" * 10, "H", "time", "hint:column:A", "use:1"),
        *("cpu", "cpu:", "cpu:arm", "cpu:H", "cpu:exploit", "cross:cpu", "cross:x"),
        *("timeout:arm", "timeout:timeout:A", "timeout:cpu:A", "popup", "blind"),
    ],
)
def test_a_move_that_is_not_legal_is_refused(move):
    with pytest.raises(Refused):
        step(with_game(new(), "player", earned="RNG"), move)


@pytest.mark.parametrize("settings", [{"target": 750}, {"pool": 0}, {"loadout": ("RNG", "RNG")}])
def test_settings_that_make_no_match_are_refused(settings):
    with pytest.raises(BadInput):
        new(**settings)
