import json
import subprocess
import sys

import pytest

from bench.story import next_move
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.story_start import next_settings
from bytefall.cli.main import main
from bytefall.games.drop.engine import RULES
from bytefall.games.drop.search.bot import SKILLS
from bytefall.games.drop.story_keys import LAST_FILE
from bytefall.kit.codes import tidy
from bytefall.kit.rng import Rng
from bytefall.play.links import game_state, read_replay
from bytefall.play.session import Session
from bytefall.story import library
from bytefall.ui.drop.places import ARCHIVE_PAGE
from tests.ui.drop.careers import names_starting, play, press_starting, saved_profile
from tests.ui.drop.stories import at_the_menu, cracking, playing, reader, with_a_chain
from tests.ui.tab import Tab, walk

A_WHILE = 120_000


def sounds(tab):
    played = [call[2] for call in tab.calls if call[:2] == ("sound", "play")]
    spoken = [blip[2] for call in tab.calls if call[:2] == ("voice", "speak") for blip in call[2]]
    return played + spoken


def last_line(piece):
    return piece.lines[-1].text


def at_the_terminal():
    tab = at_the_menu(Profile(welcomed=True))
    tab.press("CLASSIC", "PLAY")
    return tab


def test_a_second_tap_flips_classic_to_story_and_back():
    tab = at_the_menu(Profile(welcomed=True))
    assert ("packs", "fetch", "story") not in tab.calls

    tab.press("CLASSIC")
    assert tab.find("GHOSTS // 0 / 18")
    assert not (tab.find("CLASSIC") or names_starting(tab, "GAME SETTINGS"))
    tab.press("STORY")
    assert saved_profile(tab).mode == "classic"


def test_the_flip_ends_no_game():
    tab = at_the_menu(reader(), depth=0)
    tab.press("STORY")
    assert tab.find("PLAY")

    tab.press("CLASSIC")
    assert tab.find("RESUME")


def test_the_page_starts_without_importing_the_story():
    script = (
        "import sys; from tests.ui.tab import Tab; Tab('bytefall').press('START');"
        "print([name for name in sys.modules if name.startswith('bytefall.story')])"
    )
    setup = f"import sys; sys.path[:] = {sys.path!r};"
    assert subprocess.check_output([sys.executable, "-c", setup + script], text=True) == "[]\n"


def test_the_intro_types_waits_for_enter_and_hands_over_to_the_phone():
    tab = at_the_terminal()
    assert "INCOMING" not in tab.text
    tab.wait(A_WHILE)
    assert tab.text.endswith("since the spring?PRESS ENTER TO CONTINUE, OR TAP ANYWHERE")
    assert {"terminal-key", "terminal-knock"} <= {*sounds(tab)}

    tab.press("Continue")
    tab.wait(A_WHILE)
    assert last_line(library.between("intro")[1]) in tab.text
    assert "UNKNOWN NUMBER" in tab.text

    tab.press("OK")
    assert tab.find("Drop in column A")
    assert saved_profile(tab).story.begun


def test_nothing_reaches_the_board_under_the_terminal():
    tab = at_the_terminal()
    for _ in range(4):
        keys = " ".join(node.get("data_keys", "") for node in walk(tab.tree))
        assert keys.split() == ["Enter", "Space", "Escape"]
        assert not any("on_pointer" in node for node in walk(tab.tree))
        tab.signal("back")

    assert tab.state["moves"] == 0


def test_a_refresh_plays_an_unfinished_intro_again_but_not_a_finished_one():
    tab = at_the_terminal().reload()
    tab.press("Skip ahead", "Skip ahead", "Continue")
    tab.wait(2000)

    tab = tab.reload()
    assert last_line(library.between("intro")[1]) in tab.text
    tab.press("OK")
    assert tab.reload().find("Drop in column A")


def test_the_strength_is_noise_until_a_chain_of_five_and_then_stays_known():
    staged = with_a_chain(playing(reader()).page.launcher.game.state, 5)
    tab = playing(reader(), score=0, board=staged.board, queue=staged.queue)
    tab.press("Drop in column A")
    assert "1,250" not in tab.text

    tab.finish_animation()
    assert "128-BIT: 1,250" in tab.text
    tab.press("Pause", "RESTART", "CONFIRM?")
    tab.finish_animation()
    assert "128-BIT: 1,250" in tab.text


def test_a_file_prints_and_its_im_follows_on_the_phone():
    document, message = library.delivery(1)
    tab = playing(reader())
    play(tab, "A")
    assert "128-BIT CRACKED" in tab.text
    assert "Next: 192-BIT, its strength ENCRYPTED. Its layers come every 7 drops." in tab.text
    tab.wait(600)
    assert document.title in tab.text
    assert last_line(document) not in tab.text

    tab.press("SHOW ALL")
    assert last_line(document) in tab.text
    assert "INTRODUCED // THE CHAIN METER, BITFLIP" in tab.text
    tab.wait(A_WHILE)
    assert last_line(message) in tab.text
    assert {"typebar", "bell", "chime", "sent"} <= {*sounds(tab)}

    tab.press("OK", "OPEN THREAD // 7 MESSAGES")
    assert message.lines[0].text in tab.text


def test_a_refresh_at_the_card_pays_nothing_twice_and_tells_nothing_twice():
    tab = cracking(2)
    purse = saved_profile(tab).purse
    tab = tab.reload()
    tab.wait(A_WHILE)

    tab = tab.reload()
    assert last_line(library.delivery(2)[0]) in tab.text
    play(tab, "GO DEEPER")
    assert (saved_profile(tab).purse, saved_profile(tab).story.files) == (purse, 2)


def test_a_call_rings_seven_times_waits_for_answer_and_hangs_up():
    call = library.delivery(6)[1]
    tab = cracking(6)
    tab.wait(A_WHILE)
    assert sounds(tab).count("ring") == 7
    assert "Custodian" not in tab.text

    tab.press("ANSWER")
    tab.wait(A_WHILE)
    assert last_line(call) in tab.text
    assert {"murmur", "hang-up"} <= {*sounds(tab)}


def test_a_voicemail_does_not_ring():
    tab = cracking(11)
    tab.wait(A_WHILE)

    assert all(last_line(piece) in tab.text for piece in library.delivery(11))
    assert "ring" not in sounds(tab)


def test_reduced_effects_show_each_piece_at_once():
    tab = playing(reader(1))
    tab.shell.preferences.change(effects="reduced")
    play(tab, "A")
    tab.wait(500)

    assert last_line(library.delivery(2)[0]) in tab.text


def test_leaving_the_card_silences_it_and_loses_no_message():
    tab = cracking(12)
    tab.wait(600)
    play(tab, "GO DEEPER")
    tab.wait(A_WHILE)
    assert "bell" not in sounds(tab)

    tab.press("Phone")
    assert tab.find("MESSAGES")["aria_description"] == "2 new."
    tab.press("MAIL")
    assert tab.find("HALCYON: We owe you an apology")["aria_description"] == "New."


def test_a_shallow_key_says_only_that_the_file_is_deeper():
    tab = playing(reader(8))
    play(tab, "A")
    tab.wait(A_WHILE)

    assert "This key is too shallow to hold FILE 9." in tab.text
    assert "256" not in tab.text


def test_the_result_says_how_far_the_player_got():
    tab = cracking(2)
    play(tab, "DISCONNECT")
    assert "ENCRYPTION CRACKED" in tab.text
    assert "CRACKED: 512-BIT" in tab.text

    tab.press("MAIN MENU")
    tab.wait(A_WHILE)
    assert last_line(library.between("disconnected")[0]) in tab.text
    tab.press("OK")
    tab = tab.reload()
    tab.press("GHOSTS // 2 / 18", "OFF THE RECORD")
    assert names_starting(tab, "OPEN THREAD")


@pytest.mark.parametrize("file", range(1, 9))
def test_moth_is_named_nowhere_before_the_ninth_file(file):
    tab = cracking(file)
    tab.wait(A_WHILE)
    seen = tab.text
    tab.router.place = tab.router.place._replace(cards=())
    tab.signal("visible", True)
    for steps in (["Phone", "MESSAGES"], ["HOME", "MAIL"], ["HOME", "ARCHIVE"]):
        tab.press(*steps)
        seen += tab.text
    press_starting(tab, "SEASON 1")

    assert "MOTH" not in seen + tab.text + str(saved_profile(tab).notices)


def test_the_ninth_file_saves_the_contact():
    tab = cracking(9)
    tab.wait(A_WHILE)
    tab.press("OK")

    assert "CONTACT SAVED // MOTH" in tab.text
    assert "IM // MOTH" in tab.text


@pytest.mark.parametrize(
    ("files", "kit", "buttons"),
    [
        (0, {}, []),
        (1, {}, ["No exploit"]),
        (3, {"HEAD START": 1}, ["PATCHES", "No exploit"]),
        (9, {}, ["No exploit", "EXPLOITS"]),
    ],
)
def test_the_bottom_row_fills_as_the_story_goes_on(files, kit, buttons):
    tab = playing(reader(files, kit=kit, stock={"RNG": 1, "HEAD START": 1}))

    assert [name for name in ("PATCHES", "No exploit", "EXPLOITS") if tab.find(name)] == buttons
    assert not any(node.get("data_assembles") for node in walk(tab.tree))


def test_a_new_button_assembles_once():
    tab = cracking(3)
    tab.wait(600)
    play(tab, "GO DEEPER")
    tab.wait(A_WHILE)
    assert last_line(library.delivery(3)[1]) in tab.text
    assert "PATCHES" not in tab.text
    tab.press("OK")
    assert sum(bool(node.get("data_assembles")) for node in walk(tab.tree)) == 1

    tab.wait(2000)
    assert not any(node.get("data_assembles") for node in walk(tab.tree))


def test_the_kit_cards_use_a_tool_or_say_not_now():
    tab = playing(reader(12, kit={"HEAD START": 2}, stock={"TROJAN": 1, "SWAP": 1}), score=0)
    play(tab, "PATCHES")
    press_starting(tab, "Use HEAD START")
    play(tab, "PATCHES")
    assert "KIT ×1NOT NOW" in tab.text
    press_starting(tab, "Use HEAD START")
    play(tab, "DONE", "EXPLOITS")
    assert saved_profile(tab).story.kit == {"HEAD START": 1}
    assert len(names_starting(tab, "Use ")) == 1

    play(tab, "BLACK MARKET")
    press_starting(tab, "Buy ")
    assert len(names_starting(tab, "Buy ")) == 2
    tab = tab.reload()
    play(tab, "DONE")
    press_starting(tab, "Use TROJAN")
    assert tab.find("TROJAN is armed")


def test_a_box_keeps_its_secret_until_the_reel_stops():
    tab = playing(reader(10, kit={"BLACK BOX I": 1}), score=0)
    tab.press("EXPLOITS")
    tab.press(*names_starting(tab, "Use BLACK BOX I"))
    tab.signal(*tab.cues.pop(0))
    armed = tab.page.launcher.game.state.armed
    assert "OPENING BLACK BOX I" in tab.text
    assert armed not in tab.text

    tab.finish_animation()
    assert tab.find(f"{armed} is armed")


def test_the_menus_picks_are_storys_own():
    assert not names_starting(at_the_menu(reader(11)), "PATCHES")
    tab = at_the_menu(reader(12, stock={"RNG": 2, "SWAP": 1, "BLACK BOX I": 1}))
    press_starting(tab, "EXPLOITS: ")
    assert "SWAP" not in tab.text
    assert "BLACK BOX" not in tab.text
    press_starting(tab, "RNG")
    play(tab, "DONE", "PLAY")

    assert tab.find("Arm RNG")
    assert saved_profile(tab).bringing == ()


def test_the_phones_bar_goes_back_home_and_to_recent_apps():
    tab = playing(reader(10))
    tab.press("Phone", "CAMERA", "HOME", "MESSAGES")
    assert names_starting(tab, "")[1].startswith("TOLL")
    press_starting(tab, "MOTH")
    assert last_line(library.delivery(1)[1]) in tab.reload().text

    tab.press("MENU")
    assert names_starting(tab, "")[1:3] == ["MESSAGES", "CAMERA"]
    tab.press("CAMERA", "BACK", "BACK")
    assert tab.find("Drop in column A")


def test_the_arcade_plays_on_the_phone_and_back_saves_its_game():
    tab = playing(reader())
    tab.press("Phone", "ARCADE")
    assert "DAILY" not in tab.text
    tab.press("RULES")
    assert tab.find("HOME")
    tab.press("BACK", "PLAY")
    tab.wait(0)

    tab.press("BACK")
    assert json.loads(tab.local.get("arcade"))["games"]
    tab.press("BACK")
    assert tab.find("WEATHER")


def test_the_archive_gives_nothing_away():
    tab = at_the_menu(reader(6))
    tab.press("RULES & RECORDS", "ARCHIVE")
    press_starting(tab, "SEASON 2")
    assert "THE TRACE" not in json.dumps(tab.tree)
    press_starting(tab, "SEASON 1")

    shown = json.dumps(tab.tree)
    secrets = ["SOON, THOUGH", "256-BIT", "TOLL", library.delivery(7)[0].title]
    assert [secret for secret in secrets if secret in shown] == []
    assert "FILE 7 // ENCRYPTED" in tab.text
    tab.press("HALCYON")
    assert names_starting(tab, "FILE") == ["FILE 4 // SALVAGE TICKET 77"]
    assert "ENCRYPTED" not in tab.text

    tab.router.remember(ARCHIVE_PAGE, "file/7")
    assert library.delivery(7)[0].title not in tab.reload().reload().text


def test_a_file_is_new_until_it_is_read_and_back_steps_out_a_page_at_a_time():
    tab = at_the_menu(reader(2, new_files=(2,)))
    assert tab.find("GHOSTS // 2 / 18")["aria_description"] == "New files: 1."
    tab.press("GHOSTS // 2 / 18")
    press_starting(tab, "FILE 2")
    assert last_line(library.delivery(2)[0]) in tab.text
    assert saved_profile(tab).story.new_files == ()

    tab.signal("back")
    tab.signal("back")
    tab.press("READ THE INTRO", "Skip ahead", "Skip ahead", "Continue")
    tab.wait(2000)
    assert tab.router.place.cards == ("rules",)


def test_decrypt_this_story_starts_it_from_any_mode():
    tab = at_the_menu(reader(18)._replace(mode="zen"))
    tab.press("RULES & RECORDS", "ARCHIVE")
    press_starting(tab, "SEASON 2")
    tab.press("DECRYPT THIS STORY")

    assert tab.page.launcher.game.key.file == 19


def test_every_file_can_be_read_again():
    tab = at_the_menu(reader(LAST_FILE))
    tab.press("PATIENT ZERO // 12 / 12")
    for file in range(1, LAST_FILE + 1):
        tab.router.remember(ARCHIVE_PAGE, f"file/{file}")
        tab.signal("visible", True)
        assert all(last_line(piece) in tab.text for piece in library.delivery(file))


def test_a_save_with_more_story_than_there_is_still_opens():
    tab = at_the_menu(reader(10**9, asides={"sequel": 3}, new_files=(99,), kit={"LASER": 1}))
    tab.press("PLAY", "EXPLOITS", "DONE", "Phone", "ARCHIVE")

    assert tab.text.count("// DECRYPTED") == 4


def test_a_pack_that_does_not_arrive_says_so_and_can_be_asked_for_again(monkeypatch):
    out_of_reach, signal = {"story", "arcade"}, Tab.signal

    def with_packs_lost(tab, name, value=None):
        signal(tab, name, [value[0], value[0] not in out_of_reach] if name == "pack" else value)

    monkeypatch.setattr(Tab, "signal", with_packs_lost)
    tab = playing(reader())
    assert "The story did not load" in tab.text
    out_of_reach.remove("story")
    tab.press("TRY AGAIN", "Phone", "ARCADE")
    assert "The Arcade did not load" in tab.text

    out_of_reach.clear()
    tab.press("TRY AGAIN")
    assert "CODEBREAKER" in tab.text


def test_a_replay_link_replays_and_holds_no_words(capsys):
    tab = at_the_menu(reader(12, kit={"TROJAN": 1}))
    play(tab, "PLAY", *"ABC", "EXPLOITS")
    press_starting(tab, "Use TROJAN")
    play(tab, "B")
    state = tab.state
    record = read_replay(tidy(state["link"]).partition("#")[2])
    assert record.moves == "A B C tool:kit:TROJAN B"

    main(["replay", state["link"]])
    assert json.loads(capsys.readouterr().out) == state


def test_a_replay_shows_the_keys_cracking_but_no_file():
    profile = reader()
    session, rng = Session.new(RULES, next_settings(profile), "replay"), Rng(1)
    for _ in range(200):
        if session.state.key.depth == 0:
            session.play(next_move(session.state, SKILLS["hard"], rng)[0])
    link = game_state(session, "")["link"]
    tab = Tab("bytefall", link.partition("#")[2])
    tab.press("Step back", "Step back", "Step on", "Step on")
    tab.finish_animation()

    assert "192-BIT // LAYERS EVERY 7 DROPS" in tab.text
    assert ("packs", "fetch", "story") not in tab.calls


@pytest.mark.parametrize(("mode", "files"), [("zen", 3), ("classic", 18), ("story", LAST_FILE)])
def test_a_message_between_games_comes_up_on_any_menu_in_any_season(mode, files):
    tab = at_the_menu(reader(files, played_on=1)._replace(mode=mode))
    assert "OFF THE RECORD" in tab.text

    tab.press("OK")

    assert "OFF THE RECORD" not in tab.reload().text


def test_a_preview_asks_before_it_spoils_the_story():
    tab = Tab("bytefall", query="unlockall")
    tab.press("START")
    press_starting(tab, "RULES & RECORDS")
    tab.press("ARCHIVE")
    play(tab, "OPEN EVERY FILE")
    assert "PATIENT ZERO" not in tab.text

    play(tab, "CONFIRM?")

    assert "PATIENT ZERO" in tab.text
    assert saved_profile(tab).story.files == 0
