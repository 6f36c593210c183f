import pytest

from bytefall.bots import wheels
from bytefall.career.shared.backup import import_backup, make_backup
from bytefall.career.shared.storage import MemoryStorage
from bytefall.career.workshop.save import Draft
from bytefall.ui.workshop.drafts import MAX_BOT_BYTES, MOST_DRAFTS
from bytefall.ui.workshop.libraries import MAX_WHEELS_BYTES
from tests.bots.wheel_maker import make_wheel
from tests.ui.workshop.bench import Bench

TRON_BOT = "# café\ndef choose(view):\n    return view['heading'] or 'U'\n"


def open_file(bench, name, data):
    if not bench.router.place.cards:
        bench.open_bots()
    bench.press("OPEN A FILE")
    bench.pick_file(name, data)


def add_wheel(bench, data, name="any name (1).whl"):
    if not bench.router.place.cards:
        bench.press("LIBRARIES")
    bench.press("ADD A WHEEL")
    bench.pick_file(name, data)
    return bench.run()


def test_a_draft_outlasts_a_refresh_and_is_in_the_backup():
    bench = Bench().write("mine")
    assert bench.reload().last_call("editor", "show") == ("mine",)

    elsewhere = MemoryStorage()
    import_backup(elsewhere, make_backup(bench.local, 0, {}))
    restored = Bench(local=elsewhere).run()

    assert restored.last_call("editor", "show") == ("mine",)
    assert restored.questions == []


def test_an_example_never_replaces_a_draft():
    bench = Bench().write("mine")
    bench.open_bots()
    bench.press("lowest.py Drops on the lowest column.")
    assert [draft.name for draft in bench.page.drafts.all] == ["lowest2.py", "lowest.py"]

    bench.open_bots()
    bench.press("DELETE", "CONFIRM?")

    assert bench.last_call("editor", "show") == ("mine",)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_opens_as_its_game_and_downloads_as_it_was(encoding):
    bench = Bench()
    open_file(bench, "my bot.py", TRON_BOT.replace("\n", "\r\n").encode(encoding))
    assert bench.page.drafts.current == ("my bot.py", "tron", TRON_BOT)

    bench.open_bots()
    bench.press("DOWNLOAD")

    assert bench.last_call("files", "save") == ("my_bot.py", TRON_BOT)


def test_a_file_with_a_coding_line_keeps_its_letters_through_a_download():
    bench = Bench()
    open_file(bench, "bot.py", "#!python\n# -*- coding: cp1251 -*-\n# Мост".encode("cp1251"))
    assert bench.page.drafts.current.source.endswith("# Мост")

    bench.open_bots()
    bench.press("DOWNLOAD")

    assert bench.last_call("files", "save")[1] == "#!python\n# -*- coding: utf-8 -*-\n# Мост"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (make_wheel(), "neither UTF-8 nor"),
        ("# Мост".encode("cp1251"), "save it again with the encoding UTF-8"),
        ("pass".encode("utf-16-le"), "is UTF-16"),
        (b"#" * 200_000, "limit of 100 KB"),
    ],
    ids=["empty", "binary", "cp1251", "utf-16", "large"],
)
def test_a_bad_file_is_refused_and_changes_nothing(data, cause):
    bench = Bench().write("mine")
    open_file(bench, "bot.py", data)

    assert cause in bench.text
    assert [draft.source for draft in bench.page.drafts.all] == ["mine"]


def test_the_drafts_have_limits():
    bench = Bench().write("mine").write("#" * (MAX_BOT_BYTES + 1))
    assert bench.last_call("editor", "replace") == ("mine",)

    for letter in b"abcd":
        open_file(bench, "large.py", bytes([letter]) * MAX_BOT_BYTES)
    assert "with your other bots, it is larger than the limit of 400 KB" in bench.text

    for number in range(MOST_DRAFTS):
        open_file(bench, "small.py", b"x = %d" % number)
    assert len(bench.page.drafts.all) == MOST_DRAFTS
    assert f"there is room for {MOST_DRAFTS} bots" in bench.text


def test_a_wheel_is_installed_in_every_sandbox_until_it_is_removed():
    bench = add_wheel(Bench(), make_wheel(needs=["other>=2", "docs; extra == 'docs'"]))
    assert "tiny 1.0 (needs other>=2)" in bench.text

    bench = add_wheel(bench, make_wheel(version="2.0")).reload()
    bench.press("Back", "WATCH")
    assert bench.run().installed == ["tiny-2.0-py3-none-any.whl"]
    assert [method for method, _ in bench.questions][:2] == ["install", "load"]

    bench.press("Back to the code", "LIBRARIES", "Remove tiny")
    assert (bench.run().installed, bench.shelf) == ([], [])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"", "not a wheel", id="empty"),
        pytest.param(make_wheel()[:-30], "not a wheel", id="cut short"),
        pytest.param(make_wheel(version="1/2"), "not a wheel", id="bad version"),
        pytest.param(make_wheel(tag="cp311-cp311-win_amd64"), "cannot run in a browser", id="C"),
        pytest.param(make_wheel(code="#" * 2**21), "unpacked, it is larger", id="bomb"),
        pytest.param(bytes(MAX_WHEELS_BYTES + 1), "the limit is 10 MB", id="large"),
    ],
)
def test_a_bad_wheel_is_refused_and_the_others_stay(data, cause, monkeypatch):
    monkeypatch.setattr(wheels, "MAX_UNPACKED_BYTES", 2**20)
    bench = add_wheel(add_wheel(Bench(), make_wheel("good")), data, "bad.whl")

    assert "bad.whl was not added" in bench.text
    assert cause in bench.text
    bench.press("Back", "WATCH")
    assert bench.run().installed == ["good-1.0-py3-none-any.whl"]


def names(bench):
    return [draft.name for draft in bench.page.drafts.all]


@pytest.mark.parametrize("game", ["BYTEFALL", "TRON"])
def test_new_bot_starts_from_a_bare_choose_that_plays(game):
    bench = Bench().write("mine")
    for _ in range(2):
        bench.open_bots()
        bench.press("NEW BOT")
    assert names(bench) == ["bot2.py", "bot.py", "lowest.py"]

    bench.open_bots()
    bench.press(game, "Back", "WATCH")

    assert bench.last_call("editor", "show")[0].startswith("def choose(view):")
    assert bench.run(2000).state["moves"] > 0


@pytest.mark.parametrize("typed", ["", "  ", ".py", "lowest.py", "Lowest "])
def test_a_bot_keeps_its_name_unless_the_new_one_is_its_own(typed):
    bench = Bench().write("mine").open_example("matcher.py")
    bench.open_bots()
    for text in ("m", typed):
        bench.send("on_input", text)
    assert bench.find("Name")["value"] == typed
    assert "is still matcher.py" in bench.text
    assert names(bench.reload()) == ["matcher.py", "lowest.py"]

    bench.send("on_input", "lowest too")
    assert names(bench) == ["lowest too", "lowest.py"]


def test_saved_bots_without_a_name_of_their_own_are_given_one():
    bench = Bench()
    saved = [Draft(name, "tron", "mine") for name in ("", "a.py", "a.py", "a2.py")]
    bench.page.career.update(drafts=tuple(saved))

    assert names(bench) == ["bot.py", "a.py", "a3.py", "a2.py"]
