import pytest

from bytefall.cli.commands import COMMANDS
from bytefall.cli.main import main
from bytefall.games.drop.engine import RULES
from bytefall.games.drop.state import Settings
from bytefall.play.links import game_state
from bytefall.play.session import Session


def played():
    session = Session.new(RULES, Settings("easy"), "link")
    for move in "ABCDEFGABC":
        session.play(move)
    return game_state(session, "https://example.org/fork/")


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    assert f"usage: bytefall {command}" in capsys.readouterr().out


def test_replay_prints_the_state_that_made_the_link(bytefall):
    state = played()
    assert bytefall("replay", f"<{state['link']}>.") == (0, [state], "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "required"),
        (["dance"], "invalid choice"),
        (["replay", played()["link"][:-7]], "cut short"),
        (["replay", played()["link"].replace("replay/1", "replay/2")], "newer release"),
        (["replay", played()["link"].replace("bytefall.html", "tron.html")], "page must be"),
        (["replay", "bytefall.html"], "not a replay link"),
        (["simulate", "bytefall", "missing.json"], "cannot read missing.json"),
        (["simulate", "bytefall", __file__], "not valid JSON"),
        (["serve", "--port", "70000"], "port must be"),
        (["build", "--out", "site", "--address", "example.org"], "address must look like"),
        (["build", "--out", "site", "--edition", "gold"], "invalid choice"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(bytefall, arguments, cause):
    code, results, error = bytefall(*arguments)
    assert (code, results, error.count("\n")) == (2, [], 1)
    assert cause in error


def test_build_leaves_a_folder_of_other_files_alone(bytefall, tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    code, _, error = bytefall("build", "--out", tmp_path)
    assert (code, [path.name for path in tmp_path.iterdir()]) == (2, ["thesis.txt"])
    assert "holds other files" in error
