"""A device's storage with a game under way in every kind of slot, and the way back into each."""

from bytefall.career.drop.profile import Story
from bytefall.games.bloxorz.campaign import campaign_settings
from bytefall.games.bloxorz.files import stage_code
from bytefall.games.drop.dailies import DAILIES
from bytefall.kit.calendar import DAY_MS
from bytefall.play.links import challenge_link
from bytefall.ui.arcade.games import GAMES as ARCADE
from tests.corpus.fixtures import follow, noon_of
from tests.ui.arcade.playing import follow_hint
from tests.ui.bloxorz.playing import best_route, roll, win
from tests.ui.drop.careers import play, storage_with, veteran
from tests.ui.drop.modes_play import game, play_out, right_column
from tests.ui.replay.records import game_of
from tests.ui.tron.playing import crash, steer_like_the_autopilot

NOW = noon_of("2026-12-30")
MODES = {"classic": [], "blitz": [], "zen": [], "story": [], "vs": ["START"]}


def _drop(tab):
    tab.wait(3500)  # a match counts in
    state = tab.page.shown_session().state
    is_puzzle = getattr(state, "mode", None) and state.mode.puzzle
    play(tab, *([right_column(game(tab))] if is_puzzle else "ABC"))


def _roll(tab):
    roll(tab, best_route(tab.page.launcher.game.state.stage)[:2])


MOVE = {
    "bytefall": _drop,
    "arcade": follow_hint,
    "bloxorz": _roll,
    "tron": lambda tab: steer_like_the_autopilot(tab, 30),
}


def _challenge(kind):
    return challenge_link(game_of(kind).record)


def _linked_games():
    yield from (f"bytefall.html#play/{mode}/abc" for mode in ("classic/hard", "blitz", "zen", "vs"))
    yield "bytefall.html#play/classic/easy/%D0%BC%D0%BE%D1%81%D1%82"
    yield from (f"bytefall.html#play/puzzle/{puzzle}" for puzzle in ("normal/60", "hard/90"))
    yield from (f"bytefall.html#play/daily/{name}" for name in DAILIES)
    yield from (f"bytefall.html?unlockall#play/{end}" for end in ("daily/breach", "puzzle/hard/95"))
    yield from (f"arcade.html#play/{name}/{end}" for name in ARCADE for end in ("daily", "easy/a"))
    yield "arcade.html#play/decode/pictures/7"
    yield from (f"bloxorz.html#{end}" for end in ("stage-2", "stage-20", "daily", "endless/easy/a"))
    yield f"bloxorz.html#shared/{stage_code(campaign_settings(8).stage)}"
    yield from ("tron.html#daily", "tron.html#daily/2026-12-01", "tron.html#play/abc")
    yield from map(_challenge, ("classic", "vs", "trace", "merge", "bloxorz", "tron"))


def _own_games():
    """The address, the buttons that begin the game, and those that resume it."""
    yield "bytefall.html?unlockall", ["START", "PLAY"], ["RESUME"]
    for each in ARCADE.values():
        picked = [each.title, next(iter(each.modes)).upper()]
        yield "arcade.html", [*picked, "PLAY"], [*picked, "RESUME"]
    yield "bloxorz.html", ["ENDLESS", "HARD 0 CLEARED"], ["ENDLESS", "HARD 0 CLEARED"]
    yield "bloxorz.html", ["EDITOR", "PLAY"], ["EDITOR", "PLAY"]
    yield "tron.html", ["PLAY"], ["RESUME"]


def _begin(storage, address, begin=(), resume=()):
    tab = follow(address, begin, storage, NOW)
    MOVE[tab.name](tab)
    assert tab.state["moves"] and tab.state["status"] == "playing", address
    return {"address": address, "buttons": list(resume), "state": tab.state}


def _finish_some(storage):
    """Yesterday's dailies, a stage, a draft and an import, so that there is progress to keep."""
    yesterday = NOW - DAY_MS
    play_out(follow("bytefall.html#play/daily/decrypt", [], storage, yesterday), lambda _: "A")
    play_out(follow("bytefall.html#play/daily/puzzle", [], storage, yesterday), right_column)
    tab = follow("arcade.html#play/codebreaker/daily", [], storage, yesterday)
    tab.press(*tab.page.shown_session().settings.code, "ENTER")
    crash(follow("tron.html#daily", [], storage, yesterday))
    for link in ("bloxorz.html#stage-1", "bloxorz.html#daily"):
        win(follow(link, [], storage, yesterday))
    follow("bloxorz.html#stage-3", ["Menu", "EDIT A COPY"], storage, yesterday)
    tab = follow("bloxorz.html", ["SETTINGS", "BACKUP", "COPY CODE"], storage, yesterday)
    tab.send("on_input", tab.last_call("files", "copy")[0])
    tab.press("READ CODE", "IMPORT")
    follow("workshop.html", [], storage, yesterday).signal(
        "edited", "def choose(view):\n  return 3"
    )


def _career(mode):
    story = Story(begun=True, files=13, played_on=NOW // DAY_MS)
    kit = {"stock": {"RNG": 1, "RESTORE POINT": 1}, "bringing": ("RNG",), "free_exploit": "TROJAN"}
    kit["patches_on"] = {mode: ("RESTORE POINT",)}
    return storage_with(veteran(mode=mode, story=story, solved={"normal": 59}, **kit))


def record():
    for mode, more in MODES.items():
        storage, games = _career(mode), []
        games.append(_begin(storage, "bytefall.html", ["START", "PLAY", *more], ["RESUME"]))
        if mode == "classic":
            _finish_some(storage)
            games += [_begin(storage, link) for link in _linked_games()]
            games += [_begin(storage, *way) for way in _own_games()]
            branch = ["COACH", "PLAY ON FROM HERE"]
            tab = follow(games[0]["state"]["link"], branch, storage, NOW)
            play(tab, "D")
        yield {"name": mode, "now": NOW, "items": storage.items, "games": games}
