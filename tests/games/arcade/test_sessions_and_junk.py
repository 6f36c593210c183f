"""What the page relies on in CODEBREAKER, TRACE, MERGE and CHECKSUM alike."""

from contextlib import suppress
from importlib import import_module

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bytefall.games.arcade.common import LEVELS
from bytefall.games.rules import Refused
from bytefall.kit.errors import BadInput
from bytefall.kit.plain import to_plain
from bytefall.kit.work import finish
from bytefall.play.links import replay_link
from bytefall.play.registry import GAMES
from bytefall.play.session import Session

pytestmark = pytest.mark.parametrize("game", ["codebreaker", "trace", "merge", "checksum"])

JUNK_MOVES = st.text(max_size=6) | st.from_regex(
    r"!?[A-K][0-9]{1,2}([=~][0-9]{0,3})?|[0-8]{3,6}|[LRUD]|confirm", fullmatch=True
)
JUNK_VALUES = st.recursive(
    st.none() | st.integers() | st.text("0123456789.*#", max_size=90), st.lists, max_leaves=16
)


def new_session(game, level="normal", seed="seed"):
    deal = import_module(f"bytefall.games.arcade.{game}.dealer").deal
    return Session.new(GAMES[game].rules(), finish(deal(level, seed)), seed)


def hint_for(session):
    hints = import_module(f"bytefall.games.arcade.{session.rules.name}.hints")
    return finish(hints.hint(session.state))


def test_the_seed_decides_the_puzzle(game):
    assert new_session(game).state == new_session(game).state
    assert new_session(game).settings != new_session(game, seed="other").settings


@pytest.mark.parametrize("level", LEVELS)
def test_a_game_played_by_hints_ends_and_resumes_and_replays(bytefall, game, level):
    session = new_session(game, level)
    while not session.over:
        advice = hint_for(session)
        assert advice.moves
        for move in advice.moves:
            session.play(move)

    _, (replayed,), _ = bytefall("replay", replay_link(session.record))

    assert replayed["status"] == ("lost" if game == "merge" else "won")
    assert replayed["moves"] == len(session.record.moves.split())
    assert Session.resume(session.rules, session.saved()).state == session.state
    assert hint_for(session).moves == ()
    with pytest.raises(Refused, match="over"):
        session.play(move)


def test_an_undone_move_plays_out_the_same_again(game):
    session = new_session(game)
    move = hint_for(session).moves[0]
    events, state = session.play(move), session.state

    session.undo()

    assert (session.play(move), session.state) == (events, state)


@given(moves=st.lists(JUNK_MOVES, max_size=20))
def test_any_text_is_a_move_or_is_refused(game, moves):
    session = new_session(game, "easy")
    state, made = session.state, 0
    for move in moves:
        with suppress(Refused):
            state, events = session.rules.step(state, move)
            made += bool(events)

    assert session.rules.summary(state).moves == made


@given(data=st.data())
def test_altered_settings_are_bad_input_or_still_a_game(game, data):
    session = new_session(game, "easy")
    settings = to_plain(session.settings)
    field = data.draw(st.sampled_from(sorted(settings)))
    value = settings[field]
    at = data.draw(st.integers(0, len(value) - 1))
    spliced = (st.text("0123456789.*") if isinstance(value, str) else st.lists(JUNK_VALUES)).map(
        lambda junk: value[:at] + junk[:1] + value[at + 1 :]
    )
    settings[field] = data.draw(spliced | JUNK_VALUES | st.sampled_from(LEVELS))

    try:
        altered = Session.replay(session.rules, session.record._replace(settings=settings))
    except BadInput as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert hint_for(altered).reason
