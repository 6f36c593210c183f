"""Nothing replaces or erases progress without a copy of it first."""

import json

import pytest

from bytefall.kit.calendar import DAY_MS
from tests.corpus.fixtures import rows
from tests.ui.drop.careers import storage_with, veteran
from tests.ui.progress.moves import move, play_out
from tests.ui.progress.visitor import Visitor
from tests.ui.starts import storage_of
from tests.ui.tab import NOON


def at_level(level):
    return Visitor(storage_with(veteran(xp=100 * level)))


def level_of(visitor):
    return visitor.saved("bytefall")["progress"].get("xp", 0) // 100


def backup_card(visitor):
    return visitor.visit("bytefall.html", "START", "SETTINGS", "BACKUP")


def bring_in(visitor, content):
    tab = backup_card(visitor)
    tab.give_file(content)
    tab.press("IMPORT")
    return tab


def restore(tab, place):
    tab.click(tab.buttons("RESTORE")[place])
    tab.press("CONFIRM?")


def reset(visitor):
    tab = visitor.visit("bytefall.html", "START")
    tab.press(next(name for name in tab.labels if name.startswith("RULES")))
    tab.press("RECORDS", "STATS", "RESET PROGRESS", "CONFIRM?")
    return tab


def levels_listed(tab):
    return [int(part.split(",")[0]) for part in tab.text.split("ByteFall: Lv ")[1:]]


def test_an_import_shows_when_both_were_last_played_and_says_that_it_worked():
    phone, laptop = Visitor(), Visitor(now=NOON + 9 * DAY_MS)
    move(phone.visit("bloxorz.html#stage-1"))
    move(laptop.visit("bloxorz.html#stage-1"), 2)

    tab = laptop.visit("bloxorz.html", "SETTINGS", "BACKUP")
    tab.give_file(phone.backup())
    assert "Last played 2026-06-10 12:00" in tab.text
    assert "Last played 2026-06-01 12:00" in tab.text
    tab.press("IMPORT")

    assert "The backup was imported." in tab.text
    assert laptop.visit("bloxorz.html#stage-1").state["moves"] == 1


def test_undoing_an_import_keeps_what_was_played_since():
    visitor = at_level(5)
    bring_in(visitor, at_level(20).backup())
    played = move(visitor.visit("bytefall.html", "START", "PLAY"), 5).record

    tab = backup_card(visitor)
    tab.press("UNDO IMPORT", "CONFIRM?")
    assert (level_of(visitor), levels_listed(tab)) == (5, [20, 5])

    restore(tab, 0)
    assert visitor.visit("bytefall.html", "RESUME").record == played


def test_each_import_leaves_a_point_and_the_last_ten_stay():
    visitor = at_level(1)
    for level in range(2, 14):
        tab = bring_in(visitor, at_level(level).backup())

    assert levels_listed(tab) == list(range(12, 2, -1))


def test_equal_copies_are_stored_once():
    visitor = at_level(5)
    other = at_level(8).backup()
    for _ in range(4):
        tab = bring_in(visitor, other)

    assert levels_listed(tab) == [8, 5]


@pytest.mark.parametrize("plays", [False, True], ids=["looking", "playing in each"])
def test_trying_the_points_in_turn_pushes_none_out(plays):
    visitor = at_level(1)
    for level in range(2, 12):
        bring_in(visitor, at_level(level).backup())
    visitor.set_clock(NOON + 3 * DAY_MS)

    for level in range(1, 11):
        tab = backup_card(visitor)
        restore(tab, -level)
        assert level_of(visitor) == level
        if plays:
            move(visitor.visit("bytefall.html", "START", "PLAY"))

    listed = levels_listed(backup_card(visitor))
    assert listed[-11:] == list(range(11, 0, -1))
    assert len(listed) == (20 if plays else 11)


def test_a_reset_leaves_a_point_that_brings_back_the_career_and_its_games():
    visitor = at_level(30)
    played = move(visitor.visit("bytefall.html", "START", "ZEN", "PLAY"), 3).record

    assert "LV 0" in reset(visitor).text
    assert visitor.saved("bytefall")["games"] == {}

    restore(backup_card(visitor), 0)
    assert level_of(visitor) == 30
    assert visitor.visit("bytefall.html", "RESUME").record == played


def test_a_reset_erases_the_arcades_achievements_too_and_pauses_the_tab_that_has_them():
    visitor = at_level(30)
    play_out(visitor.visit("arcade.html", "CODEBREAKER", "EASY", "PLAY"))
    arcade = move(visitor.visit("arcade.html#play/merge/easy/abc"), 2)
    before, played = visitor.saved("arcade")["progress"], arcade.record
    assert before["tallies"]

    tab = visitor.open("bytefall.html", "START")
    tab.press(next(name for name in tab.labels if name.startswith("RULES")))
    tab.press("RECORDS", "STATS", "RESET PROGRESS", "CONFIRM?")

    assert visitor.saved("arcade")["progress"]["tallies"] == {}
    assert arcade.shell.taken_over
    assert visitor.visit("arcade.html#play/merge/easy/abc").record == played
    restore(backup_card(visitor), 0)
    assert visitor.saved("arcade")["progress"] == before


def test_restoring_empties_a_game_that_had_not_been_played_and_keeps_it_in_a_point():
    visitor = at_level(5)
    reset(visitor)
    play_out(visitor.visit("bloxorz.html#stage-1"))

    tab = backup_card(visitor)
    restore(tab, 0)

    assert visitor.saved("bloxorz")["progress"] == {}
    assert "Bloxorz: stages cleared: 1" in tab.text


def test_a_downloaded_point_imports_on_another_device():
    visitor, other = at_level(7), at_level(1)
    reset(visitor)
    backup_card(visitor).press("DOWNLOAD")

    bring_in(other, visitor.device.downloads[-1][1])

    assert level_of(other) == 7


@pytest.mark.parametrize("trouble", [{"database_room": 0}, {"database_works": False}])
@pytest.mark.parametrize("way", ["import", "reset"])
def test_with_no_room_for_a_point_nothing_is_replaced_until_the_file_is_taken(way, trouble):
    visitor, go_ahead = at_level(9), f"{way.upper()} NOW"
    vars(visitor.device).update(trouble)
    tab = bring_in(visitor, at_level(0).backup()) if way == "import" else reset(visitor)
    assert tab.find(go_ahead)["disabled"]

    visitor.device.takes_files = False
    tab.press("SAVE THE COPY")
    assert (tab.find(go_ahead)["disabled"], level_of(visitor)) == (True, 9)

    visitor.device.takes_files = True
    tab.press("SAVE THE COPY", go_ahead)
    assert level_of(visitor) == 0
    assert json.loads(visitor.device.downloads[-1][1])["saves"]["bytefall"]["progress"]["xp"] == 900


def test_a_file_taken_before_more_play_is_not_copy_enough():
    visitor = at_level(9)
    visitor.device.database_works = False
    other = Visitor()
    move(other.visit("bloxorz.html#stage-1"))
    tab = bring_in(visitor, other.backup())
    tab.press("SAVE THE COPY")

    move(visitor.open("bloxorz.html#stage-1"), 3)
    tab.press("IMPORT NOW")

    assert tab.find("IMPORT NOW")["disabled"]
    assert visitor.saved("bloxorz")["progress"]["totals"]["moves"] == 3


def test_a_point_has_the_play_that_full_storage_refused():
    visitor = at_level(9)
    tab = visitor.visit("bytefall.html", "START", "PLAY")
    visitor.fill_storage()
    played = move(tab, 3).record
    tab.press("Pause", "SETTINGS", "BACKUP")
    tab.give_file(at_level(2).backup())
    visitor.make_room()
    tab.press("IMPORT")

    restore(backup_card(visitor), 0)

    assert visitor.visit("bytefall.html", "RESUME").record == played


def test_what_the_first_release_kept_for_undo_import_becomes_a_point():
    device = rows("storage")[0]
    before = json.loads(device["items"]["before-import"])
    visitor = Visitor(storage_of(device["items"]), device["now"])
    visitor.device.database_works = False
    assert backup_card(visitor).find("SAVES KEPT AS BEFORE-IMPORT")

    visitor.device.database_works = True
    tab = backup_card(visitor)
    assert visitor.local.get("before-import") is None
    tab.press("UNDO IMPORT", "CONFIRM?")

    assert visitor.saved("bloxorz") == json.loads(before["bloxorz"])
    assert len(tab.buttons("RESTORE")) == 2


@pytest.mark.parametrize("spare", [True, False], ids=["with its spare copy", "alone"])
@pytest.mark.parametrize(
    "damage", ["{no", '{"format": 2, "progress": {"stage": "x"}, "games": {}}']
)
def test_a_damaged_save_is_named_and_the_sound_ones_import(damage, spare):
    visitor, other = at_level(12), Visitor()
    move(visitor.visit("bloxorz.html#stage-1"))
    visitor.visit("tron.html")
    visitor.local.put("bloxorz", damage)
    if not spare:
        visitor.local.put("bloxorz.copy", None)
    content = visitor.backup()
    assert "The Bloxorz save is damaged" in visitor.tabs[0].text

    tab = other.visit("tron.html", "SETTINGS", "BACKUP")
    tab.give_file(content)
    assert "Damaged in it: Bloxorz" in tab.text
    tab.press("IMPORT")

    assert level_of(other) == 12
    assert other.visit("bloxorz.html#stage-1").state["moves"] == spare


def test_a_first_release_backup_with_a_damaged_save_imports_the_rest():
    backup = json.loads(at_level(12).backup())
    del backup["damaged"]
    backup["saves"]["arcade"] = {"format": 1, "progress": {"dailies": 5}, "games": {}}
    visitor = at_level(1)

    tab = bring_in(visitor, json.dumps(backup))

    assert "The backup was imported. Damaged in it: The Arcade." in tab.text
    assert level_of(visitor) == 12


@pytest.mark.parametrize(
    ("saves", "cause"), [({}, "no saves in it"), ({"tron": {"format": 2}}, "is damaged")]
)
def test_a_backup_with_nothing_to_import_is_refused(saves, cause):
    tab = Visitor().visit("tron.html", "SETTINGS", "BACKUP")

    tab.give_file(json.dumps({"bytefall_backup": 1, "made_ms": 0, "saves": saves}))

    assert cause in tab.text
    assert not tab.find("IMPORT")


def test_undo_import_leaves_alone_the_games_that_the_import_did_not_touch():
    other = Visitor()
    move(other.visit("tron.html#play/a"))
    visitor = Visitor()
    tab = visitor.visit("viz.html", "SETTINGS", "BACKUP")
    tab.give_file(other.backup())
    tab.press("IMPORT")
    played = move(visitor.visit("bloxorz.html#stage-1")).record

    visitor.visit("viz.html", "SETTINGS", "BACKUP", "UNDO IMPORT", "CONFIRM?")

    assert visitor.saved("tron")["games"] == {}
    assert visitor.visit("bloxorz.html#stage-1").record == played
