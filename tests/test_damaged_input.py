"""Each reader, given what it reads with seeded damage, accepts it or refuses it in one line."""

import json
import random
from pathlib import Path

import pytest

from bytefall.career.shared.backup import make_backup, read_backup
from bytefall.games.bloxorz.campaign import campaign_settings, number_for_passcode, passcode
from bytefall.games.bloxorz.files import read_stage_code, read_stage_file, stage_code
from bytefall.kit import codes
from bytefall.kit.errors import BadInput
from bytefall.kit.plain import to_plain
from bytefall.play.links import read_code
from bytefall.play.registry import GAMES
from bytefall.play.session import Session
from bytefall.sound.generator.codes import read_code as read_song_code
from bytefall.ui.dev.frames import animation
from tests.damage import damaged_data, damaged_text
from tests.ui.drop.careers import staged, storage_with
from tests.ui.replay.records import KINDS, game_of

TESTS = Path(__file__).parent
TRIES = 25
STAGE = campaign_settings(8).stage
BACKUP = make_backup(storage_with(staged()), 0, {}).as_file()
POSITION = {"difficulty": "normal", "board": ["12=-..."], "bit": 3, "drops_to_rise": 4}
ANIMATION = animation.write_animation(animation.draft_of(""))


def damaged_files(data):
    chance = random.Random(1)
    for _ in range(TRIES):
        yield json.dumps(damaged_data(data, chance))
        yield damaged_text(json.dumps(data), chance)


def as_bytes(text):
    return text.encode(errors="surrogatepass")


def refusals(read, inputs):
    """How many were refused. Any error but BadInput fails the test."""
    count = 0
    for each in inputs:
        try:
            read(each)
        except BadInput as fault:
            assert 10 < len(str(fault)) < 300
            count += 1
    return count


@pytest.mark.parametrize(
    ("read", "data"),
    [
        pytest.param(read_backup, json.loads(BACKUP), id="backup"),
        pytest.param(lambda text: read_stage_file(as_bytes(text)), to_plain(STAGE), id="stage"),
        pytest.param(animation.read_animation, json.loads(ANIMATION), id="animation"),
    ],
)
def test_a_damaged_file(read, data):
    read(json.dumps(data))
    assert refusals(read, damaged_files(data))


@pytest.mark.parametrize(
    ("read", "code"),
    [
        pytest.param(read_song_code, "H1-0KUP3YT", id="song"),
        pytest.param(read_stage_code, stage_code(STAGE), id="stage"),
        pytest.param(read_backup, read_backup(BACKUP).as_code(), id="backup"),
    ],
)
class TestACode:
    def test_that_is_damaged(self, read, code):
        chance = random.Random(1)
        assert refusals(read, (damaged_text(code, chance) for _ in range(5 * TRIES)))

    @pytest.mark.parametrize("pasted", [" {} \r\n", "{}.", "\u201c{}\u201d!", "**{}**", "`{}`"])
    def test_as_a_chat_hands_it_over(self, read, code, pasted):
        broken = f"{code[:4]}\u200b{code[4:6]}\n{code[6:]}"
        assert read(pasted.format(broken)) == read(code)


@pytest.mark.parametrize("typed", ["{}{}", " {} {}.", "{}-{}", '"{}\N{NO-BREAK SPACE}{}"'])
def test_a_passcode_is_read_as_it_is_typed_or_pasted(typed):
    digits = str(passcode(7))
    assert number_for_passcode(typed.format(digits[:3], digits[3:])) == 7


@pytest.mark.parametrize("kind", KINDS)
def test_a_whole_link_to_a_damaged_record(kind):
    record, chance = game_of(kind).record, random.Random(1)
    data = to_plain(record._replace(moves=" ".join(record.moves.split()[:6])))

    def replay(damaged):
        packed = codes.pack(damaged)
        found = read_code(f"1/{len(packed)}/{packed}")
        Session.replay(GAMES[found.game].rules(), found)

    assert refusals(replay, (damaged_data(data, chance) for _ in range(TRIES)))


@pytest.mark.parametrize("game", ["bytefall", "tron", "bloxorz"])
def test_a_damaged_case_file(game, bytefall, tmp_path):
    cases = json.loads((TESTS / f"cases/{game}.json").read_bytes())["cases"]
    file, exits = tmp_path / "cases.json", set()
    for text in damaged_files({"cases": cases[-1:]}):
        file.write_bytes(as_bytes(text))
        code, _, fault = bytefall("simulate", game, file)
        exits.add((code, len(fault.splitlines())))

    assert exits == {(0, 0), (2, 1)}


def test_a_damaged_line_for_advise(bytefall, pipe_in):
    exits = set()
    for text in damaged_files(POSITION):
        pipe_in(as_bytes(text))
        code, _, fault = bytefall("advise", "--level", "easy")
        exits.add((code, len(fault.splitlines())))

    assert exits == {(0, 0), (2, 1)}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16-be"])
def test_advise_reads_lines_as_windows_saves_them(encoding, bytefall, pipe_in):
    pipe_in((f"{json.dumps(POSITION)}\r\n" * 3).encode(encoding))
    code, answers, _ = bytefall("advise", "--level", "easy")
    assert (code, len(answers)) == (0, 3)


def test_advise_says_how_to_save_lines_that_it_cannot_split(bytefall, pipe_in):
    pipe_in((f"{json.dumps(POSITION)}\r\n" * 3).encode("utf-16"))
    code, answers, fault = bytefall("advise", "--level", "easy")
    assert (code, answers) == (2, [])
    assert "line 1 is not valid UTF-8; save it again" in fault


def test_a_damaged_bot_file(bytefall, tmp_path):
    source = "def choose(view):\n    return 0\n"
    chance, file, exits = random.Random(1), tmp_path / "bot.py", set()
    for _ in range(TRIES):
        file.write_bytes(as_bytes(damaged_text(source, chance)))
        code, _, fault = bytefall("bot", "bytefall", "--file", file, "--seed", "a")
        exits.add((code, len(fault.splitlines())))

    assert exits == {(0, 0), (2, 1)}
