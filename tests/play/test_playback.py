import pytest

from bytefall.games.tron.engine import RULES
from bytefall.kit.errors import BadInput
from bytefall.kit.work import finish
from bytefall.play.links import challenge_link, read_replay, replay_link
from bytefall.play.playback import Playback
from bytefall.play.session import Session
from tests.ui.replay.records import game_of, tron_game

RECORD = game_of("zen").record
FRAGMENT = replay_link(RECORD).partition("#")[2]


def test_any_jump_lands_where_playing_from_the_start_does():
    record = tron_game().record
    playback = Playback(RULES, record)
    for position in (70, 3, 120, 119, 16, 15, 17, 0, 64):
        playback.seek(position)
        cut = record._replace(moves=" ".join(record.moves.split()[:position]))
        assert playback.session.record == cut
        assert playback.state == Session.replay(RULES, cut).state


def test_a_jump_in_a_game_of_10000_moves_plays_fewer_than_16():
    steps = []

    def counting(state, move):
        steps.append(move)
        return RULES.step(state, move)

    record = tron_game(most=0).record._replace(moves=" ".join("." * 10_000))
    playback = Playback(RULES._replace(step=counting), record)
    finish(playback.run_to_end())
    for position in (9999, 15, 5007, 10_000, 0):
        steps.clear()
        playback.seek(position)
        assert len(steps) < 16


def test_it_finds_the_last_position_within_a_limit_in_either_direction():
    playback = Playback(RULES, tron_game().record)
    for limit, position in ((50, 50), (51, 51), (7, 7), (500, 120), (-1, 0)):
        playback.seek_until(lambda state: state.moves, limit)
        assert playback.position == position


def test_a_link_cut_at_any_letter_is_said_to_be_cut_short():
    for length in range(1, len(FRAGMENT)):
        with pytest.raises(BadInput, match="is cut short;"):
            read_replay(FRAGMENT[:length])


def test_a_code_with_any_letter_changed_or_added_is_said_to_be_altered():
    # The last letter has spare bits, which mean nothing.
    for at in range(FRAGMENT.rindex("/") + 1, len(FRAGMENT) - 1):
        other = "x" if FRAGMENT[at] != "x" else "y"
        for rest in (FRAGMENT[at + 1 :], FRAGMENT[at:]):
            with pytest.raises(BadInput, match="has been altered"):
                read_replay(FRAGMENT[:at] + other + rest)


@pytest.mark.parametrize(
    "link",
    [
        replay_link(RECORD).replace("replay/1/", "replay/2/"),
        challenge_link(RECORD).replace("challenge/1/", "challenge/10/"),
        replay_link(RECORD._replace(version=2)),
    ],
)
def test_a_link_from_a_newer_release_says_so(bytefall, link):
    code, _, error = bytefall("replay", link)
    assert (code, "newer release" in error) == (2, True)


def test_the_command_takes_a_challenge_and_calls_a_match_bytefall(bytefall):
    match = game_of("vs")
    [state] = bytefall("replay", challenge_link(match.record))[1]
    assert (state["game"], state["score"]) == ("bytefall", match.summary.score)
