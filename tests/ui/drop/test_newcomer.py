import pytest

from bytefall.career.drop import records
from bytefall.career.drop.introductions import TOPICS, known
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import Purse
from bytefall.ui.drop.features.introductions import WORDINGS
from tests.ui.drop.careers import at_the_menu, heard, names_starting, play, saved_profile, veteran
from tests.ui.tab import text_of, walk

LINE_LETTERS = 44  # beside an icon


def newcomer(**fields):
    return Profile(**{"welcomed": True, "introduced": ()} | fields)


def shown(tab, selector):
    return [text_of(node) for node in walk(tab.tree) if selector in node["$"]]


def told(tab):
    return shown(tab, ".introduction") + shown(tab, ".introduced")


def play_to_the_end(tab):
    """Every introduction that showed on the way."""
    seen = []
    while tab.state["status"] == "playing":
        play(tab, "ABCDEFG"[tab.state["moves"] * 3 % 7])
        seen += [words for words in told(tab) if words not in seen[-1:]]
    tab.wait(5000)
    tab.finish_animation()
    return seen


def test_every_topic_has_words_that_fit_under_the_board():
    assert tuple(WORDINGS) == TOPICS
    for topic, wording in WORDINGS.items():
        assert len(f"{topic}: {wording.brief}") <= LINE_LETTERS


def test_a_new_career_shows_no_currency_and_no_padlock():
    tab = at_the_menu(Profile(welcomed=True))
    assert shown(tab, ".chip") == told(tab) == []
    assert "LV 3" not in tab.text

    tab.press("PLAY")
    assert names_starting(tab, "Opens at") == []
    assert not tab.find("No exploit")


def test_what_a_first_game_earns_is_explained_as_it_comes_and_only_once():
    tab = at_the_menu(Profile(welcomed=True))
    tab.press("PLAY")
    seen = play_to_the_end(tab)
    assert any(words.startswith("KEYS: ") for words in seen)
    assert len(seen) == len(set(seen))

    tab.press("MAIN MENU")
    while button := next(filter(tab.find, ("NEXT", "GOT IT")), None):
        tab.press(button)
    profile = saved_profile(tab)
    assert len(shown(tab, "span.chip")) == sum(map(bool, profile.purse))
    assert told(tab.reload()) == []


def test_the_menu_introduces_one_at_a_time_and_leaving_counts_as_reading():
    tab = at_the_menu(newcomer(purse=Purse(keys=25, bugs=3, cache=3)))
    assert told(tab)[0].startswith("KEYS")
    assert len(shown(tab, "span.chip")) == 1

    tab.press("NEXT")
    assert "BUGS" in heard(tab)
    tab.press("PLAY")
    assert told(tab) == []  # the line is taken by advice on how to play
    assert known(saved_profile(tab)) == ("KEYS", "BUGS")


@pytest.mark.parametrize(
    ("xp", "topic"), [(100, "loadout slot"), (300, "side slot"), (500, "patch slot")]
)
def test_a_slot_is_explained_when_it_opens_and_not_before(xp, topic):
    others = tuple(each for each in TOPICS if each != topic)
    assert told(at_the_menu(newcomer(xp=xp - 1, introduced=others))) == []

    tab = at_the_menu(newcomer(xp=xp, introduced=others))
    assert told(tab)[0].startswith(topic.upper())
    tab.press("GOT IT")
    assert told(tab) == told(tab.reload()) == []


@pytest.mark.parametrize(
    "profile",
    [veteran(), Profile(welcomed=True, xp=12, purse=Purse(keys=1)), records.reset(veteran())],
    ids=["veteran", "one game of the first release", "after a reset"],
)
def test_a_career_from_before_is_told_nothing_and_sees_everything(profile):
    tab = at_the_menu(profile)
    assert len(shown(tab, "span.chip")) == len(Purse())
    assert told(tab) == []

    tab.press("PLAY")
    assert len(shown(tab, "button#slot-")) == 4
    assert play_to_the_end(tab) == told(tab) == []


def test_story_has_a_button_of_its_own_and_classics_still_turns_into_it():
    tab = at_the_menu(newcomer())
    tab.press("STORY MODE")
    assert saved_profile(tab).mode == "story"

    tab.press("STORY", "CLASSIC")
    assert saved_profile(tab).mode == "story"
