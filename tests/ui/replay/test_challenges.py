"""Playing against a friend's ghost."""

import pytest

from bytefall.career.drop.profile import Profile
from bytefall.games.bloxorz.campaign import campaign_settings
from bytefall.games.drop.state import Settings
from bytefall.kit import codes
from bytefall.kit.plain import to_plain
from bytefall.play.links import read_replay
from tests.ui.bloxorz.playing import roll, route_of
from tests.ui.drop.careers import play
from tests.ui.drop.matches import watch
from tests.ui.replay.records import (
    KINDS,
    at_link,
    bloxorz_game,
    bytefall_game,
    challenged,
    game_of,
    standing,
    watching,
)
from tests.ui.tab import walk


def stacks(tab):
    [lines] = [node for node in walk(tab.tree) if node["$"] == "div.ghost-stacks"]
    return [int(line["style"]["--height"]) for line in lines["_"][0]]


def lose(tab):
    for _ in range(60):
        if tab.state["status"] == "playing":
            play(tab, "A")


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "story"])
def test_a_challenge_deals_the_same_game_as_practice(kind):
    theirs = game_of(kind).record
    tab = challenged(game_of(kind))
    mine = read_replay(tab.state["link"].partition("#")[2])
    assert (mine.game, mine.seed, mine.moves, mine.marks) == (*theirs[::3], "", ("practice",))
    assert tab.router.shown_session().state.status == "playing"
    if kind != "bloxorz":  # which keeps only the stage
        assert mine.settings == theirs.settings


def test_a_story_game_is_only_watched():
    assert "can be watched, but not played" in challenged(game_of("story")).text
    tab = watching(game_of("story"))
    assert not tab.find("RACE")
    tab.press("Share")
    assert not tab.find("CHALLENGE A FRIEND")


def test_the_ghost_keeps_step_drop_for_drop_also_after_a_refresh():
    game = bytefall_game(Settings())
    tab = challenged(game)
    assert f"THE GHOST SCORED {game.state.score:,}" in tab.text
    play(tab, *"ABCABCABCA")

    ghost = bytefall_game(Settings(), most=10).state
    assert ghost.score > 0
    for shown in (tab, tab.reload()):
        assert f"GHOST{ghost.score:,}" in shown.text
        assert stacks(shown) == [len(stack) for stack in ghost.board]


@pytest.mark.parametrize(
    ("drops", "verdict"), [(0, "YOU BEAT THE GHOST!"), (60, "THE GHOST DID BETTER.")]
)
def test_the_verdict_comes_at_the_end_and_nothing_is_earned(drops, verdict):
    tab = challenged(bytefall_game(Settings(), most=drops))
    lose(tab)
    assert verdict in tab.text
    profile = tab.page.career.now
    assert (profile.xp, profile.bests, profile.history) == (0, {}, ())
    assert profile.purse == Profile().purse

    tab.press("TRY AGAIN")
    assert (standing(tab), "CHALLENGE" in tab.text) == ((0, 0, "playing"), True)


def test_a_score_written_into_the_link_is_not_believed():
    game = bytefall_game(Settings())
    code = codes.pack(to_plain(game.record) | {"score": 999_999})
    tab = at_link(f"bytefall.html#challenge/1/{len(code)}/{code}")
    assert f"THE GHOST SCORED {game.state.score:,}" in tab.text


def test_a_match_is_played_against_the_cpu_with_the_ghost_beside():
    tab = challenged(game_of("vs"))
    assert "THE GHOST SCORED" in tab.text
    play(tab, "B")
    assert stacks(tab)[1:] == [0] * 6
    lose(tab)
    watch(tab, 500)
    assert "THE GHOST" in tab.text
    assert tab.find("REMATCH")
    assert tab.page.career.now.history == ()


@pytest.mark.parametrize(
    "name", ["codebreaker", "trace", "checksum", "decode", "routing", "defrag"]
)
def test_the_same_moves_make_a_dead_heat_in_the_arcade(name):
    game = game_of(name)
    tab = challenged(game)
    for move in game.record.moves.split():
        tab.page.launcher.game.controller.play(move)
    tab.signal("arcade-ended")
    assert "A DEAD HEAT." in tab.text
    assert (tab.save.progress.tallies, tab.save.progress.recent) == ({}, {})


def test_an_arcade_ghost_goes_back_with_an_undo():
    tab = challenged(game_of("merge"))
    controller, seen = tab.page.launcher.game.controller, []
    for move in game_of("merge").record.moves.split()[:20]:
        controller.play(move)
        seen.append(controller.session.summary.score)
    tab.signal("visible", True)
    tab.press(*["Undo"] * 10)
    assert seen[9] < seen[19]
    assert f"GHOST{seen[9]:,}" in tab.text


def test_fewer_rolls_beat_a_bloxorz_ghost_which_is_shown_on_the_stage():
    route = route_of(1)
    back = {"U": "D", "D": "U", "L": "R", "R": "L"}[route[0]]
    tab = challenged(bloxorz_game(campaign_settings(1), [route[0], back, *route]))
    assert "ghost steered" in str(tab.calls)
    roll(tab, route)
    assert "you beat the ghost!" in tab.text.lower()
    assert f"GHOST {len(route) + 2}" in tab.text
    assert tab.save.progress.bests == {}
