"""DECODE's daily on both sides of the day on which it becomes a picture."""

import json
import re
import subprocess
import sys
from functools import cache

from bytefall.games.arcade.decode import dealer
from bytefall.games.arcade.decode.daily.drawings import DRAWINGS
from bytefall.games.arcade.decode.engine import RULES, settings_for
from bytefall.kit.calendar import DAY_MS
from bytefall.kit.work import finish
from bytefall.play.links import challenge_link
from bytefall.ui.arcade.boards.decode import DecodeBoard
from tests.corpus.fixtures import noon_of
from tests.ui.arcade.playing import drag, game_of, opened, spoken
from tests.ui.replay.records import at_link
from tests.ui.tab import Tab

DAILY = "play/decode/daily"
EVE, FIRST, LATER = map(noon_of, ("2027-02-28", "2027-03-01", "2027-03-09"))
NAME = "ROCKING HORSE"
PICTURE = next(picture for picture in DRAWINGS if picture.name == NAME)
RUNS = [
    ((run.start(), row), (run.end() - 1, row))
    for row, squares in enumerate(PICTURE.rows)
    for run in re.finditer("#+", squares)
]


def fill(tab, runs=RUNS):
    for first, last in runs:
        drag(tab, first, last)
    tab.finish_animation()
    tab.wait()
    return tab


def settings_of(tab):
    return game_of(tab).session.settings


def all_that_was_sent(tab):
    """Every view, drawing, announcement and copied text."""
    return json.dumps(tab.calls)


@cache
def solved():
    return fill(opened(DAILY, now=FIRST))


def test_an_earlier_day_keeps_its_generated_grid_then_and_afterwards():
    generated = finish(dealer.deal("normal", "dailydecode20270228"))

    assert settings_of(opened(DAILY, now=EVE)) == generated
    assert settings_of(opened(f"{DAILY}/2027-02-28", now=LATER)) == generated


def test_the_picture_arrives_at_midnight_and_not_before():
    assert "not out yet" in str(opened(f"{DAILY}/2027-03-01", now=EVE).alerts)

    tab = opened(DAILY, now=EVE)
    tab.wait(DAY_MS // 2 + 60_000)
    assert settings_of(tab).picture == NAME


def test_a_chosen_seed_that_spells_a_dailys_deals_what_it_always_did():
    tab = opened("play/decode/normal/dailydecode20270301", now=FIRST)

    assert settings_of(tab) == finish(dealer.deal("normal", "dailydecode20270301"))


def test_the_name_is_neither_shown_nor_spoken_until_the_last_square():
    tab = fill(opened(DAILY, now=FIRST), RUNS[:-1])
    tab.press("HINT")
    tab.wait()
    resumed = tab.reload()
    today = Tab("today", local=tab.local, now=FIRST)
    for each in (tab, resumed, today):
        assert NAME not in all_that_was_sent(each)

    fill(resumed, RUNS[-1:])
    assert f"DECODED: {NAME}" in resumed.text
    assert f"DECODED: {NAME}" in spoken(resumed)
    assert f"DECODED: {NAME}" in resumed.reload().text


def test_the_solved_picture_is_drawn_in_its_colour():
    tab = fill(opened(DAILY, now=FIRST), RUNS[:-1])
    tab.calls.clear()
    fill(tab, RUNS[-1:])

    assert f"hue-{PICTURE.colour}" in all_that_was_sent(tab)


def test_the_share_text_and_today_keep_the_name_from_friends():
    tab = solved()
    tab.press("SHARE")
    shared = tab.last_call("files", "copy")[0]
    today = Tab("today", local=tab.local, now=FIRST)

    assert "2027-03-01" in shared
    assert NAME not in shared + all_that_was_sent(today)


def test_it_counts_as_a_daily_and_not_toward_the_collection():
    progress = solved().save.progress

    assert progress.tally("decode", "daily").finished == 1
    assert progress.tally("decode", "pictures").finished == 0
    assert (progress.pictures, progress.pictures_seen) == ({}, ())


def test_a_dated_link_deals_that_days_picture_and_names_it():
    tab = opened(f"{DAILY}/2027-03-01", now=LATER)
    assert settings_of(tab) != settings_of(opened(DAILY, now=LATER))

    assert f"DECODED: {NAME}" in fill(tab).text
    assert "LATE" in tab.text


def test_a_replay_is_withheld_on_its_day_and_afterwards_names_the_picture_only_at_its_end():
    link = solved().state["link"]
    early = at_link(link, now=FIRST)
    assert "NOT YET" in early.text
    assert NAME not in all_that_was_sent(early)

    watcher = at_link(link, now=LATER)
    watcher.press("Watch")
    assert NAME not in watcher.text
    watcher.wait(120_000)
    assert f"DECODED: {NAME}" in watcher.text


def test_a_challenge_deals_the_same_picture_and_names_it_once_solved():
    tab = at_link(challenge_link(game_of(solved()).session.record), now=LATER)
    fill(tab, RUNS[:-1])
    assert NAME not in all_that_was_sent(tab)

    fill(tab, RUNS[-1:])
    assert "A DEAD HEAT" in tab.text
    assert NAME in tab.text
    assert NAME in spoken(tab)
    assert not tab.save.progress.pictures


def test_every_picture_opens_whole_on_a_phone():
    tab = opened("")
    for picture in DRAWINGS:
        state = RULES.start(settings_for("normal", picture.rows), "")
        board = DecodeBoard(tab.shell, "any", state)
        assert board._least_px() * board.layout.width < 320 or not board.zoom, picture.name


def test_the_page_starts_without_the_drawings():
    script = "import sys, bytefall.ui.arcade.page; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)

    assert "decode.daily.dealer" in run.stdout
    assert "decode.daily.drawings" not in run.stdout
