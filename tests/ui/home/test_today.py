"""TODAY, the archive and the landing page's summary, as journeys through whole pages."""

import json

import pytest

from bytefall.career.drop.save import SAVE as DROP_SAVE
from bytefall.career.shared.save import Save
from bytefall.career.today import archive, medals
from bytefall.career.today.catalog import DAILIES
from bytefall.career.today.save import SAVE
from bytefall.kit.calendar import DAY_MS, date_of
from tests.corpus.fixtures import rows
from tests.ui.drop.careers import storage_with, veteran
from tests.ui.home import regular
from tests.ui.home.regular import TODAY
from tests.ui.progress import moves
from tests.ui.progress.visitor import Visitor
from tests.ui.starts import storage_of
from tests.ui.tab import NOON, text_of, walk

each_daily = pytest.mark.parametrize("name", DAILIES)


def diary_of(visitor):
    return Save(SAVE, visitor.local).progress


def links_in(tab):
    return {text_of(node): node["href"] for node in walk(tab.tree) if "href" in node}


def tile(tab, name):
    return text_of(next(node for node in walk(tab.tree) if f"#daily-{name}." in node["$"]))


def play(visitor, name, day=TODAY):
    tab = moves.play_out(visitor.open(DAILIES[name].link(day)))
    tab.wait()
    return tab


def summary_at(visitor, now):
    days = json.loads(visitor.local.get("summary"))["days"]
    return [day for day in days if day["from"] <= now][-1]


@each_daily
def test_a_daily_shows_its_next_mark_and_ends_with_a_medal_line_a_streak_and_next(name):
    visitor = Visitor()
    tab = visitor.open(DAILIES[name].link(TODAY))
    assert any(medal in tab.text for medal in medals.MEDALS)
    moves.play_out(tab)
    result = archive.result_of(diary_of(visitor), name, TODAY)
    assert len(result.marks) == 3 and not result.late
    assert f"{medals.medal_of(name, result) or 'NO'} MEDAL" in tab.text
    assert tab.find("CHALLENGE A FRIEND")
    following = [*DAILIES.values()][([*DAILIES].index(name) + 1) % 13]
    assert links_in(tab)[f"NEXT: {following.title}"] == following.link(TODAY)

    today = visitor.open("today.html")
    assert "1-DAY STREAK" in today.text
    assert medals.result_in_words(name, result) in tile(today, name)
    assert len(summary_at(visitor, NOON)["left"]) == 12


@each_daily
def test_a_late_game_fills_the_calendar_but_earns_no_streak_and_no_keys(name):
    visitor = Visitor(storage_with(veteran()))
    visitor.open("bytefall.html").close()
    before = visitor.saved("bytefall")["progress"]["purse"]
    tab = play(visitor, name, TODAY - 40)
    assert "LATE" in tab.text
    assert archive.result_of(diary_of(visitor), name, TODAY - 40).late
    assert diary_of(visitor).streak.days == ()
    assert visitor.saved("bytefall")["progress"]["purse"] == before
    assert "LATE" in tile(visitor.open(f"today.html#archive/{date_of(TODAY - 40)}"), name)


@pytest.mark.parametrize(
    "start", [*(game.link(0)[:-10] for game in DAILIES.values()), "today.html#archive/"]
)
@pytest.mark.parametrize(
    ("day", "why"), [("2026-06-02", "not out yet"), ("2026-02-30", "no such day")]
)
def test_a_future_or_impossible_date_is_turned_away(start, day, why):
    tab = Visitor().open(start + day)
    assert tab.state is None
    assert why in " ".join(tab.alerts)


def test_a_move_never_writes_the_diary_and_practice_never_changes_it():
    visitor = Visitor(regular.storage(today=TODAY - 1))
    written = []
    visitor.watch = lambda tab, cause, before: written.append(before.get("diary"))
    tab = moves.move(visitor.open(DAILIES["decrypt"].link(TODAY)), 5)
    assert {*written} == {visitor.local.get("diary")}
    moves.play_out(tab)
    ended = visitor.local.get("diary")
    tab.press("PRACTICE")
    moves.play_out(moves.move(tab, 12))
    assert visitor.local.get("diary") == ended


def test_each_try_at_the_puzzle_counts_once_however_it_ends():
    visitor = Visitor()
    tab = visitor.open(DAILIES["puzzle"].link(TODAY))
    while tab.state["status"] == "playing":
        moves.blunder(tab)
    tab.reload().press("MAIN MENU")
    assert "1 TRY USED" in tile(visitor.open("today.html"), "puzzle")
    play(visitor, "puzzle")
    result = archive.result_of(diary_of(visitor), "puzzle", TODAY)
    assert (result.figure, medals.medal_of("puzzle", result)) == (2, "SILVER")


def test_the_marks_are_found_later_if_the_page_closed_before_the_bots_had_finished(monkeypatch):
    monkeypatch.setattr(medals, "_worked_out", {})
    visitor = Visitor()
    tab = visitor.open("bytefall.html")
    tab.signal("link", "play/daily/decrypt")
    tab.timers.pop("marks-decrypt")
    moves.play_out(tab)
    assert "The bots are still playing" in tab.text
    tab.close()
    visitor.open("today.html")
    assert len(archive.result_of(diary_of(visitor), "decrypt", TODAY).marks) == 3


UNDER_WAY = [
    ("bytefall.html", "START", "ZEN", "PLAY"),
    ("bytefall.html", "START", "BLITZ", "PLAY"),
    ("bytefall.html#play/classic/easy/a",),
    ("bytefall.html#play/vs/a",),
    ("bytefall.html#play/puzzle/hard/90",),
    ("bytefall.html#play/daily/breach/2026-05-01",),
    ("arcade.html?game=merge", "PLAY"),
    ("arcade.html#play/trace/hard/a",),
    ("arcade.html#play/routing/daily",),
    ("bloxorz.html", "PLAY"),
    ("bloxorz.html#stage-9",),
    ("bloxorz.html#endless/easy/a",),
    ("tron.html", "PLAY"),
    ("tron.html#play/a",),
]


def test_continue_leads_back_to_every_game_under_way():
    visitor, records = Visitor(storage_with(veteran())), []
    for address, *buttons in UNDER_WAY:
        tab = visitor.open(address)
        tab.press(*buttons)
        tab.wait(4000 * ("vs" in address))
        moves.move(tab).close()
        records.append(tab.record)
    found = visitor.open("today.html").page.home.under_way
    assert len({game.title for game in found}) == len(UNDER_WAY)
    assert sorted(str(visitor.open(game.link).record) for game in found) == sorted(
        map(str, records)
    )
    assert json.loads(visitor.local.get("summary"))["continue"].keys() == {
        "bytefall",
        "arcade",
        "bloxorz",
        "tron",
    }


def test_the_summary_says_what_to_show_tomorrow_and_after_a_missed_day():
    visitor = Visitor(regular.storage(days=3))
    visitor.open("tron.html")
    today, tomorrow, after, much_later = (
        summary_at(visitor, NOON + days * DAY_MS) for days in (0, 1, 2, 99)
    )
    assert today["streak"] == tomorrow["streak"] == "3-DAY STREAK"
    assert len(today["left"]) < len(tomorrow["left"]) == 13
    assert "keep it going" in tomorrow["note"]
    assert after["streak"] == much_later["streak"] == "NO STREAK YET"


def test_the_player_picks_their_day_and_shares_it_whole():
    visitor = Visitor()
    tab = visitor.open("today.html")
    tab.press("CHOOSE")
    for game in DAILIES.values():
        if game.name not in ("routing", "bloxorz"):
            tab.press(f"{game.title} // {game.known_as.upper()}")
    assert "NEXT: BLOXORZ" in links_in(play(visitor, "routing"))
    assert "SEE YOUR DAY" in links_in(play(visitor, "bloxorz"))
    tab.press("Back", "SHARE THE DAY")
    title, routing, bloxorz, link = tab.last_call("files", "share")[0].splitlines()
    assert title == "ByteFall 2026-06-01 // 2/2"
    assert routing.startswith("\N{THIRD PLACE MEDAL} ROUTING") and routing.endswith("*")
    assert bloxorz.startswith("\N{FIRST PLACE MEDAL} BLOXORZ")
    assert link.endswith("today.html#archive/2026-06-01")


def test_the_first_releases_days_carry_over():
    for row in rows("storage"):
        visitor = Visitor(storage_of(row["items"]), row["now"])
        visitor.open("today.html")
        diary, profile = diary_of(visitor), Save(DROP_SAVE, visitor.local).progress
        for first, last in profile.daily_days.days:
            assert all(diary.streak.has(day) for day in range(first, last + 1))


def test_a_streak_spread_over_the_games_own_saves_becomes_one():
    visitor = Visitor(now=NOON - 3 * DAY_MS)
    for back, name in zip((3, 2, 1, 0), ("decrypt", "routing", "bloxorz", "tron"), strict=True):
        visitor.set_clock(NOON - back * DAY_MS, 0)
        play(visitor, name, TODAY - back).close()
    played = diary_of(visitor)
    for key in ("diary", "diary.copy", "summary"):
        visitor.local.put(key, None)
    assert "4-DAY STREAK" in visitor.open("today.html").text
    for name, day in (("decrypt", TODAY - 3), ("tron", TODAY)):
        assert archive.result_of(diary_of(visitor), name, day) == archive.result_of(
            played, name, day
        )


def test_an_import_can_add_another_devices_days_and_replace_nothing():
    phone, laptop = (
        Visitor(regular.storage(days=5, today=TODAY - 1)),
        Visitor(storage_with(veteran())),
    )
    play(laptop, "routing").close()
    before = laptop.saved("bytefall"), laptop.saved("arcade")
    for _ in range(2):
        tab = laptop.open("today.html", "SETTINGS", "BACKUP")
        tab.give_file(phone.backup())
        tab.press("ONLY ADD ITS DAYS AND RALLIES")
        assert diary_of(laptop).friends == diary_of(phone).friends
        assert archive.results_on(diary_of(laptop), TODAY - 2) == archive.results_on(
            diary_of(phone), TODAY - 2
        )
        assert summary_at(laptop, NOON)["streak"] == "6-DAY STREAK"
    assert (laptop.saved("bytefall"), laptop.saved("arcade")) == before


@pytest.mark.parametrize(
    ("pasted", "address"),
    [
        ("https://example.org/bytefall/tron.html#daily", "tron.html#daily"),
        (
            "Try this: <https://elsewhere.test/x/arcade?fbclid=1#play/merge/easy/a>.",
            "arcade.html#play/merge/easy/a",
        ),
        (
            "x/bloxorz.html#replay/1/8/abc\r\ndef\r\ngh\r\nBye\r\n",
            "bloxorz.html#replay/1/8/abcdefgh",
        ),
        ("bytefall.html%23play/zen/a", "bytefall.html#play/zen/a"),
    ],
)
def test_open_a_link_finds_it_among_other_words_and_stays_on_this_site(pasted, address):
    tab = Visitor().open("today.html", "OPEN A LINK")
    tab.send("on_input", pasted)
    tab.press("OPEN")
    assert tab.last_call("navigation", "visit") == (address,)
    assert "Paste a friend's link" not in tab.reload().text


@pytest.mark.parametrize(
    ("pasted", "why"),
    [("javascript:alert(1)", "no game's link"), ("x" * 2**21, "1 MB")],
    ids=["script", "huge"],
)
def test_open_a_link_says_why_it_cannot(pasted, why):
    tab = Visitor().open("today.html", "OPEN A LINK")
    tab.send("on_input", pasted)
    tab.press("OPEN")
    assert why in tab.text


@pytest.mark.parametrize(
    "way",
    [
        ("bytefall.html", "START", "RULES & RECORDS", "RECORDS", "STATS"),
        ("arcade.html", "RECORDS"),
        ("bloxorz.html", "HISTORY"),
        ("tron.html", "RECORDS", "DAILY"),
    ],
)
def test_each_games_records_chart_its_results_with_a_table_to_read(way):
    tab = Visitor(regular.storage(storage_with(veteran()), share=1)).open(*way)
    assert "OVER TIME" in tab.text and "DayResultMedal" in tab.text and "2026-05-31" in tab.text


def test_hints_in_the_bloxorz_daily_outlast_a_restart():
    visitor = Visitor()
    tab = visitor.open("bloxorz.html#daily")
    tab.page.launcher.game.hint()
    tab.wait(2000)
    tab.press("Restart")
    moves.play_out(tab)
    result = archive.result_of(diary_of(visitor), "bloxorz", TODAY)
    assert medals.medal_of("bloxorz", result) == "BRONZE"


def test_a_worse_run_says_whose_medal_it_shows():
    tab = moves.play_out(moves.move(Visitor().open("tron.html#daily"), 100))
    assert "THE DAY'S RESULT" not in tab.text
    tab.press("PLAY AGAIN")
    assert "THE DAY'S RESULT" in moves.play_out(tab).text


def test_starting_a_late_daily_over_keeps_its_hints_and_its_tries():
    visitor, day = Visitor(), TODAY - 3
    tab = moves.move(visitor.open(DAILIES["checksum"].link(day)), 2)
    tab.press("New game, start over or share", "START OVER")
    assert "hint" in tab.record.marks
    tab = visitor.visit(DAILIES["puzzle"].link(day), "Drop in column A")
    tab.wait(5000)
    tab.press("RETRY")
    moves.play_out(tab)
    assert archive.result_of(diary_of(visitor), "puzzle", day).figure == 2


def test_a_copied_daily_carries_its_date():
    tab = Visitor().open("arcade.html#play/trace/daily")
    tab.press("New game, start over or share", "COPY PUZZLE")
    assert tab.last_call("files", "copy")[0].endswith(DAILIES["trace"].link(TODAY))


def test_adding_a_backup_adds_no_day_that_has_no_result():
    visitor = Visitor(now=NOON - DAY_MS)
    play(visitor, "tron", TODAY - 1).close()
    visitor.set_clock(NOON)
    moves.move(visitor.visit("bytefall.html#play/daily/decrypt"), 1)
    backup = visitor.backup()
    tab = visitor.visit("today.html", "SETTINGS", "BACKUP")
    tab.give_file(backup)
    tab.press("ONLY ADD ITS DAYS AND RALLIES")
    assert not diary_of(visitor).streak.has(TODAY)


def test_undoing_the_import_of_a_backup_without_a_diary_takes_its_days_back():
    other, visitor = Visitor(now=NOON - DAY_MS), Visitor()
    play(other, "tron", TODAY - 1).close()
    backup = json.loads(other.backup())
    del backup["saves"]["diary"]
    play(visitor, "tron").close()
    tab = visitor.visit("today.html", "SETTINGS", "BACKUP")
    tab.give_file(json.dumps(backup))
    tab.press("IMPORT")
    assert diary_of(visitor).streak.has(TODAY - 1)
    visitor.visit("today.html", "SETTINGS", "BACKUP", "UNDO IMPORT", "CONFIRM?")
    assert diary_of(visitor).streak.days == ((TODAY, TODAY),)
