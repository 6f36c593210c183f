"""From each page's list of recent games to the viewer, and back."""

from bytefall.career.shared.recent import LONGEST_CODE_KEPT, Recent, code_to_keep, with_latest
from bytefall.kit.calendar import Moment
from bytefall.kit.rng import Rng
from bytefall.play.record import Record
from tests.ui.arcade.playing import free_play, play_out_by_hints
from tests.ui.bloxorz.playing import bloxorz, win
from tests.ui.drop.careers import at_the_menu, names_starting, play, veteran
from tests.ui.drop.matches import watch
from tests.ui.replay.records import standing
from tests.ui.replay.test_challenges import lose
from tests.ui.tab import Tab
from tests.ui.tron.playing import crash


def watch_the_latest(tab, ending):
    """It plays from the start to the same end, and Back leads to the list."""
    tab = tab.reload()
    there = tab.router.place
    tab.press(names_starting(tab, "Watch ")[0])
    tab.wait()
    assert tab.state["status"] == "playing"
    tab.wait(200_000)
    assert standing(tab) == ending
    tab.signal("back")
    assert tab.router.place == there
    return tab


def test_bytefall_from_the_pause_of_another_game():
    tab = at_the_menu(veteran(infected_bits=False))
    tab.press("PLAY")
    lose(tab)
    ending = standing(tab)
    play(tab, "NEW SESSION", "C", "Pause", "RULES & RECORDS")
    tab.press("RECORDS", "HISTORY")

    tab = watch_the_latest(tab, ending)
    assert (tab.state["moves"], tab.page.launcher.game.paused) == (1, True)


def test_a_match():
    tab = at_the_menu(veteran(mode="vs"))
    tab.press("PLAY", "START")
    lose(tab)
    watch(tab, 500)
    ending = standing(tab)
    tab.press("MAIN MENU", "RULES & RECORDS", "RECORDS", "HISTORY")
    watch_the_latest(tab, ending)


def test_a_result_leads_to_its_replay_and_back():
    tab = Tab("bytefall", "play/classic/normal/abc")
    lose(tab)
    ending = tab.state
    tab.press("REPLAY", "WATCH")
    assert tab.state["moves"] == 0
    tab.press("Back")
    assert (tab.state, bool(tab.find("NEW SESSION"))) == (ending, True)


def test_tron():
    tab = Tab("tron")
    tab.press("PLAY")
    crash(tab)
    ending = standing(tab)
    tab.press("Main menu", "RECORDS", "HISTORY")
    watch_the_latest(tab, ending)


def test_bloxorz():
    tab = bloxorz("stage-1")
    win(tab)
    ending = standing(tab)
    tab.press("Menu", "MAIN MENU", "HISTORY")
    assert "STAGE 1" in tab.text
    watch_the_latest(tab, ending)


def test_the_arcade():
    tab = free_play("CODEBREAKER")
    play_out_by_hints(tab)
    ending = standing(tab)
    tab.press("Menu", "RECORDS")
    watch_the_latest(tab, ending)


def test_nonsense_from_a_backup_is_listed_and_does_not_open():
    tab = bloxorz()
    junk = Recent("<b>", "x" * 99, Moment(10**30), "junk")
    tab.save.progress = tab.save.progress._replace(recent=(junk,))
    tab.press("HISTORY")
    tab.press(*names_starting(tab, "Watch "))
    assert "That game did not open" in tab.text
    assert tab.router.place.cards == ("history",)


def test_a_list_stays_small():
    games = tuple(Recent(str(number), "", Moment(0)) for number in range(11))
    assert with_latest(games[1:], games[0]) == games[:10]
    rng = Rng(1)
    moves = " ".join(rng.choice("ABCDEFG") for _ in range(2 * LONGEST_CODE_KEPT))
    assert code_to_keep(Record("bytefall", 1, {}, "abc", moves)) == ""
