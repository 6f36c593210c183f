import json
import sys

import pytest

from bytefall.career.shared.storage import MemoryStorage
from bytefall.ui.registry import PACKS
from bytefall.ui.workshop import trial
from bytefall.ui.workshop.games import EXAMPLES_FOLDER, GAMES
from bytefall.ui.workshop.options import Options
from tests.ui.monkey import play_at_random
from tests.ui.tab import Tab, walk
from tests.ui.workshop.bench import Bench

EXAMPLES = [(game, name) for game in GAMES for name in GAMES[game].examples]
DICE = "import random\ndef choose(view):\n    return random.randrange(7)\n"


@pytest.fixture
def bench():
    bench = Bench()
    bench.press("SETTINGS", "10")
    bench.send("on_input", "a-b c")
    bench.press("Back")
    return bench


@pytest.fixture
def command(bytefall, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    return lambda *words: bytefall("bot", *words, "--seed", "abc")[1]


def watch_to_the_end(bench):
    bench.press("WATCH", "MAX")
    return bench.run()


def summaries(results):
    return [(result["moves"], result["score"], result["status"]) for result in results]


def test_every_example_is_listed():
    assert {name for _, name in EXAMPLES} == {path.name for path in EXAMPLES_FOLDER.glob("*.py")}


@pytest.mark.parametrize(("game", "name"), EXAMPLES)
def test_an_example_plays_the_same_game_here_and_on_the_command_line(bench, command, game, name):
    [result] = command(game, "--file", EXAMPLES_FOLDER / name)

    watch_to_the_end(bench.open_example(name))

    assert result["moves"] > 40
    assert bench.state["link"].endswith(result["link"])
    assert f"{result['status'].upper()} AFTER {result['moves']:,} " in bench.text


def test_a_trial_plays_the_games_of_the_command_that_it_shows(bench, command, tmp_path):
    (tmp_path / "dice.py").write_text(DICE)
    bench.write(DICE).press("10 GAMES")
    run = bench.run().page.launcher.run

    assert "DONE 10/10 GAMES" in bench.text
    assert "bytefall bot bytefall --file lowest.py --games 10 --seed abc" in bench.text
    assert run.results == summaries(
        command("bytefall", "--file", tmp_path / "dice.py", "--games", 10)
    )
    easy = summaries(command("bytefall", "--level", "easy", "--games", 10))
    assert run.results_of(run.rivals[1]) == easy
    scores = sorted(score for _, score, _ in easy)
    lead = sum(ours.score > score for ours, (_, score, _) in zip(run.results, easy, strict=True))
    assert f"EASY you lead in {lead}/10 {(scores[4] + scores[5]) / 2:,.0f}" in bench.text

    bench.press("WATCH WORST", "MAX")
    assert bench.run().state["score"] == min(result.score for result in run.results)


def test_a_tron_trial_counts_wins(bench, monkeypatch):
    monkeypatch.setattr(Options, "trial_games", 1)
    bench.open_example("sweeper.py").press("1 GAMES")

    assert "DONE 1/1 GAMES" in bench.run().text
    assert "AUTOPILOT you lead in" in bench.text
    assert "1 win" in bench.text


def test_a_slow_level_joins_on_request_and_is_cut_short(bench, monkeypatch):
    monkeypatch.setattr(trial, "SLOW_MOVES", 3)
    bench.press("10 GAMES")
    assert "HARD you" not in bench.run().text

    bench.press("+ HARD", "+ ORACLE")

    assert "HARD you lead in 5/5, 5 cut short" in bench.run().text
    assert "ORACLE you lead in 5/5, 5 cut short" in bench.text
    assert bench.last_call("packs", "fetch")[0] in PACKS["workshop"]


def test_a_trial_that_is_stopped_keeps_its_games(bench):
    bench.press("10 GAMES")
    for _ in range(2000):
        if len(bench.page.launcher.run.results) < 2:
            bench.answer() or bench.wait()
    bench.press("STOP")

    assert "STOPPED 2/10 GAMES" in bench.run().text
    assert bench.find("WATCH BEST")


def test_a_bot_is_sent_its_file_and_its_views_and_nothing_else(bench):
    watch_to_the_end(bench)

    (_, source), begin, *moves = bench.questions
    assert (source, begin) == (bench.page.drafts.current.source, ("begin", None))
    keys = {"difficulty", "board", "bit", "drops_to_rise", "score", "moves"}
    assert all(view.keys() == keys for _, view in moves)
    assert set("".join(row for _, view in moves for row in view["board"])) <= set(".1234567=-")
    assert "abc" not in json.dumps(bench.questions)


def test_a_bot_cannot_change_the_game_by_changing_its_view(bench):
    honest = watch_to_the_end(bench.write("def choose(view):\n    return 0")).state
    bench.press("Back to the code")
    bench.write("def choose(view):\n    view.update(score=999, board=[])\n    return 0")

    assert watch_to_the_end(bench).state == honest


@pytest.mark.parametrize(
    "forged", ["", "[]", '{"answer": 3}', '{"fault": "x", "line": 999}', '{"answer": "exploit"}']
)
def test_a_forged_reply_ends_the_run_and_moves_nothing(bench, forged):
    bench.hangs = True
    bench.press("WATCH")
    bench.run().reply("answered", forged)

    assert "STOPPED AFTER 0 DROPS" in bench.text
    assert bench.page.output.fault.line == 0


@pytest.mark.parametrize(
    ("source", "shown", "line", "screen"),
    [
        ("x = 1\ndef choose(view)\n", "line 2def choose(view)SyntaxError: expected ':'", 2, "code"),
        ("import nothing", "'nothing'. Add its wheel under LIBRARIES.", 1, "code"),
        ("x = 1", "must define a function choose(view)", 0, "code"),
        (
            "import json\ndef choose(view):\n    return view['moves'] and json.loads('')",
            "line 3, drop 2, seed abcreturn view['moves'] and json.loads('')JSONDecodeError",
            3,
            "run",
        ),
        ("def choose(view):\n    pass", "must return a column from 0 to 6, not None", 0, "run"),
        ("def choose(view):\n    return choose(view)", "RecursionError", 2, "run"),
    ],
)
def test_a_fault_names_the_players_own_line(bench, source, shown, line, screen):
    watch_to_the_end(bench.write(source))

    assert shown in bench.text
    assert bench.router.place.screen == screen
    marks = [call[2] for call in bench.calls if call[:2] == ("editor", "mark")]
    assert [mark[0][0] for mark in marks] == ([line] if line else [])


def test_a_line_is_not_marked_once_the_code_has_changed(bench):
    bench.write("\n\ndef choose(view):\n    return 1 / 0").press("WATCH")
    bench.write("").run()

    assert "line 4" in bench.text
    assert not [call for call in bench.calls if call[:2] == ("editor", "mark")]


def test_a_fault_is_brought_into_view_until_another_bot_is_opened(bench):
    watch_to_the_end(bench.write("\n" * 90 + "def choose(view):\n    return 1 / 0"))
    bench.press("BACK TO CODE")
    assert bench.calls.count(("editor", "reveal", 92)) == 2

    assert "line 92" not in bench.open_example("matcher.py").text


def test_a_late_bot_is_stopped_and_what_it_printed_is_shown(bench):
    bench.hangs = True
    bench.press("SETTINGS", "10 S", "Back", "WATCH")
    assert bench.run().last_call("sandbox", "ask")[-1] == 10_000

    bench.printed = "<b>thinking</b>"
    bench.reply("late")

    assert "drop 1, seed abcit took longer than the limit of 10 s" in bench.text
    assert "<b>thinking</b>" in bench.text


def test_printing_is_bounded(bench):
    bench.write("def choose(view):\n    for n in range(5000): print(n)\n    return 0")
    printed = watch_to_the_end(bench).page.output.printed.split("\n")

    assert len(printed) == 200
    assert printed[-1] == "(the rest is left out)"


def test_watching_pauses_steps_and_waits_under_a_card(bench):
    bench.press("WATCH")
    assert bench.run().state["moves"] == 1
    bench.press("Pause")
    assert bench.run(5000).state["moves"] == 1
    bench.press("One move")
    assert bench.run(5000).state["moves"] == 2
    bench.press("Carry on", "SETTINGS")
    assert bench.run(5000).state["moves"] == 3
    bench.press("Back")
    assert bench.run(5000).state["moves"] > 4
    bench.press("STOP", "NEXT SEED")
    assert "SEED abcn1" in bench.run().text


@pytest.mark.parametrize("start", ["WATCH", "10 GAMES", "PLAY VS"])
def test_leaving_ends_the_sandbox_and_a_refresh_runs_nothing(bench, start):
    bench.hangs = True
    bench.press(start)
    guest = bench.run().guest
    again = bench.reload().run(5000)
    assert (again.router.place.screen, again.questions) == ("code", [])

    bench.signal("back")
    asked = len(bench.questions)
    assert bench.run(20_000).guest is not guest
    assert len(bench.questions) == asked


def test_a_link_runs_nothing():
    bench = Bench("run/print(1)").run(5000)

    assert "That link did not open" in bench.text
    assert bench.questions == []


def test_a_match_against_the_bot_is_played_to_its_end(bench):
    bench.press("PLAY VS")
    bench.run(2200)
    for _ in range(30):
        if bench.state["status"] == "playing":
            bench.signal("drop-key", "1")
            bench.run(2500)

    views = [view["moves"] for method, view in bench.questions if method == "choose"]
    assert views == list(range(len(views)))
    assert bench.page.launcher.run.match.cpu.game.drops >= 5
    assert "YOUR BOT WINS" in bench.text
    replay = Tab("bytefall", bench.state["link"].partition("#")[2])
    assert replay.alerts == []


def test_a_match_stands_still_in_a_pause_and_ends_on_a_fault(bench):
    bench.write("def choose(view):\n    return 1 // (2 - view['moves'])").press("PLAY VS")
    bench.run(2200).press("Pause")
    assert bench.run(60_000).page.launcher.run.match.steps == 0

    bench.press("RESUME")

    assert "YOUR BOT STOPPED" in bench.run(6000).text
    assert "line 2, drop 3" in bench.text


def test_a_tron_bot_leaves_a_ghost_to_race(bench):
    bench.open_example("cautious.py").press("RACE IT")
    links = [node["href"] for node in walk(bench.run().tree) if "href" in node]

    race = Tab("tron", links[-1].removeprefix("tron.html#"))

    assert race.page.launcher.game.setup.origin.challenge.last.score == bench.state["score"]


def test_a_sandbox_that_cannot_be_fetched_is_reported_and_tried_again(bench):
    bench.press("WATCH")
    bench.reply("unavailable")
    assert "the sandbox could not be downloaded" in bench.text

    assert watch_to_the_end(bench).state["status"] == "lost"


def test_another_tab_stops_the_bot(bench):
    bench.press("10 GAMES")
    bench.signal("lock-lost", "workshop")

    assert bench.run().page.launcher.run.results == []


def test_random_use_raises_no_error():
    class Eager(Bench):
        def finish_animation(self):
            super().finish_animation()
            for _ in range(12):
                self.answer()

        def reload(self):
            return Eager(local=self.local, session=self.session)

    tab = play_at_random(Eager(local=MemoryStorage()), seed=1, steps=600)

    assert tab.reload().save.damage is None
