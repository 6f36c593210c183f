"""The viewer, on every game."""

import pytest

from bytefall.games.bloxorz.campaign import campaign_settings
from bytefall.games.drop.dailies import daily_game
from bytefall.games.drop.state import Settings
from bytefall.kit.calendar import DAY_MS, daily_seed
from bytefall.kit.work import finish
from bytefall.play.links import challenge_link, replay_link
from bytefall.play.rally import read_rally
from bytefall.play.registry import GAMES
from bytefall.play.session import Session
from bytefall.ui.game.replay.opening import AT_ONCE_WHILE_STARTING
from tests.ui.arcade.playing import key
from tests.ui.bloxorz.playing import route_of
from tests.ui.drop.careers import at_the_menu, play, veteran
from tests.ui.monkey import play_at_random
from tests.ui.replay.records import (
    KINDS,
    TODAY,
    arcade_game,
    at_link,
    bloxorz_game,
    bytefall_game,
    challenged,
    game_of,
    standing,
    tron_game,
    watching,
)
from tests.ui.tab import NOON, Tab


def position(tab):
    return tab.page.replays.opening.viewer.playback.position


def after(session, count):
    moves = " ".join(session.record.moves.split()[:count])
    return Session.replay(session.rules, session.record._replace(moves=moves)).summary


def test_every_game_has_a_record_here():
    assert {game_of(kind).record.game for kind in KINDS} == set(GAMES)


@pytest.mark.parametrize("kind", KINDS)
def test_a_replay_opens_at_its_end_and_steps_scrubs_and_plays(kind):
    game = game_of(kind)
    tab, length = watching(game), len(game.record.moves.split())
    assert standing(tab) == game.summary

    tab.press("Step back")
    assert standing(tab) == after(game, length - 1)
    tab.send("on_input", str(length // 2))
    tab.press("Step on")
    assert standing(tab) == after(game, length // 2 + 1)

    key(tab, "Home")
    assert standing(tab) == after(game, 0)
    tab.press("Watch")
    tab.wait(1_000_000)
    tab.finish_animation()
    assert standing(tab) == game.summary
    assert tab.find("Watch")
    assert tab.save.games == {}


@pytest.mark.parametrize("kind", ["classic", "vs", "tron", "bloxorz", "merge"])
def test_four_times_the_speed_takes_a_quarter_of_the_time(kind):
    def ms_to_watch(*keys):
        tab = watching(game_of(kind))
        key(tab, *keys, "Space")
        while "replay" in tab.timers:
            tab.wait(tab.timers["replay"] - tab.clock)
        return tab.clock

    assert ms_to_watch("+", "+") == pytest.approx(ms_to_watch() / 4, rel=0.01)


def test_the_board_is_animated_at_the_chosen_speed_and_a_game_afterwards_is_not():
    tab = watching(game_of("zen"))
    tab.press("Speed 1×", "Step back", "Step on")
    assert tab.last_call("stage", "play")[1]["speed"] == 2
    tab.press("RACE", "Drop in column A")
    assert tab.last_call("stage", "play")[1]["speed"] == 1


def test_keys_leap_and_stop_at_either_end():
    tab = watching(game_of("tron"))
    key(tab, "ArrowRight", "PageDown", "PageDown", "PageUp")
    assert position(tab) == 108
    key(tab, "Home", "ArrowLeft", *["ArrowDown"] * 3)
    assert (position(tab), bool(tab.find("Speed 0.5×"))) == (0, True)


@pytest.mark.parametrize(
    "cover", [lambda t: t.press("Share"), lambda t: t.signal("visible", False)]
)
def test_a_replay_that_cannot_be_seen_pauses(cover):
    tab = watching(game_of("zen"))
    tab.press("Watch")
    cover(tab)
    tab.wait(10_000)
    assert position(tab) == 0


def test_the_links_are_of_the_whole_game_wherever_the_replay_stands():
    game = game_of("merge")
    tab = watching(game)
    tab.press("Step back", "Share")
    tab.press("COPY REPLAY")
    assert tab.last_call("files", "copy")[0] == replay_link(game.record, "https://example.org/")
    tab.press("CHALLENGE A FRIEND", "SEND THE LINK")
    assert read_rally(tab.last_call("files", "share")[0].partition("#")[2]).round == game.record


def long_wait(*more):
    """A game of Tron that has yet to be steered."""
    moves = " ".join(["."] * 7 * AT_ONCE_WHILE_STARTING + list(more))
    return replay_link(tron_game(most=0).record._replace(moves=moves)).partition("#")[2]


def test_a_long_record_is_checked_in_slices_with_its_progress():
    tab = Tab("tron", long_wait())
    assert ("21,000 moves: 0%" in tab.text, tab.state) == (True, None)
    tab.signal("timer", "replay-check")
    assert tab.state is None
    tab.wait()
    assert "21,000/21,000" in tab.text
    assert "replay-progress" not in tab.timers


def test_a_check_can_be_cancelled():
    tab = Tab("tron", long_wait())
    tab.press("CANCEL")
    tab.wait()
    assert (tab.router.place.screen, tab.state) == ("title", None)


def test_a_false_move_at_the_end_of_a_long_record_is_found():
    tab = Tab("tron", long_wait("U ."))
    tab.wait()
    assert "has been altered: move 21002 cannot be played" in tab.text
    assert tab.find("PLAY")


def test_no_link_touches_the_game_under_way():
    tab = at_the_menu(veteran())
    play(tab, "PLAY", "A", "B")
    before, stored = tab.state, dict(tab.local.items)
    for kind in ("classic", "vs", "story", "daily-breach", "tron"):
        for link in (replay_link(game_of(kind).record), challenge_link(game_of(kind).record)):
            for fragment in (link.partition("#")[2], link.partition("#")[2][:-9]):
                tab.signal("link", fragment)
                tab.wait()
                assert tab.save.games["classic"].record.moves == "A B"
    tab.signal("link", "")
    tab.press("START", "RESUME")
    assert tab.state == before
    assert tab.page.career.now == Tab("bytefall", local=_storage(stored)).page.career.now


def _storage(items):
    storage = Tab("tron").local
    storage.items.update(items)
    return storage


TODAYS = {
    "bytefall": lambda: bytefall_game(*finish(daily_game(TODAY, "decrypt"))),
    "arcade": lambda: arcade_game("trace", daily_seed(TODAY, "trace")),
    "tron": lambda: tron_game(daily_seed(TODAY, "tron")),
    "bloxorz": lambda: bloxorz_game(
        campaign_settings(1)._replace(source="daily", number=TODAY), route_of(1)
    ),
}


@pytest.mark.parametrize(
    ("page", "follow", "anyway"),
    [(page, watching, "WATCH") for page in ("bytefall", "tron", "bloxorz")]
    + [(page, challenged, "PLAY") for page in ("tron", "bloxorz")],
)
def test_todays_daily_shows_nothing_until_the_player_agrees(page, follow, anyway):
    game = TODAYS[page]()
    tab = follow(game)
    assert "today's daily" in tab.text
    assert tab.state is None
    assert not [call for call in tab.calls if call[1] == "show" and call[0] in ("stage", "webgl")]

    tab.press(f"{anyway} ANYWAY")
    tab.wait()
    assert tab.state
    assert tab.reload().state
    assert follow(game, now=NOON + DAY_MS).state


@pytest.mark.parametrize("follow", [watching, challenged])
def test_an_arcade_daily_is_withheld_until_the_player_has_had_their_one_try(follow):
    game = TODAYS["arcade"]()
    tab = follow(game)
    assert "today's TRACE, which you have yet to finish" in tab.text
    assert tab.state is None
    assert not [call for call in tab.calls if call[:2] == ("stage", "show")]
    assert follow(game, now=NOON + DAY_MS).state


def test_a_daily_that_has_been_played_needs_no_warning_but_one_under_way_does():
    tab = Tab("bytefall", "play/daily/decrypt")
    play(tab, "A")
    assert "SPOILER" in at_link(tab.state["link"], local=tab.local).text
    for _ in range(40):
        if tab.state["status"] == "playing":
            play(tab, "A")
    assert at_link(tab.state["link"], local=tab.local).state == tab.state


def test_a_record_with_no_moves_can_be_watched_and_raced():
    tab = watching(bytefall_game(Settings(), most=0))
    tab.press("Watch", "Step on", "Step back", "RACE", "Drop in column A")
    assert tab.state["moves"] == 1


@pytest.mark.parametrize("kind", ["classic", "puzzle", "vs", "tron", "bloxorz", "routing"])
@pytest.mark.parametrize("follow", [watching, challenged])
def test_random_use_raises_no_error(kind, follow):
    tab = play_at_random(follow(game_of(kind)), seed=2, steps=80)
    assert tab.save.damage is None
