"""Storage stays bounded, and whatever exports also imports."""

import json

import pytest

from tests.corpus.fixtures import first_release_with, rows
from tests.ui.progress.moves import move
from tests.ui.progress.visitor import Visitor
from tests.ui.starts import storage_of
from tests.ui.tab import NOON

DAY_MS = 86_400_000


@pytest.mark.parametrize(
    ("page", "link", "daily"),
    [
        ("bytefall", "play/zen/", "play/daily/breach"),
        ("arcade", "play/merge/easy/", "play/merge/daily"),
        ("bloxorz", "endless/easy/", "daily"),
        ("tron", "play/", "daily"),
    ],
)
def test_the_fifty_link_games_last_played_stay_and_so_do_the_players_own(page, link, daily):
    visitor = Visitor()
    begin = ["START", "PLAY"] if page == "bytefall" else ["PLAY"]
    visitor.local.put("bytefall", '{"format": 2, "progress": {"welcomed": true}, "games": {}}')
    tab = move(visitor.visit(f"{page}.html", *begin))
    tab.follow(daily)
    move(tab)
    kept = visitor.saved(page)["games"]
    for seed in (*range(50), 0, 50, 51):
        tab.follow(f"{link}{seed}")
        move(tab)
    for seed in range(100, 105):
        tab.follow(f"{link}{seed}")

    def moves_in(seed):
        tab.follow(f"{link}{seed}")
        return tab.state["moves"]

    assert [moves_in(seed) for seed in (0, 1, 2, 3, 51)] == [2, 0, 0, 1, 1]
    games = visitor.saved(page)["games"]
    assert len(games) == 52
    assert [games[slot]["record"] for slot in kept] == [game["record"] for game in kept.values()]


def test_dailies_left_unfinished_are_kept_for_ten_days_of_play():
    visitor, link = Visitor(), "bytefall.html#play/daily/decrypt"
    for day in range(1, 15):
        visitor.set_clock(NOON + (day - 1) * DAY_MS)
        move(visitor.visit(f"{link}/2026-06-{day:02}"))

    save = visitor.saved("bytefall")
    assert [slot[-2:] for slot in save["games"]] == [f"{day:02}" for day in range(5, 15)]
    assert len(save["progress"]["runs"]) == 10


def hoarder(links):
    return Visitor(storage_of(first_release_with(links)), rows("storage")[0]["now"])


def test_a_first_release_save_gets_a_restore_point_before_it_is_first_pruned():
    visitor = hoarder(100)
    move(visitor.visit("bytefall.html#play/zen/more"))
    tab = visitor.visit("bytefall.html", "START", "SETTINGS", "BACKUP")

    assert "Before old unfinished games were cleared" in tab.text
    assert sum(slot.startswith("link/") for slot in visitor.saved("bytefall")["games"]) == 50
    tab.press("DOWNLOAD")
    assert len(json.loads(visitor.device.downloads[-1][1])["saves"]["bytefall"]["games"]) == 119

    tab.press("RESTORE", "CONFIRM?")
    assert len(visitor.saved("bytefall")["games"]) == 119


def test_links_that_were_only_looked_at_never_push_out_one_that_was_played():
    visitor = Visitor()
    tab = move(visitor.visit("bytefall.html#play/classic/normal/a"))
    for number in range(50):
        tab.follow(f"play/vs/s{number}")

    assert "link/play/classic/normal/a" in visitor.saved("bytefall")["games"]


def test_one_within_the_limits_gets_its_point_when_it_outgrows_them_and_only_then():
    visitor = hoarder(38)
    tab = visitor.visit("bytefall.html", "START")
    points = []
    for seed in "abcd":
        tab.follow(f"play/blitz/{seed}")
        move(tab)
        points.append(len(visitor.device.points))

    assert points == [0, 1, 1, 1]


def test_with_no_room_for_that_point_it_is_pruned_only_once_a_file_is_taken():
    visitor = hoarder(100)
    visitor.device.database_works, visitor.device.persistent = False, True
    tab = move(visitor.visit("bytefall.html#play/zen/more"))
    assert len(visitor.saved("bytefall")["games"]) == 119

    tab.press("SAVE AS A FILE")

    assert len(visitor.saved("bytefall")["games"]) == 57
    assert tab.alerts == []


def test_the_largest_backup_that_the_first_release_could_write_imports():
    visitor, other = hoarder(4500), Visitor()
    content = visitor.backup()
    assert len(content) > 4_000_000

    tab = other.visit("tron.html", "SETTINGS", "BACKUP")
    tab.give_file(content.encode("utf-16"))
    tab.press("IMPORT")

    assert other.saved("bytefall") == visitor.saved("bytefall")
