import pytest

from bytefall.games.drop.engine import RULES
from bytefall.games.drop.state import Settings
from bytefall.games.rules import Refused
from bytefall.kit.errors import BadInput
from bytefall.play.links import game_state, read_replay, replay_link
from bytefall.play.session import Session


def played(moves="ABCDEFGABCDE"):
    session = Session.new(RULES, Settings("easy"), "seed1")
    for move in moves:
        session.play(move)
    return session


def test_a_record_replays_to_the_same_state():
    session = played()

    assert Session.replay(RULES, session.record).state == session.state


def test_resuming_makes_no_move_again():
    session = played()
    rules_that_cannot_step = RULES._replace(step=None)

    assert Session.resume(rules_that_cannot_step, session.saved()).state == session.state


def test_a_damaged_checkpoint_is_rebuilt_from_the_moves():
    session = played()

    resumed = Session.resume(RULES, session.saved()._replace(checkpoint="[1,"))

    assert resumed.state == session.state


@pytest.mark.parametrize("move", ["H", "A B", ""])
def test_a_refused_move_changes_nothing(move):
    session = played()
    before = session.saved()

    with pytest.raises(Refused):
        session.play(move)

    assert session.saved() == before


def test_undo_works_after_resuming_and_the_move_then_plays_out_the_same():
    session = Session.resume(RULES, played().saved())

    session.undo()
    assert session.state == played("ABCDEFGABCD").state
    session.play("E")

    assert session.state == played().state
    assert session.record.marks == ("undo",)


def test_a_link_carries_the_whole_record():
    record = played().record

    assert read_replay(replay_link(record).partition("#")[2]) == record


def test_the_command_prints_what_the_page_gave(bytefall):
    state = game_state(played(), "https://example.org/site/")

    assert bytefall("replay", state["link"]) == (0, [state], "")


@pytest.mark.parametrize(
    ("change", "message"),
    [({"version": 99}, "newer release"), ({"moves": "A H"}, "move 2 cannot be played")],
)
def test_a_record_that_cannot_be_played_says_why(change, message):
    with pytest.raises(BadInput, match=message):
        Session.replay(RULES, played().record._replace(**change))
