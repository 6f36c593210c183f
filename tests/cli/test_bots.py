import json
import re
import subprocess
import sys
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path

import pytest

from bytefall.bots import arena
from bytefall.bots.imports import forget_imports

MANUAL = Path(__file__).parents[2] / "docs/making/bots.md"


@pytest.fixture
def play_file(bytefall, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))

    def play(game, source, *more, encoding="utf-8"):
        file = tmp_path / "bot.py"
        file.write_text(source, encoding=encoding)
        return bytefall("bot", game, "--file", file, *more)

    return play


@pytest.mark.parametrize(("game", "level"), [("tron", "random"), ("bytefall", "easy")])
def test_a_seed_gives_the_same_games_and_each_link_replays(bytefall, game, level):
    command = ("bot", game, "--level", level, "--games", 2, "--seed", "abc")
    code, results, _ = bytefall(*command)

    assert code == 0
    assert [result["seed"] for result in results] == ["abc", "abcn1"]
    assert [result["link"] for result in bytefall(*command)[1]] == [r["link"] for r in results]
    for result in results:
        assert list(result) == ["seed", "moves", "score", "status", "seconds", "link"]
        [replayed] = bytefall("replay", result["link"])[1]
        assert replayed["status"] == result["status"] == "lost"
        assert (replayed["moves"], replayed["score"]) == (result["moves"], result["score"])


def test_the_bots_in_the_manual_play(play_file):
    sources = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)

    for game, source in zip(("bytefall", "tron"), sources, strict=True):
        code, [result], _ = play_file(game, source)
        assert code == 0
        assert result["moves"] > 30


BRIDGE = "def choose(view):\n    print('Мост')\n    return 'U'"


def test_a_bots_coding_line_is_heeded(play_file):
    code, _, printed = play_file("tron", f"# coding: cp1251\n{BRIDGE}", encoding="cp1251")

    assert (code, printed.split()[0]) == (0, "Мост")


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16", "utf-16-le"])
def test_a_bot_that_python_would_not_read_is_refused_with_the_way_to_save_it(play_file, encoding):
    code, _, fault = play_file("tron", BRIDGE, encoding=encoding)

    assert code == 2
    assert fault.endswith("save it again with the encoding UTF-8\n")


def test_a_bot_starts_each_game_afresh_and_prints_to_standard_error(play_file):
    source = (
        "seen = []\ndef choose(view):\n    seen.append(1)\n    print(len(seen))\n    return 'U'"
    )

    code, results, printed = play_file("tron", source, "--games", 2, encoding="utf-8-sig")

    assert (code, [result["moves"] for result in results]) == (0, [11, 11])
    assert printed.split() == [str(count) for count in range(1, 13)] * 2


def test_a_bot_may_import_its_neighbours_and_use_dataclasses(play_file, tmp_path):
    (tmp_path / "compass.py").write_text("WAY = 'L'")
    source = (
        "import compass, dataclasses\n"
        "@dataclasses.dataclass\nclass Plan:\n    way: 'str'\n"
        "def choose(view):\n    return Plan(compass.WAY).way\n"
    )

    assert play_file("tron", source)[0] == 0


def test_a_module_that_a_bot_imports_starts_each_game_afresh(play_file, tmp_path):
    (tmp_path / "diary").mkdir()
    (tmp_path / "diary/pages.py").write_text("seen = []")
    source = (
        "from diary.pages import seen\n"
        "def choose(view):\n    seen.append(1)\n    return 'U' if len(seen) < 13 else 'L'"
    )

    results = play_file("tron", source, "--games", 2)[1]

    assert [result["moves"] for result in results] == [11, 11]


def test_compiled_code_and_the_libraries_beside_it_stay_loaded(monkeypatch):
    before = set(sys.modules)
    files = {
        "quick": "/site-packages/quick/__init__.py",
        "quick.core": "/site-packages/quick/core.so",
        "its_helper": "/site-packages/its_helper.py",
        "mine": "/bots/mine.py",
    }
    monkeypatch.setattr(sys, "modules", dict(sys.modules))
    for name, file in files.items():
        sys.modules[name] = module_from_spec(ModuleSpec(name, None, origin=file))

    forget_imports(before, Path("/bots"))

    assert set(sys.modules) - before == {"quick", "quick.core", "its_helper"}


def test_nothing_but_results_reaches_standard_output(tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text(
        "import atexit, subprocess, sys\n"
        "subprocess.run([sys.executable, '-c', 'print(\"child\")'])\n"
        "atexit.register(print, 'goodbye')\n"
        "def choose(view):\n    return 'U'"
    )
    command = [sys.executable, "-m", "bytefall.cli", "bot", "tron", "--file", bot]

    done = subprocess.run(command, capture_output=True, text=True, check=True)

    assert json.loads(done.stdout)["moves"] == 11
    assert done.stderr.split() == ["child", "goodbye"]


def test_a_game_that_goes_on_too_long_is_stopped(bytefall, monkeypatch):
    monkeypatch.setattr(arena, "MAX_MOVES", 5)

    [result] = bytefall("bot", "bytefall", "--level", "easy")[1]

    assert (result["moves"], result["status"]) == (5, "playing")


@pytest.mark.parametrize(
    ("game", "source", "cause"),
    [
        ("tron", "", "must define a function choose(view)"),
        ("tron", "def choose(view:\n", "SyntaxError"),
        ("tron", "import sys\nsys.exit(0)", "line 2: SystemExit"),
        ("tron", "import asyncio\nraise asyncio.CancelledError", "line 2: CancelledError"),
        ("tron", "class Odd(Exception):\n    __str__ = None\nraise Odd", "line 3: Odd"),
        ("tron", "def choose(view):\n    return view['hat']", "line 2: KeyError: 'hat'"),
        ("tron", "def choose(view):\n    return '.'", 'move 1: choose must return "U"'),
        ("tron", "def choose(view):\n    return ['U']", "not ['U']"),
        ("bytefall", "def choose(view):\n    return 7", "a column from 0 to 6, not 7"),
        ("bytefall", "def choose(view):\n    return -1", "not -1"),
        ("bytefall", "def choose(view):\n    return True", "not True"),
        pytest.param("bytefall", "#" * (2**20 + 1), "limit of 1 MB", id="too large"),
    ],
)
def test_a_faulty_bot_exits_with_2_and_one_line(play_file, game, source, cause):
    code, results, error = play_file(game, source)

    assert (code, results, error.count("\n")) == (2, [], 1)
    assert cause in error


@pytest.mark.parametrize("words", [(), ("--level", "hard"), ("--level", "random", "--file", "x")])
def test_exactly_one_bot_must_be_named(bytefall, words):
    assert bytefall("bot", "tron", *words)[0] == 2
