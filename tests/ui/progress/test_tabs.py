"""The newest tab plays, and no message says that something is saved when it is not."""

import json

import pytest

from tests.ui.drop.careers import storage_with
from tests.ui.drop.stories import reader
from tests.ui.progress.moves import move, play_out
from tests.ui.progress.visitor import Visitor

LINKS = [
    "bytefall.html#play/classic/normal/a",
    "arcade.html#play/checksum/easy/a",
    "bloxorz.html#stage-1",
    "tron.html#play/a",
]


@pytest.mark.parametrize("link", LINKS)
def test_the_older_tab_pauses_and_can_carry_on_from_the_latest(link):
    visitor = Visitor()
    first = move(visitor.open(link))
    second = move(visitor.open(link))
    assert "now open in another tab" in first.text
    assert "All that you did here was saved" in first.text

    latest = second.record
    second.close()
    assert "now open in another tab" not in first.text
    first.press("PLAY HERE")

    assert first.record == latest


@pytest.mark.parametrize("link", LINKS)
def test_a_tab_with_play_that_was_never_saved_says_so_and_offers_it_as_a_file(link):
    visitor = Visitor()
    first = move(visitor.open(link))
    visitor.fill_storage()
    played = move(first, 2).record
    assert "cannot be saved" in first.text

    visitor.open(link)
    assert "is not saved" in first.text
    assert "was saved" not in first.text
    first.press("SAVE FILE", "PLAY HERE")
    assert first.find("CONFIRM?")

    other = Visitor()
    tab = other.visit("tron.html", "SETTINGS", "BACKUP")
    tab.give_file(visitor.device.downloads[-1][1])
    tab.press("IMPORT")
    assert other.visit(link).record == played


def test_the_warning_goes_once_there_is_room():
    visitor = Visitor()
    tab = visitor.open(LINKS[0])
    visitor.fill_storage()
    assert move(tab).find("SAVE AS A FILE")

    visitor.make_room()

    assert move(tab).alerts == []


def test_a_setting_that_cannot_be_saved_says_so_and_is_in_the_file():
    visitor = Visitor()
    tab = visitor.open("arcade.html", "SETTINGS")
    visitor.fill_storage()

    tab.press("FAST", "REDUCED")

    assert tab.alerts[0].startswith("Settings cannot be saved")
    tab.press("SAVE AS A FILE")
    chosen = json.loads(visitor.device.downloads[-1][1])["saves"]["settings"]["progress"]
    assert (chosen["speed"], chosen["effects"]) == ("fast", "reduced")


def on_the_phone():
    visitor = Visitor(storage_with(reader(9)))
    tab = visitor.open("bytefall.html", "START", "PLAY")
    tab.press(next(name for name in tab.labels if name.lower().startswith("phone")))
    tab.press(next(name for name in tab.labels if "ARCADE" in name.upper()))
    return visitor, tab


def crack_the_code(tab):
    tab.press("PLAY" if tab.find("PLAY") else "RESUME")
    while not tab.find("NEW GAME"):
        tab.press("HINT", "APPLY")


def games_finished(visitor):
    tallies = visitor.saved("arcade")["progress"]["tallies"]
    return sum(tally["finished"] for tally in tallies.values())


def test_the_phones_arcade_pauses_for_a_newer_tab_and_saves_again_once_that_is_closed():
    visitor, phone = on_the_phone()
    other = visitor.open("arcade.html", "PLAY")
    assert "now open in another tab" in phone.text
    play_out(other).close()

    crack_the_code(phone)

    assert games_finished(visitor) == 2
    assert phone.alerts == []


def test_the_phones_arcade_takes_over_from_an_older_tab_and_lets_go_when_put_down():
    visitor, phone = on_the_phone()
    other = play_out(visitor.open("arcade.html", "PLAY"))

    phone.press("PLAY HERE")
    assert "now open in another tab" in other.text
    crack_the_code(phone)
    phone.press("OK")
    assert "now open in another tab" not in other.text

    assert games_finished(visitor) == 2


def test_a_backup_has_what_the_phones_arcade_could_not_save():
    visitor, phone = on_the_phone()
    visitor.fill_storage()
    crack_the_code(phone)

    assert any(alert.startswith("The Arcade cannot be saved") for alert in phone.alerts)
    phone.press("SAVE AS A FILE")
    assert json.loads(visitor.device.downloads[-1][1])["saves"]["arcade"]["progress"]["tallies"]


def test_play_that_was_never_saved_does_not_hide_what_another_tab_has_saved_since():
    visitor, phone = on_the_phone()
    visitor.fill_storage()
    crack_the_code(phone)
    phone.press("OK")
    other = visitor.open("arcade.html")
    visitor.make_room()
    other.press("PLAY")
    play_out(other)
    other.press("NEW GAME")
    play_out(other).close()
    assert "What you played here could not be saved" in phone.text

    phone.router.open_card("backup")
    phone.signal("visible", True)
    phone.press("SAVE FILE")
    phone.give_file(visitor.device.downloads[-1][1])
    phone.press("IMPORT")

    ((_, point),) = visitor.device.points.values()
    tallies = json.loads(point)["saves"]["arcade"]["progress"]["tallies"]
    assert sum(tally["finished"] for tally in tallies.values()) == games_finished(visitor) == 2


NEWER = '{"format":99,"progress":{},"games":{}}'


def test_another_tab_never_leads_to_a_newer_releases_save_being_written_over():
    visitor = Visitor(storage_with(reader(9)))
    visitor.local.put("arcade", NEWER)
    tab = visitor.open("bytefall.html", "START", "PLAY")
    for word in ("PHONE", "ARCADE"):
        tab.press(next(label for label in tab.labels if word in label.upper()))
    visitor.open("arcade.html").close()

    tab.press("PLAY")
    tab.wait()

    assert visitor.local.get("arcade") == NEWER
    assert "newer release" in tab.text


def test_play_beside_a_newer_releases_save_is_never_called_saved():
    visitor = Visitor()
    visitor.local.put("tron", NEWER)
    first = move(visitor.open("tron.html", "PLAY"))

    visitor.open("tron.html")

    assert "is not saved" in first.text


def test_a_game_from_a_newer_release_is_left_as_it_is():
    visitor = Visitor()
    move(visitor.visit(LINKS[0])).close()
    save = visitor.saved("bytefall")
    next(iter(save["games"].values()))["record"]["version"] = 99
    visitor.local.put("bytefall", json.dumps(save))

    tab = move(visitor.visit(LINKS[0]))

    assert "newer release" in tab.text
    assert visitor.saved("bytefall") == save


def test_a_file_is_offered_even_if_storage_was_full_before_the_first_move():
    visitor = Visitor()
    visitor.local.put("tron", "{damaged")
    visitor.fill_storage()

    assert move(visitor.visit("tron.html", "PLAY")).find("SAVE AS A FILE")


def test_the_pause_never_says_that_a_game_is_kept_when_it_is_not():
    visitor = Visitor()
    tab = move(visitor.open(LINKS[0]))
    visitor.fill_storage()
    move(tab).press("Dismiss", "Pause")

    assert "not saved" in tab.text and "opens this game again" not in tab.text
    assert tab.find("SAVE AS A FILE")
