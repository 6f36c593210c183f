"""The RULES folders."""

import pytest

from bytefall.games.drop.difficulty import DIFFICULTIES
from bytefall.ui.drop.features.rules.folders import FOLDERS
from bytefall.ui.drop.features.tutorial.lessons import LESSONS
from tests.ui.drop.test_tutorial import nodes, regular, sum_rows
from tests.ui.tab import text_of, walk


def reading(title):
    tab = regular()
    tab.press("RULES & RECORDS", title)
    return tab


def test_there_are_eleven_folders_and_eight_have_a_lesson():
    with_lesson = {title for title in FOLDERS if reading(title).find("TUTORIAL")}

    assert (len(FOLDERS), len(with_lesson)) == (11, 8)
    assert with_lesson == LESSONS.keys() - {"TUTORIAL"}


@pytest.mark.parametrize("title", FOLDERS)
def test_a_refresh_keeps_the_page_and_back_returns_to_the_folders(title):
    tab = reading(title)
    assert tab.reload().text == tab.text and text_of(nodes(tab, ".bar")) == title
    tab.signal("back")

    assert len(nodes(tab, ".rules-folder")) == len(FOLDERS)


def test_the_story_page_lists_the_keys():
    assert "512-BIT5 drops20%" in text_of(nodes(reading("STORY"), ".scroller"))


def test_an_example_lights_the_bits_that_match():
    def lit(picture):
        return "".join(node["data_symbol"] for node in walk(picture) if node.get("data_lit"))

    assert [lit(picture) for picture in nodes(reading("THE BASICS"), ".tiles")] == ["4", "33"]


def test_the_worked_chain_adds_up():
    assert sum_rows(reading("SCORING"))[-2:] == ["NIBBLE 16 = 16", "TOTAL = 106"]


def test_a_page_follows_the_table_of_the_rules(monkeypatch):
    monkeypatch.setitem(DIFFICULTIES, "hard", DIFFICULTIES["hard"]._replace(infected_percent=37))

    assert "37%" in reading("DIFFICULTY").text


def test_the_settings_page_explains_every_row_of_the_card():
    tab = regular()
    tab.press("SETTINGS")
    rows = nodes(tab, ".sub-heading") + [n for n in walk(tab.tree) if n.get("role") == "switch"]
    labels, page = {"CONTROLS", *map(text_of, rows)}, reading("SETTINGS").text

    assert {"THEME", "SCREEN SAVER"} <= labels
    assert [label for label in labels if label not in page] == []


def test_the_store_page_does_not_deny_the_apps_purchases():
    page = reading("THE STORE").text

    assert "never sold" in page and "real money" not in page
