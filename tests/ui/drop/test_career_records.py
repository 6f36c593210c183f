from bytefall.career.drop.achievements import GROUPS
from bytefall.career.drop.purse import Purse
from bytefall.career.drop.records import bests
from bytefall.career.drop.unlocks import unlocks
from tests.ui.drop.careers import (
    at_the_menu,
    heard,
    in_the_game,
    names_starting,
    play,
    press_starting,
    saved_profile,
    staged,
    veteran,
)

AT_THE_LINE = "=...... " * 7


def one_bit_from_level_seven():
    """It has just decrypted that bit, and the next drop in A ends the game."""
    player = staged(veteran(xp=699, purse=Purse())).set(AT_THE_LINE, queue=(1, 5, 5, 5))
    tab = in_the_game(player)
    play(tab, "G")
    return tab


def open_records(tab, part):
    tab.press("RULES & RECORDS", "RECORDS", part)


def test_a_game_holds_its_news_for_the_result_whose_meter_then_fills():
    tab = one_bit_from_level_seven()
    assert "LEVEL UP" not in tab.text + heard(tab)

    play(tab, "A")
    assert tab.find("LV 6 99/100")
    assert "UNLOCKED // TROJANBUY IT IN EXPLOITS" in tab.text
    assert "ACHIEVEMENT // PLAINTEXT" in tab.text
    tab.wait(4000)

    assert tab.find("LV 7 0/100 LEVEL UP")
    assert heard(tab) == "Level up: Lv 7."


def test_a_tap_skips_the_meter_and_a_reload_pays_nothing_again():
    tab = one_bit_from_level_seven()
    play(tab, "A", "LV 6 99/100")
    assert tab.find("LV 7 0/100 LEVEL UP")
    paid = saved_profile(tab)

    tab = tab.reload().reload()

    assert "ACHIEVEMENT // PLAINTEXT" in tab.text
    assert saved_profile(tab) == paid


def test_after_a_quit_the_news_comes_one_at_a_time_and_waits_behind_a_card():
    tab = one_bit_from_level_seven()
    play(tab, "Pause", "QUIT", "CONFIRM?")
    assert "LEVEL UP // LV 7" in tab.text
    assert "UNLOCKED" not in tab.text

    tab.press("STORE")
    tab.wait(60_000)
    tab.press("Back")

    assert "UNLOCKED // TROJAN // BUY IT IN EXPLOITS" in tab.text


def test_notices_stay_lit_until_their_tab_is_left():
    tab = at_the_menu(veteran())
    assert tab.find("RULES & RECORDS")["aria_description"] == "Unread notices: 1."
    assert "DAILY DROP" not in tab.text

    tab.press("RULES & RECORDS", "NOTICES")
    assert "DAILY DROP" in tab.text
    assert "// NEW" in tab.text
    tab.press("Back")

    assert tab.find("RULES & RECORDS")["aria_description"] is None


def opened_folders(tab):
    texts = []
    for name in [name for name in names_starting(tab, "") if "/" in name]:
        tab.press(name)
        texts.append(tab.text)
    return "".join(texts)


def test_records_track_every_unlock():
    tab = at_the_menu(veteran(xp=650))
    open_records(tab, "UNLOCKS")

    text = opened_folders(tab)

    assert [row.name for row in unlocks(0) if row.name not in text] == []
    assert "TROJANReach Lv 7.650/700 XP" in text


def test_records_track_every_achievement_and_keep_the_secrets():
    tab = at_the_menu(veteran(counters={"games": 4}, achievements={"ELITE": 0}))
    open_records(tab, "ACHIEVEMENTS")

    text = opened_folders(tab)

    for row in (row for group in GROUPS.values() for row in group):
        assert (row.task in text) == (row.kind != "hidden" or row.name == "ELITE"), row.name
    assert "Finish 10 games.4/10 IN ALL" in text


def test_a_finished_game_is_in_the_history_and_the_stats():
    tab = one_bit_from_level_seven()
    play(tab, "A", "MAIN MENU")

    open_records(tab, "HISTORY")
    assert "CLASSIC // NORMAL11TRACED" in tab.text
    tab.press("STATS")

    assert "CLASSIC // NORMAL11" in tab.text
    assert "GAMES FINISHED1" in tab.text


def test_rank_up_takes_four_presses_and_a_full_level_eighty():
    tab = at_the_menu(veteran(xp=7999))
    open_records(tab, "UNLOCKS")
    tab.press("RANK UP TO DECRYPTOR 1")
    assert "REACH LV 80 FIRST" in tab.text

    tab = at_the_menu(veteran(xp=8000, kept=("TROJAN",), difficulty="hard"))
    open_records(tab, "UNLOCKS")
    tab.press("RANK UP TO DECRYPTOR 1", "BACK TO LV 0, ALL LOCKED?", "BOUGHT EXPLOITS ARE LOST")
    assert saved_profile(tab).rank == 0
    tab.press("CONFIRM?", "Back")

    assert "DECRYPTOR 1 // LV 0" in tab.text
    assert "GAME SETTINGS: NORMAL" in tab.text
    assert saved_profile(tab).kept == ()


def test_a_reset_wipes_the_career_and_its_games_but_keeps_the_settings():
    tab = at_the_menu(veteran(difficulty="easy"))
    play(tab, "STORE", "CLAIM", "Back", "PLAY", "A", "Pause")
    open_records(tab, "STATS")
    tab.press("RESET PROGRESS")
    assert saved_profile(tab).xp >= 5000

    tab.press("CONFIRM?")
    tab = tab.reload()

    profile = saved_profile(tab)
    assert (profile.xp, profile.purse, profile.achievements) == (0, Purse(), {})
    assert (profile.difficulty, profile.welcomed, tab.save.games) == ("easy", True, {})
    press_starting(tab, "STORE")
    assert tab.find("CLAIM")


def test_each_set_of_puzzles_lists_its_own_best():
    profile = veteran(bests={"puzzle/easy": 300, "puzzle/hard": 200})

    assert bests(profile) == {"PUZZLE // EASY": 300, "PUZZLE // HARD": 200}
