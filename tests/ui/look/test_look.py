"""Picking, previewing and losing a look, and what playing in one earns."""

import pytest

from bytefall.career.drop.achievements.look import BY_FONT, BY_THEME
from bytefall.career.drop.profile import Notice
from bytefall.career.drop.unlocks import unlocks
from bytefall.career.shared.save import Save
from bytefall.career.shared.settings import SAVE
from bytefall.kit.calendar import DAY_MS
from bytefall.ui.dev.switches import WORLD
from bytefall.ui.drop.features.notices import NOTICE_MS
from bytefall.ui.look.appearance import CHOICES, slug
from bytefall.ui.look.bits import glyph
from bytefall.ui.look.fonts import FONTS
from bytefall.ui.look.themes import THEMES
from tests.career.drop.player import at
from tests.ui.drop.careers import at_the_menu, play, veteran
from tests.ui.tab import Tab, text_of, walk


def in_settings(level=80, **options):
    tab = at_the_menu(veteran(xp=100 * level), **options)
    tab.press("SETTINGS")
    return tab


def worn(tab):
    return tab.last_call("device", "look")[0]


def saved(tab):
    return Save(SAVE, tab.local).progress


def lose(tab):
    for _ in range(200):
        if tab.state["status"] != "playing":
            return
        play(tab, "A")
    raise AssertionError("the game never ended")


def test_a_picked_theme_and_font_are_saved_and_worn_in_the_arcade():
    tab = in_settings()
    tab.press("DOT MATRIX", "Font: PRESS START", "SOFT")

    arcade = Tab("arcade", local=tab.local)

    for look in worn(tab), worn(arcade):
        assert (look["theme"], look["font"], look["crt"]) == ("dot-matrix", "press-start", "soft")


def test_the_fade_is_longer_into_and_out_of_paper():
    tab, fades = in_settings(), []
    for name in ("CIPHER", "PAPER", "GLYPH", "Font: ORBITRON"):
        tab.press(name)
        fades.append(tab.last_call("device", "look")[1])

    assert fades == [1000, 1250, 1250, 0]


@pytest.mark.parametrize(
    ("button", "refusal"),
    [
        ("MONOCHROME, locked: LV 12", "OPENS AT LV 12"),
        ("Font: ORBITRON, locked: LV 55", "OPENS AT LV 55"),
    ],
)
def test_a_locked_look_says_what_opens_it(button, refusal):
    tab = in_settings(level=11)
    tab.press(button)

    assert refusal in tab.text
    assert (saved(tab).theme, saved(tab).font) == ("terminal", "courier")


def test_a_new_player_has_seasonal_and_the_free_options():
    tab = in_settings(level=0)
    tab.press("SEASONAL")
    assert (worn(tab)["theme"], worn(tab)["season"]) == ("seasonal", "summer")

    tab.press("LIGHT", "LARGER")
    assert (worn(tab)["theme"], worn(tab)["text"]) == ("light", "large")
    tab.press("HIGH CONTRAST")
    assert worn(tab)["theme"] == "high"
    tab.press("TERMINAL")
    assert worn(tab)["theme"] == "terminal"


def test_losing_the_level_takes_back_the_theme_and_font_but_not_the_free_options():
    tab = in_settings()
    tab.press("GLYPH", "Font: BITCOUNT", "LIGHT", "LARGER")

    tab.page.career.replace(tab.page.career.now._replace(xp=0, rank=1))
    tab.press("Back")

    assert (saved(tab).theme, saved(tab).font) == ("terminal", "courier")
    assert (worn(tab)["theme"], worn(tab)["font"], worn(tab)["text"]) == (
        "light",
        "courier",
        "large",
    )


def test_a_theme_from_a_newer_release_shows_as_the_default_and_is_kept():
    tab = in_settings()
    tab.shell.preferences.change(theme="aurora")
    tab.signal("visible", True)
    tab = tab.reload()

    assert (worn(tab)["theme"], saved(tab).theme) == ("terminal", "aurora")


@pytest.mark.parametrize("page", ["bytefall", "arcade"])
def test_switches_preview_locked_looks_and_save_nothing(page):
    tab = Tab(page, query="theme=zero-day&font=orbitron&season=halloween")

    look = worn(tab)
    assert (look["theme"], look["font"], look["season"]) == ("zero-day", "orbitron", "october")
    assert tab.local.get("settings") is None


@pytest.mark.parametrize("page", ["bytefall", "arcade", "byterrium"])
@pytest.mark.parametrize("kind", ["theme", "font", "intro", "season", "scene", "weather"])
def test_a_switch_that_names_nothing_lists_the_choices(page, kind):
    tab = Tab(page, query=f"{kind}=comic")

    assert (worn(tab)["theme"], worn(tab)["font"]) == ("terminal", "courier")
    assert f"There is no {kind} called" in tab.text
    assert ", ".join(CHOICES[kind]) in tab.text


def test_the_choices_are_those_that_the_world_has():
    real = {switch.name: set(switch.values) for switch in WORLD}

    assert real["season"] <= set(CHOICES["season"])
    assert real["scene"] | {"cyber"} == set(CHOICES["scene"])
    assert real["weather"] == set(CHOICES["weather"])
    assert "There is no" not in Tab("bytefall", query="season=off&scene=cyber&weather=rain").text


def test_unlockall_opens_every_theme_and_saves_none():
    tab = in_settings(level=0, query="unlockall")
    for name in THEMES:
        tab.press(name)
        assert worn(tab)["theme"] == slug(name)

    assert saved(tab).theme == "terminal"


@pytest.mark.parametrize(
    ("eve", "before", "after"),
    [
        ("2027-01-06", "december", "frost"),
        ("2027-02-06", "frost", "valentines"),
        ("2027-02-14", "valentines", "frost"),
        ("2028-02-29", "frost", "spring"),
        ("2027-05-31", "spring", "summer"),
        ("2027-08-31", "summer", "september"),
        ("2027-09-30", "september", "october"),
        ("2027-10-31", "october", "november"),
        ("2027-11-30", "november", "december"),
        ("2027-12-31", "december", "december"),
    ],
)
def test_the_season_turns_without_a_reload(eve, before, after):
    tab = at_the_menu(veteran(), now=at(eve).epoch_ms)
    assert worn(tab)["season"] == before

    tab.wait(DAY_MS)

    assert worn(tab)["season"] == after


def test_a_full_session_earns_its_theme_and_its_font_once():
    tab = in_settings()
    tab.press("PAPER", "Font: PRESS START", "Back", "PLAY")
    lose(tab)

    assert "ACHIEVEMENT // HARD COPY" in tab.text
    assert "ACHIEVEMENT // INSERT COIN" in tab.text
    assert tab.reload().page.career.now.counters["themes:PAPER"] == 1


def test_a_change_in_mid_game_earns_neither_theme():
    tab = in_settings()
    tab.press("PAPER", "Font: ORBITRON", "Back", "PLAY")
    play(tab, "A", "Pause", "SETTINGS", "CIPHER", "Back", "RESUME")
    lose(tab)

    assert "IN ORBIT" in tab.page.career.now.achievements
    assert "themes" not in tab.page.career.now.counters


def test_a_previewed_look_earns_nothing():
    tab = at_the_menu(veteran(), query="theme=paper&font=orbitron")
    tab.press("PLAY")
    lose(tab)

    assert not {"themes", "fonts"} & set(tab.page.career.now.counters)


def test_chameleon_takes_every_theme_that_can_be_earned():
    tab = at_the_menu(veteran(xp=8000))
    for name in BY_THEME:
        assert "CHAMELEON" not in tab.page.career.now.achievements
        tab.press("SETTINGS", name, "Back", "PLAY")
        lose(tab)
        tab.press("Main menu")

    assert {"CHAMELEON", *BY_THEME.values()} <= set(tab.page.career.now.achievements)


def test_the_tables_of_looks_unlocks_and_achievements_agree():
    def earned(kind):
        return {row.name for row in unlocks(0) if row.kind == kind}

    assert set(BY_THEME) == {name for name, theme in THEMES.items() if not theme.day_one}
    assert set(BY_THEME) - earned("theme") == {"TERMINAL", "SEASONAL"}
    assert set(BY_FONT) == earned("font") == set(FONTS) - {"COURIER"}


def test_an_unlock_is_shown_in_lights_for_a_while():
    news = Notice("unlock", "CIPHER", "THEME", at("2026-06-01"))
    tab = at_the_menu(veteran(unshown=(news,)))

    def signs():
        return [text_of(node) for node in walk(tab.tree) if node["$"] == "p.led-sign"]

    assert signs() == ["UNLOCKED // CIPHER"]
    tab.wait(NOTICE_MS)
    assert "UNLOCKED // CIPHER" not in signs()


@pytest.mark.parametrize("number", range(3, 10))
def test_a_glyph_has_as_many_corners_as_its_number(number):
    assert len(set(glyph(number).strip("Mz").split("L"))) == number
