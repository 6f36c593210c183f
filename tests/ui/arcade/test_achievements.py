import re
from functools import partial

import pytest

from bytefall.career.arcade import achievements as arcade_achievements
from bytefall.career.arcade.achievements import ACHIEVEMENTS
from bytefall.career.arcade.save import Progress, Tally
from bytefall.career.drop import achievements as bytefall_achievements
from bytefall.games.arcade.decode.engine import Stroke
from bytefall.games.arcade.decode.gallery import picture_of
from bytefall.games.arcade.routing.engine import move_for
from bytefall.games.arcade.routing.hints import solution
from bytefall.games.arcade.trace.engine import tap
from bytefall.kit.calendar import DAY_MS
from bytefall.kit.work import finish
from bytefall.ui.arcade.games import GAMES
from tests.ui.arcade.playing import free_play, game_of, play_out_by_hints, spoken
from tests.ui.tab import Tab


def earned(tab):
    return {row.name for row in arcade_achievements.earned(tab.save.progress)}


def play_well(tab, until=lambda state: False):
    """Plays as someone who sees for themselves what a hint would say, so is not aided."""
    game = game_of(tab)
    for _ in range(1500):
        if game.session.over or until(game.session.state):
            break
        for move in finish(game.setup.game.hint(game.session.state)).moves:
            game.controller.play(move)
    tab.signal("visible", True)
    tab.finish_animation()


def open_every_safe_block(tab):
    game = game_of(tab)
    for row, blocks in enumerate(game.session.settings.rows):
        for column, block in enumerate(blocks):
            if block == "." and game.session.state.seen[row][column] == "#":
                game.controller.play(tap((column, row)))


def draw_whole_lines(tab):
    game = game_of(tab)
    for line in finish(solution(game.session.settings))[::2]:
        game.controller.play(move_for(line))


def fill_in_the_picture(tab):
    game = game_of(tab)
    for row, squares in enumerate(picture_of(game.session.settings).rows):
        for run in re.finditer("#+", squares):
            game.controller.play(Stroke("fill", (run.start(), row), (run.end() - 1, row)).move)


def slowly(seconds):
    def play(tab):
        play_well(tab, until=lambda state: state.moves > 0)
        tab.wait(seconds * 1000)
        tab.signal("visible", True)
        play_well(tab)

    return play


def games(name, mode, times=1, play=play_well):
    """The steps that play a mode some times over."""

    def step(tab):
        tab.press(GAMES[name].title, mode.upper(), "PLAY")
        tab.wait()
        play(tab)
        tab.press("Menu")

    return [step] * times


def dailies(*names, days=1):
    def step(name, tab):
        tab.press(GAMES[name].title, "DAILY")
        tab.wait()
        play_to_any_end(tab)
        tab.press("Menu")
        tab.now += DAY_MS
        tab.signal("visible", True)

    return [partial(step, name) for name in names] * days


def play_to_any_end(tab):
    game = game_of(tab)
    if game.setup.game.name != "merge":
        play_well(tab)
        return
    for direction in "LDRU" * 500:
        if not game.session.over:
            game.controller.play(direction)


def up_to(rank):
    return partial(play_well, until=lambda state: state.top_rank >= rank)


# The last step earns the achievement, and none before it does.
WAYS = {
    "FIRST CREDIT": games("codebreaker", "easy"),
    "SEVEN CABINETS": [step for name in GAMES for step in games(name, "easy", 1, play_to_any_end)],
    "ATTRACT MODE": games("codebreaker", "easy", 50),
    "DAILY SPECIALS": dailies(*GAMES),
    "SEASON TICKET": dailies("codebreaker", days=7),
    "SIDE CHANNEL": games("codebreaker", "easy") + games("codebreaker", "normal"),
    "MASTER KEY": games("codebreaker", "normal") + games("codebreaker", "hard"),
    "HEURISTIC SCAN": games("trace", "easy") + games("trace", "easy", 1, open_every_safe_block),
    "QUICK SCAN": games("trace", "normal", 1, slowly(91)) + games("trace", "normal", 1, slowly(90)),
    "DEEP SCAN": games("trace", "normal") + games("trace", "hard"),
    "MERGE REQUEST": games("merge", "normal", 1, up_to(7)) + games("merge", "easy", 1, up_to(8)),
    "SIXTY-FOUR BITS": games("merge", "easy", 1, up_to(11)),
    "MERGE CONFLICT": games("merge", "hard", 1, play_to_any_end) + games("merge", "hard"),
    "PARITY": games("checksum", "easy", 5),
    "FAST HASH": games("checksum", "normal", 1, slowly(361)) + games("checksum", "normal"),
    "COLLISION-FREE": games("checksum", "easy") + games("checksum", "hard"),
    "CONTIGUOUS": games("defrag", "normal", 2),
    "CLEAN DISK": games("defrag", "easy"),
    "LOW-LEVEL FORMAT": games("defrag", "easy") + games("defrag", "hard"),
    "THUMBNAILS": games("decode", "pictures", 10, fill_in_the_picture),
    "SPRITE SHEET": games("decode", "pictures", 50, fill_in_the_picture),
    "LOSSLESS": games("decode", "easy") + games("decode", "hard"),
    "NO PACKET LOSS": games("routing", "easy", 10, draw_whole_lines),
    "BACKBONE": games("routing", "easy") + games("routing", "hard"),
}


@pytest.mark.sweep
@pytest.mark.parametrize("name", ACHIEVEMENTS)
def test_each_is_earned_by_play_and_not_before(name):
    tab = Tab("arcade")
    for step in WAYS[name]:
        assert name not in earned(tab)
        step(tab)

    assert name in earned(tab.reload())
    assert tab.local.get("bytefall") is None


def test_no_name_is_also_one_of_bytefalls():
    assert not ACHIEVEMENTS.keys() & bytefall_achievements.ACHIEVEMENTS.keys()


def test_help_and_practice_earn_nothing_that_asks_for_skill():
    tab = free_play("DEFRAG", "HARD")
    play_out_by_hints(tab)
    assert earned(tab) == {"FIRST CREDIT"}
    assert tab.save.progress.tally("defrag", "hard").peak == 0

    tab.signal("link", "play/routing/hard/1")
    tab.wait()
    play_well(tab)
    assert earned(tab) == {"FIRST CREDIT"}


def test_the_player_is_told_of_each_in_turn_and_only_once():
    tab = free_play("CODEBREAKER", "HARD")
    play_well(tab)
    assert spoken(tab).endswith("Achievement: FIRST CREDIT. Achievement: MASTER KEY.")
    assert "FIRST CREDIT" in tab.text
    tab.wait(4000)
    assert "MASTER KEY" in tab.text
    tab.wait(4000)
    assert "MASTER KEY" not in tab.text

    tab.press("NEW GAME")
    tab.wait()
    play_well(tab)
    assert "Achievement" not in spoken(tab)
    tab.press("Menu", "RECORDS")
    assert "MASTER KEYEARNED" in tab.text
    assert "SEVEN CABINETS1/7" in tab.text


def test_one_earned_in_the_middle_of_a_game_is_told_at_once():
    tab = free_play("MERGE")
    up_to(8)(tab)

    assert "MERGE REQUEST" in tab.text
    assert tab.state["status"] == "playing"


def test_bytefalls_records_list_them_without_writing_the_arcades_save():
    arcade = free_play("CODEBREAKER", "HARD")
    play_well(arcade)
    saved = arcade.local.get("arcade")

    tab = Tab("bytefall", local=arcade.local)
    tab.router.go("menu")
    tab.signal("visible", True)
    tab.press("RULES & RECORDS", "RECORDS", "ACHIEVEMENTS", f"THE ARCADE 2/{len(ACHIEVEMENTS)}")

    assert "MASTER KEYDONE" in tab.text
    assert tab.local.get("arcade") == saved


@pytest.mark.parametrize(
    ("mode", "name"), [("hard/30x16", "DEEP SCAN"), ("normal/16x16", "QUICK SCAN")]
)
def test_a_level_counts_on_a_chosen_size_too(mode, name):
    progress = Progress().with_tally("trace", mode, Tally(1, 1, unaided_wins=1, best=80))

    assert {row.name for row in arcade_achievements.earned(progress)} == {"FIRST CREDIT", name}
