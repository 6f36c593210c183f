"""A link that names something which this release lacks says that it comes from a newer one."""

import pytest

from bytefall.games.bloxorz.campaign import campaign_settings
from bytefall.kit import codes
from bytefall.play.links import replay_link
from tests.ui.replay.records import KINDS, at_link, game_of

NEWER = "comes from a newer release"


def opened(kind, *, moves=None, settings=None, **changes):
    record = game_of(kind).record
    moves = record.moves if moves is None else moves
    record = record._replace(moves=moves, settings=record.settings | (settings or {}), **changes)
    return at_link(replay_link(record)).text


@pytest.mark.parametrize("kind", KINDS)
def test_an_unknown_move_setting_or_version_in_any_game(kind):
    assert NEWER in opened(kind, moves="teleport:3")
    assert NEWER in opened(kind, settings={"gravity": 2})
    assert NEWER in opened(kind, version=99)


@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        ("classic", {"settings": {"mode": "marathon"}}),
        ("classic", {"settings": {"loadout": ["ZIP BOMB"]}}),
        ("classic", {"moves": "pay:ROOTKIT:3"}),
        ("classic", {"moves": "grant:ZIP-BOMB"}),
        ("story", {"moves": "tool:kit:ZIP-BOMB"}),
        ("story", {"settings": {"story": {"files": 0, "chapter": 2}}}),
        ("puzzle", {"moves": "hint:nudge:A"}),
        ("vs", {"settings": {"level": "godlike"}}),
        ("trace", {"settings": {"level": "fiendish"}}),
        ("bloxorz", {"settings": {"stage": {"name": "Ice", "rows": ["S~~G"]}}}),
    ],
    ids=str,
)
def test_an_unknown_name(kind, changes):
    assert NEWER in opened(kind, **changes)


@pytest.mark.parametrize(
    "change", [lambda fields: [*fields, "ice"], lambda _: ["Ice", ["S~G"], [], [], "open"]]
)
def test_a_shared_stage_with_something_new(change):
    code = codes.pack(change(list(campaign_settings(1).stage)))
    assert NEWER in at_link(f"bloxorz.html#shared/{code}").text


@pytest.mark.parametrize(
    ("kind", "moves"), [("zen", "H"), ("zen", "arm"), ("trace", "Z99"), ("bloxorz", "S")]
)
def test_a_known_move_that_cannot_be_made_is_an_altered_link(kind, moves):
    assert "has been altered" in opened(kind, moves=moves)


def test_a_link_opens_without_the_dash_or_underscore_at_its_end():
    record = game_of("zen").record._replace(moves="A")
    links = (
        replay_link(record._replace(seed=f"{seed}" + "z" * (seed % 97))) for seed in range(2000)
    )
    endings = {link[-1]: link for link in links}

    for link in (endings["-"], endings["_"]):
        assert at_link(link[:-1]).state["link"].endswith(link)
    assert "cut short" in at_link(endings["A"][:-1]).text
