import re
from itertools import cycle, islice

import pytest

from bytefall.career.drop.coaching import CoachedGame, Coaching, Lesson
from bytefall.career.drop.save import SAVE
from bytefall.career.shared.save import Save
from bytefall.games.drop.coach.mistakes import MISTAKES
from bytefall.games.drop.coach.opinion import Opinion
from bytefall.games.drop.coach.reasons import Reason, explain
from bytefall.games.drop.engine import RULES
from bytefall.games.drop.state import Settings
from bytefall.games.drop.story_keys import StoryStart
from bytefall.kit.work import finish
from bytefall.play.links import replay_link
from bytefall.play.session import Session
from bytefall.ui.drop.features.coach import analysis, words
from bytefall.ui.drop.features.coach.lessons import restored
from bytefall.ui.drop.features.coach.study import Verdict
from bytefall.ui.drop.game.coach_visit import open_coach, read_visit
from tests.games.drop.positions import lost_match
from tests.ui.drop.careers import (
    at_the_menu,
    names_starting,
    play,
    saved_profile,
    storage_with,
    veteran,
)
from tests.ui.drop.stories import reader
from tests.ui.tab import Tab, text_of, walk

DAY = 86_400_000
CARELESS = "ABCDEFG" * 2 + "A" * 30


def played(columns=CARELESS, **settings):
    session = Session.new(RULES, Settings(**settings), "coach")
    for column in columns:
        if not session.over:
            session.play(column)
    return session


def lose(tab):
    """By piling onto the tallest column."""
    for _ in range(60):
        if tab.state["status"] == "playing":
            heights = [len(stack) for stack in tab.page.launcher.game.state.board]
            play(tab, "ABCDEFG"[heights.index(max(heights))])


def coached(tab):
    tab.press("COACH")
    tab.wait()
    return tab


def from_a_replay(session, **options):
    tab = Tab("bytefall", replay_link(session.record).partition("#")[2], **options)
    tab.wait()
    return coached(tab)


def spots(tab, kind):
    return [node["$"].rpartition(".")[2] for node in walk(tab.tree) if kind in node["$"]]


def column(tab, number):
    return names_starting(tab, f"{'ABCDEFGH'[number]} ")[0]


def shown_drop(tab):
    tab.wait()
    return int(re.search(r"DROP (\d+):", tab.text)[1])


def studied(tab):
    """The verdict on the drop that shows, worked out apart from the page."""
    drop, study = shown_drop(tab) - 1, analysis.Analysis(read_visit(tab.shell).record)
    finish(study.survey())
    opinion, position = finish(study.opinion(drop)), study.position(drop)
    return Verdict("", position, opinion, finish(explain(position, opinion)))


def finished_game(opening=""):
    tab = at_the_menu(veteran(infected_bits=False))
    tab.press("PLAY")
    for column in opening:
        play(tab, column)
    lose(tab)
    return tab


def test_the_coach_opens_on_a_costly_drop_as_a_question_and_back_is_the_result():
    tab = finished_game()
    result = tab.state
    assert ("packs", "fetch", "coach") not in tab.calls
    coached(tab)

    chips = [re.findall(r"\d+", name) for name in names_starting(tab, "DROP ")]
    assert len(chips) == 3
    assert shown_drop(tab) in [int(chip[0]) for chip in chips]
    assert re.search(r"BLUNDER\. Column [A-G] cuts .* to \d+%\. Find a better", tab.text)
    assert spots(tab, "coach-mark") == ["played"] and not spots(tab, "coach-lit")
    tab.press("SHOW ME")
    assert spots(tab, "coach-mark") == ["played", "better"] and spots(tab, "coach-lit")
    assert ("packs", "fetch", "points") not in tab.calls
    tab.press("Back")
    assert tab.state == result and "TRACED" in tab.text


def test_the_graph_and_the_arrows_reach_every_drop_and_no_further():
    session = played()
    tab = from_a_replay(session)
    tab.send("on_input", "0")
    tab.press("Drop before")
    assert shown_drop(tab) == 1
    tab.press("Drop after")
    assert shown_drop(tab) == 2
    tab.send("on_input", "9999")
    assert shown_drop(tab) == session.state.drops


def test_a_column_acts_its_drop_out_and_a_second_press_takes_it_back():
    tab = from_a_replay(played())
    tab.press("SHOW ME")
    before = tab.tree

    play(tab, column(tab, 3))
    assert tab.tree != before and tab.last_call("stage", "play")
    play(tab, column(tab, 3))
    assert tab.tree == before


def test_playing_on_earns_nothing_and_leaves_the_game_under_way_alone():
    tab = at_the_menu(veteran())
    play(tab, "PLAY", "A", "B")
    main, profile = Save(SAVE, tab.local).games["classic"], saved_profile(tab)
    session = played()
    tab.signal("link", replay_link(session.record).partition("#")[2])
    tab.wait()
    coached(tab).send("on_input", "5")

    tab.press("PLAY ON FROM HERE")
    assert tab.state["moves"] == 5 and "PRACTICE" in tab.text
    play(tab, *CARELESS[5 : session.state.drops])

    assert (tab.state["score"], tab.state["status"]) == (session.state.score, "lost")
    assert (Save(SAVE, tab.local).games["classic"], saved_profile(tab)) == (main, profile)
    tab.press("TRY AGAIN")
    assert tab.state["moves"] == 5


def test_a_refresh_keeps_the_coach_and_the_practice_and_back_retraces_the_way():
    tab = from_a_replay(played()).reload()
    tab.wait()
    tab.send("on_input", "3")
    play(tab, "PLAY ON FROM HERE", "G")
    state = tab.state

    tab = tab.reload()
    assert tab.state == state
    tab.signal("back")
    tab.wait()
    assert shown_drop(tab)
    tab.signal("back")
    tab.wait()
    assert "REPLAY" in tab.text


def test_coaching_a_practice_does_not_trap_back_in_a_loop():
    tab = coached(finished_game())
    tab.press("PLAY ON FROM HERE")
    lose(tab)
    coached(tab).press("Back")

    assert "NEW SESSION" in tab.text


def test_the_practice_link_in_another_tab_says_why_it_does_not_open():
    assert "lasts only as long as its tab" in Tab("bytefall", "coach/practice").text


def test_the_analysis_shows_progress_stops_when_left_and_carries_on(monkeypatch):
    monkeypatch.setattr("bytefall.ui.shell.browser._SLICE_SECONDS", 0.0005)
    tab = finished_game()
    tab.press("COACH")
    assert "going through your drops: 0%" in tab.text
    tab.signal("timer", "coach-work")
    tab.press("Back")
    assert not any(timer.startswith("coach") for timer in tab.timers)

    assert shown_drop(coached(tab))
    assert not any(timer.startswith("coach") for timer in tab.timers)


def test_a_long_game_is_drawn_with_few_points_and_its_worst_get_a_close_look(monkeypatch):
    monkeypatch.setattr(analysis, "_MOST_JUDGED", 4)
    monkeypatch.setattr(analysis, "_MOST_POINTS", 8)
    session = played(islice(cycle("ABCDEFG"), 200))
    study = analysis.Analysis(session.record)
    finish(study.survey())
    glances = list(study.opinions)
    finish(study.judge_the_rest())

    assert len(study.curve) <= 9 and study.curve[-1] == (session.state.drops, 0)
    judged = {at for at, opinion in enumerate(study.opinions) if opinion is not glances[at]}
    assert len(judged) == 4 and judged > set(study.costliest)


@pytest.mark.parametrize(
    "settings", [{"difficulty": "hard"}, {"mode": "zen"}, {"mode": "blitz"}], ids=str
)
def test_other_boards_and_modes_are_coached_and_played_on(settings):
    tab = from_a_replay(played(**settings))
    drop = shown_drop(tab)
    play(tab, "PLAY ON FROM HERE", "G")

    assert tab.state["moves"] == drop


def test_a_story_game_comes_back_to_its_result():
    tab = at_the_menu(reader())
    tab.press("PLAY")
    lose(tab)
    result = tab.state

    coached(tab).press("Back")

    assert tab.state == result and tab.find("COACH")


def test_practice_in_story_goes_deeper_by_itself():
    tab = from_a_replay(played("ABC", mode="story", story=StoryStart()))
    tab.press("PLAY ON FROM HERE")
    session = tab.page.launcher.session()
    session.state = session.state._replace(score=session.state.key.target)

    play(tab, "G")

    assert tab.page.launcher.game.state.key.depth == 1


@pytest.mark.parametrize(
    ("link", "cost"),
    [
        ("play/puzzle/normal/60", "loses the puzzle"),
        ("play/daily/breach", r"costs about [\d,]+ points"),
    ],
)
def test_a_puzzle_and_a_breach_are_coached_by_their_own_goals(link, cost):
    tab = Tab("bytefall", link)
    tab.wait()
    lose(tab)
    drop = shown_drop(coached(tab))

    assert re.search(cost, tab.text)
    tab.press("PLAY ON FROM HERE")
    assert tab.state["moves"] == drop - 1


def test_the_daily_puzzle_is_not_coached_while_it_has_tries_left():
    tab = Tab("bytefall", "play/daily/puzzle")
    tab.wait()
    lose(tab)
    assert tab.state["status"] == "lost" and not tab.find("COACH")

    open_coach(tab.shell, tab.router.shown_session().record, own=True)
    tab.signal("visible", True)
    assert "a daily that you have yet to finish" in " ".join(tab.alerts)


def test_a_match_is_coached_from_its_replay_by_the_chance_of_winning():
    tab = from_a_replay(lost_match())

    assert "your chance of winning" in tab.text and not tab.find("PLAY ON FROM HERE")


def test_a_wrong_answer_keeps_the_secret_and_a_right_one_gives_the_reason():
    tab = from_a_replay(played())
    drop, opinion = shown_drop(tab), studied(tab).opinion

    tab.press(column(tab, opinion.played))
    assert spots(tab, "coach-line")
    tab.finish_animation()
    tab.wait(1500)
    assert "Try again" in tab.text and spots(tab, "coach-mark") == ["played"]
    tab.press(column(tab, opinion.best))
    assert f"IS RIGHT. {studied(tab).reason.text}" in tab.text

    tab.press("Drop before", "Drop after")
    assert shown_drop(tab) == drop and tab.find("PLAY BOTH")


def test_a_cost_in_points_fits_a_button_and_a_good_answer_hears_of_the_best():
    opinion = Opinion("points", 1700, played=0, best=2, columns={0: 305, 1: 701, 2: 1700, 3: 1690})

    figures = [words.figure(opinion, at).replace(words.MINUS, "-") for at in range(4)]

    assert figures == ["-1K", "-999", "BEST", "-10"]
    assert words.answer("DROP 1", opinion, Reason(""), [3])[0].endswith("WILL DO, AND C IS BEST.")


def test_play_both_acts_out_each_line_and_comes_back():
    tab = from_a_replay(played())
    tab.press("SHOW ME")
    before, lines = tab.tree, studied(tab).reason.lines

    tab.press("PLAY BOTH")
    for line in lines:
        tab.finish_animation()
        assert line.letters.replace("-", ", THEN ") in next(
            text_of(n) for n in walk(tab.tree) if "coach-line" in n["$"]
        )
        tab.wait(1500)
    assert len(lines) == 2 and tab.tree == before


@pytest.mark.parametrize(
    ("made", "named"),
    [
        ({"clear": 1, "burial": 2}, {"burial"}),
        ({"clear": 2, "burial": 2, "haste": 1}, {"clear", "burial"}),
    ],
)
def test_advice_is_given_on_the_commonest_mistake_and_any_that_ties_with_it(made, named):
    coaching = Coaching(games=(CoachedGame("one", 20_000, 80, made),))
    tab = Tab("bytefall", local=storage_with(veteran()._replace(coaching=coaching)))
    tab.press("START", "COACH PROGRESS")

    assert {name for name, mistake in MISTAKES.items() if mistake.advice in tab.text} == named
    assert ("COMMONEST MISTAKES" in tab.text) == (len(named) > 1)


def test_costly_drops_come_back_on_later_days_and_a_game_counts_once():
    tab = coached(finished_game("ABCDEFG" * 2))
    kept = saved_profile(tab).coaching
    tab = tab.reload()
    tab.wait()
    assert saved_profile(tab).coaching == kept and (len(kept.games), len(kept.lessons)) == (1, 3)
    tab.press("PROGRESS")
    assert "3 positions will come back tomorrow" in tab.text
    assert f"Latest {kept.games[0].accuracy}%" in tab.text
    assert kept.mistakes() and "YOUR COMMONEST MISTAKE" in tab.text
    tab.press("Back")
    assert shown_drop(tab)

    tab = Tab("bytefall", local=tab.local, now=tab.now + DAY)
    tab.press("START", "COACH 3 TO SOLVE", "SOLVE 3 POSITIONS")
    first, second, _ = (restored(lesson)[1] for lesson in kept.lessons)
    assert spots(tab, "coach-mark") == ["played"] and tab.find("NEXT")["disabled"]
    tab.press(column(tab, first.best), "NEXT")
    tab.press(column(tab, second.played), column(tab, second.best), "NEXT", "SHOW ME")
    tab.wait()
    assert "SOLVED1/3" in tab.text
    assert finish(explain(*restored(kept.lessons[2]))).text in tab.text
    tab.press("DONE")
    today = tab.shell.browser.now.local_day
    assert [lesson.due - today for lesson in saved_profile(tab).coaching.lessons] == [3, 1, 1]
    tab.press("Back")
    assert tab.find("PLAY") and names_starting(tab, "COACH") == ["COACH PROGRESS"]


def test_a_tap_on_the_board_answers_the_question():
    tab = from_a_replay(played())
    best = studied(tab).opinion.best

    tab.send("on_pointer", ["up", best, 0, False])

    assert f"{'ABCDEFG'[best]} IS RIGHT" in tab.text


def test_a_reload_keeps_the_drop_and_does_not_ask_an_answered_question_again():
    tab = from_a_replay(played())
    tab.press(names_starting(tab, "DROP ")[0])
    drop = shown_drop(tab)
    tab.press("SHOW ME")

    tab = tab.reload()

    assert shown_drop(tab) == drop and tab.find("PLAY BOTH")


def test_a_strangers_replay_is_no_part_of_the_players_progress():
    tab = from_a_replay(played(), local=storage_with(veteran()))

    assert shown_drop(tab) and saved_profile(tab).coaching == Coaching()


def test_a_damaged_lesson_is_forgotten_and_one_for_points_fetches_its_weights():
    lesson = Lesson(
        "daily-decrypt", "normal", "points", ("55.33..",), 7, 3, 90, 9, 0, 0, 0, (10, 200)
    )
    damaged = [lesson._replace(board=("9",)), lesson._replace(bit=0), lesson._replace(values=())]
    tab = at_the_menu(veteran(coaching=Coaching(lessons=(*damaged, lesson))))

    tab.press("COACH 4 TO SOLVE", "SOLVE 1 POSITION")

    assert "A costs about 190 points" in tab.text and ("packs", "fetch", "points") in tab.calls


def test_a_record_that_the_rules_refuse_gets_a_message():
    tab = at_the_menu(veteran())
    open_coach(tab.shell, played().record._replace(moves="A B H"), own=False)
    tab.signal("visible", True)
    tab.wait()

    assert "The coach cannot open that game: move 3" in tab.text and tab.find("PLAY")


def test_a_pack_that_does_not_arrive_can_be_asked_for_again(monkeypatch):
    tab = finished_game()
    monkeypatch.setattr(tab.shell.browser.packs, "fetch", lambda _, then: then(False))
    tab.press("COACH")
    assert "The coach did not load" in tab.text

    monkeypatch.undo()
    tab.press("TRY AGAIN")
    tab.wait()
    assert shown_drop(tab)
