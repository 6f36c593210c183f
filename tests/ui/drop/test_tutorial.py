"""The tutorial and the lessons, played through the page."""

import pytest

from bytefall.career.drop.profile import Profile
from bytefall.career.drop.save import SAVE
from bytefall.career.shared.save import Save
from bytefall.career.shared.storage import MemoryStorage
from bytefall.games.drop.board import find_matches, format_board
from bytefall.ui.drop.features.tutorial import voice
from bytefall.ui.drop.features.tutorial.guard import asked_controls
from bytefall.ui.drop.features.tutorial.lessons import LESSONS
from bytefall.ui.drop.features.tutorial.targets import ONWARD, names_of
from tests.ui.tab import Tab, text_of, walk

CARDS = LESSONS["TUTORIAL"]
FOLDER_LESSONS = [name for name in LESSONS if name != "TUTORIAL"]


def newcomer():
    tab = Tab("bytefall")
    tab.press("START")
    return tab


def regular(fragment="", **progress):
    local = MemoryStorage()
    save = Save(SAVE, local)
    save.progress = Profile(welcomed=True, **progress)
    save.commit()
    tab = Tab("bytefall", fragment, local=local)
    if not fragment:
        tab.press("START")
    return tab


def in_lesson(name, tab=None):
    tab = tab or regular()
    tab.press("RULES & RECORDS", *([] if name == "TUTORIAL" else [name]), "TUTORIAL")
    return tab


def nodes(tab, target):
    return [node for node in walk(tab.tree) if target in names_of(node)]


def on_screen(tab, target):
    """Outside the banner, whose heading may have a button's name."""
    return [
        node
        for node in walk(nodes(tab, ".screen") + nodes(tab, ".scrim"))
        if target in names_of(node)
    ]


def words(tab):
    return "".join(text_of(node) for node in nodes(tab, ".words")).strip()


def mood(tab):
    return nodes(tab, ".portrait")[0]["data_mood"]


def sum_rows(tab):
    rows = [node for table in nodes(tab, ".sum") for node in walk(table) if node["$"] == "tr"]
    return [" ".join(filter(None, map(text_of, row["_"]))) for row in rows]


def answer(tab, step, choice=0):
    """Does what the card asks."""
    asked = asked_controls(step)
    (control,) = on_screen(tab, asked[choice % len(asked)]) if asked else nodes(tab, "#lesson-next")
    tab.signal("view", [control["on_click"]])
    tab.finish_animation()


def follow(tab, steps, choice=0):
    for step in steps:
        assert words(tab) == step.words
        answer(tab, step, choice)
    return tab


def up_to(opening):
    """A newcomer at the tutorial's card that opens with these words."""
    at = next(at for at, step in enumerate(CARDS) if step.words.startswith(opening))
    return follow(newcomer(), CARDS[:at])


def test_loading_the_page_writes_nothing():
    assert Tab("bytefall").reload().local.get("bytefall") is None


def test_a_first_visit_drops_a_bit_on_its_second_tap():
    tab = newcomer()
    tab.press("BEGIN", "Drop in column D")

    assert (tab.state["moves"], tab.state["score"]) == (1, 13)


def test_the_fifth_card_offers_a_real_game():
    tab = follow(newcomer(), CARDS[:4])
    tab.press("PLAY NOW", "Drop in column G")

    assert "// CLASSIC" in tab.text and not words(tab)
    assert tab.page.launcher.game_under_way and not tab.page.career.now.lessons


def test_play_now_starts_classic_whatever_mode_the_menu_is_on():
    tab = follow(in_lesson("TUTORIAL", regular(mode="daily")), CARDS[:4])
    tab.press("PLAY NOW")

    assert "// CLASSIC" in tab.text and tab.state["moves"] == 0


def test_the_tutorial_can_be_left_at_once_and_is_offered_only_once():
    tab = newcomer()
    tab.press("EXIT")
    later = Tab("bytefall", local=tab.local)
    later.press("START")

    for each in (tab, later):
        assert each.find("PLAY") and not words(each)


def test_a_returning_player_resumes_with_one_tap():
    tab = regular()
    tab.press("PLAY", "Drop in column A")
    later = Tab("bytefall", local=tab.local)
    later.press("RESUME")

    assert later.state == tab.state
    assert not Tab("bytefall").find("RESUME")


def test_the_tutorial_earns_hello_world_once_and_nothing_else():
    tab = newcomer()
    before = tab.page.career.now
    follow(tab, CARDS[:-1])
    assert len(CARDS) == 26
    assert tab.page.career.now == before and not tab.save.games

    tab.press("MAIN MENU")
    assert "ACHIEVEMENT // HELLO, WORLD" in tab.text
    tab.press("TUTORIAL")
    profile = follow(tab, CARDS).reload().page.career.now

    assert (list(profile.achievements), profile.lessons) == (["HELLO, WORLD"], ("TUTORIAL",))
    assert (profile.purse.keys, profile.xp, profile.bests) == (10, 0, {})


@pytest.mark.parametrize("name", LESSONS)
def test_every_card_frames_what_it_names_whichever_column_is_chosen(name):
    for choice in range(max(len(step.moves) for step in LESSONS[name]) or 1):
        tab = in_lesson(name)
        for step in LESSONS[name]:
            assert words(tab) == step.words
            for target in (*step.frames, *asked_controls(step)):
                found = on_screen(tab, target.removesuffix(ONWARD))
                assert found and all(node.get("data_framed") for node in found), target
            assert bool(sum_rows(tab)) == step.shows_sum, step.words
            assert not any(row.endswith("= 0") for row in sum_rows(tab))
            assert not find_matches(tab.page.launcher.game.state.board)
            answer(tab, step, choice)

        assert tab.page.career.now.lessons == (name,)


@pytest.mark.parametrize("name", ["TUTORIAL", "THE STORE"])
def test_a_lesson_finds_its_buttons_whatever_mode_the_menu_is_on(name):
    tab = in_lesson(name, regular(mode="vs"))
    at = next(at for at, step in enumerate(LESSONS[name]) if ".kit" in step.frames)
    follow(tab, LESSONS[name][:at])

    assert [node["data_framed"] for node in nodes(tab, ".kit")] == ["close"] * 2


def test_a_section_is_framed_as_far_as_its_divider():
    tab = follow(in_lesson("SETTINGS"), LESSONS["SETTINGS"][:3])
    framed = "".join(text_of(node) for node in walk(tab.tree) if node.get("data_framed"))

    assert "DISPLAY" in framed and "ANIMATION SPEED" in framed
    assert "SOUND" not in framed and "EXTRAS" not in framed


def test_a_chain_is_summed_link_by_link():
    tab = up_to("I rigged")
    before = tab.state["score"]
    tab.press("Drop in column D")
    tab.finish_animation()

    assert sum_rows(tab) == [
        "[4] 14 ×1 = 14",
        "[4] 14 ×2 = 28",
        "[3][3][3] 13+13+13 ×3 = 117",
        "NIBBLE 16 = 16",
        "TOTAL = 175",
    ]
    assert tab.state["score"] == before + 175
    assert "TOTAL" in tab.last_call("device", "say")[0]


def test_the_meter_keeps_its_charge_from_the_chain_until_it_earns_the_worm():
    def meter_and_exploit(opening):
        state = up_to(opening).page.launcher.game.state
        return state.meter, state.earned

    assert meter_and_exploit("Each link") == meter_and_exploit("This is a layer") == (3, None)
    assert meter_and_exploit("Open!") == meter_and_exploit("Eep") == (0, "WORM VIRUS")


def test_the_tower_touches_the_line_and_the_worm_eats_it():
    assert len(up_to("Eep").page.launcher.game.state.board[4]) == 7
    tab = up_to("Good worm")

    assert tab.page.launcher.game.state.board[4] == ()
    assert sum_rows(tab) == ["WIPED 10 ×7 = 70"]


def test_the_market_sells_the_trojan_that_bot_speaks_of():
    tab = follow(in_lesson("THE BOTTOM ROW"), LESSONS["THE BOTTOM ROW"][:4])

    assert "TROJAN" in words(tab) and "TROJAN" in text_of(nodes(tab, ".dialog"))
    assert tab.find("BUY")


@pytest.mark.parametrize("name", LESSONS)
def test_nothing_works_but_what_a_card_asks_for(name):
    tab = in_lesson(name, regular(xp=8000))
    for step in LESSONS[name]:
        before = tab.router.place, tab.page.career.now, tab.shell.settings, tab.state
        ours = [*walk(nodes(tab, "#banner"))]
        for target in asked_controls(step) + ([".well", ".aim-key"] if step.moves else []):
            ours += nodes(tab, target)
        others = [node for node in walk(tab.tree) if not any(node is mine for mine in ours)]
        handlers = [node[key] for node in others for key in node if key.startswith("on_")]
        assert handlers and not any("href" in node or "data_signal" in node for node in others)

        for handler in handlers:
            tab.signal("view", [handler])
        tab.signal("back")

        assert (tab.router.place, tab.page.career.now, tab.shell.settings, tab.state) == before
        assert mood(tab) == "annoyed"
        answer(tab, step)


def test_the_board_itself_takes_only_the_asked_column():
    tab = up_to("Your CURRENT")

    for column, moves, face in ((0, 0, "annoyed"), (3, 1, "happy")):
        tab.send("on_pointer", ["down", column, 5, False])
        tab.send("on_pointer", ["up", column, 5, False])
        tab.finish_animation()
        assert (tab.state["moves"], mood(tab)) == (moves, face)


def test_bot_gets_over_a_wrong_tap():
    tab = newcomer()
    tab.press("Pause")
    assert mood(tab) == "annoyed"
    tab.wait(1000)

    assert mood(tab) == "happy"


def test_a_double_tap_drops_one_bit_even_if_the_next_card_wants_the_same_column():
    tab = up_to("Clear a bit right next")
    tab.press("Drop in column C", "Drop in column C")
    tab.finish_animation()

    assert (format_board(tab.page.launcher.game.state.board), mood(tab)) == (["...-..."], "happy")


def test_back_restores_every_card_as_it_was():
    tab, seen = newcomer(), []
    assert not tab.find("BACK")
    for step in CARDS[:-1]:
        seen.append((words(tab), tab.page.launcher.game.state, sum_rows(tab)))
        answer(tab, step, choice=1)

    for card in reversed(seen):
        tab.press("BACK")
        assert (words(tab), tab.page.launcher.game.board.shown, sum_rows(tab)) == card


def test_back_and_exit_work_while_a_bit_is_falling():
    tab = up_to("Your CURRENT")
    tab.press("Drop in column D", "BACK")
    assert (words(tab), tab.state["moves"]) == (CARDS[1].words, 0)

    tab.press("Drop in column D", "EXIT")
    tab.finish_animation()
    assert tab.find("PLAY") and not words(tab)


@pytest.mark.parametrize("name", LESSONS)
def test_a_refresh_returns_to_any_card(name):
    tab = in_lesson(name)
    for step in LESSONS[name]:
        before = words(tab), tab.state, tab.router.place, tab.local.get("bytefall")
        tab = tab.reload()
        assert (words(tab), tab.state, tab.router.place, tab.local.get("bytefall")) == before
        answer(tab, step, choice=1)

    assert not words(tab)


@pytest.mark.parametrize(
    "bookmark",
    ["{", {"lesson": "GONE"}, {"answers": ["", "A"]}, {"answers": [""] * 99}],
)
def test_a_bookmark_that_no_longer_fits_starts_the_tutorial_afresh(bookmark):
    tab = newcomer()
    tab.router.place = tab.router.place._replace(state={"lesson": bookmark})
    tab.signal("visible", True)

    assert words(tab.reload()) == CARDS[0].words


@pytest.mark.parametrize("name", FOLDER_LESSONS)
def test_a_lesson_ends_on_its_page_and_pays_nothing(name):
    tab = follow(in_lesson(name), LESSONS[name])

    assert tab.find("ALL RULES") and text_of(nodes(tab, ".bar")) == name
    assert not tab.page.career.now.achievements and not any(tab.page.career.now.purse)


@pytest.mark.parametrize(
    "fragment", ["", "play/classic/easy/abc", "play/blitz/abc", "play/daily/blitz", "play/vs/abc"]
)
def test_a_lesson_leaves_a_paused_game_as_it_was(fragment):
    tab = regular(fragment)
    tab.press(*([] if fragment else ["PLAY"]), "Drop in column A")
    tab.finish_animation()
    tab.press("Pause")
    before = tab.state

    in_lesson("SCORING", tab).signal("drop-key", "1")
    assert tab.state["score"] == 14
    tab.wait(90_000)
    tab.press("EXIT", "ALL RULES", "Back")
    assert (tab.state, tab.router.place.fragment) == (before, fragment)
    tab.press("RESUME")
    tab.signal("drop-key", "2")
    assert tab.state["moves"] == 2


def test_a_link_ends_the_lesson():
    tab = newcomer()
    tab.signal("link", "play/classic/normal/abc")
    tab.press("Drop in column A")

    assert tab.state["moves"] == 1 and not words(tab.reload())


def test_a_line_is_typed_and_voiced_without_waking_python():
    tab = newcomer()
    (blips,) = tab.last_call("voice", "speak")
    letters = sum(map(str.isalnum, CARDS[0].words))

    assert letters / 2 <= len(blips) < letters
    assert blips[-1][0] <= voice.length_ms(CARDS[0].words)
    assert set(tab.timers) <= {"midnight", "store-site"}


def test_a_tap_on_the_words_finishes_the_line():
    tab = newcomer()
    (speech,) = nodes(tab, ".speech")
    assert speech["data_typing"]
    tab.signal("view", [speech["on_click"]])

    assert not nodes(tab, ".speech")[0]["data_typing"]
    assert (tab.last_call("voice", "speak"), words(tab)) == (([],), CARDS[0].words)


def test_no_card_is_long():
    assert max(len(step.words) for lesson in LESSONS.values() for step in lesson) <= 96


def test_the_tutorial_is_not_headed_as_practice():
    tab = Tab("bytefall")
    tab.press("START")

    assert "// TUTORIAL" in tab.text
    assert "PRACTICE" not in tab.text
