import pytest

from bytefall.games.drop import events as ev
from bytefall.games.drop import moves
from bytefall.games.drop.board import parse_board
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.exploits import EXPLOITS
from bytefall.games.drop.market import BOXES
from bytefall.games.drop.state import Infection, Settings
from bytefall.games.drop.story import wares
from bytefall.games.drop.story_keys import LAST_FILE, StoryStart, introduced, key_at, strength_of
from bytefall.games.rules import Refused
from bytefall.kit.errors import BadInput
from tests.ui.drop.stories import with_a_chain

FREE = (0,) * 6


def game(files=0, seed="test", **start_with):
    return start(Settings(mode="story", story=StoryStart(files, **start_with)), seed)


def cracked(state):
    return step(state._replace(score=state.key.target), "A")[0]


def deeper(state):
    return step(cracked(state), moves.GO_DEEPER)[0]


def test_each_key_is_larger_faster_and_more_infected_than_the_last():
    keys = [key_at(depth, files=6) for depth in range(9)]

    sizes = [128, 192, 256, 384, 512, 1024, 2048, 4096, 8192]
    assert [key.name for key in keys] == [f"{size}-BIT" for size in sizes]
    assert [key.rise_gap for key in keys] == [8, 7, 6, 6, 5, 5, 4, 4, 4]
    assert [key.infected_percent for key in keys] == [8, 11, 14, 17, 20, 20, 20, 20, 20]


def test_nothing_is_infected_before_the_sixth_file():
    assert (game(5).infected_percent, deeper(game(5)).infected_percent) == (0, 11)


def test_a_later_season_takes_the_first_twelve_strengths():
    assert [strength_of(file) for file in (1, 4, 12, 18)] == [1250, 1700, 2200, 3000]
    assert [strength_of(file) for file in (19, 22, 30, 54)] == [1250, 1700, 2200, 2200]


@pytest.mark.parametrize(
    ("files", "depth"), [(5, 0), (6, 2), (11, 2), (12, 4), (18, 0), (22, 2), (26, 4), (53, 4)]
)
def test_a_file_needs_its_chapters_depth(files, depth):
    assert [key_at(at, files).file for at in range(depth + 1)] == [0] * depth + [files + 1]


def test_a_key_with_no_file_is_a_filler_that_still_pays():
    for files in (6, LAST_FILE):
        key = cracked(game(files)).key
        assert (key.target, key.reward, key.files) == (1500, 10, files)


def test_a_target_stands_on_the_last_and_pays_for_all_of_itself():
    key = deeper(game()).key

    assert (key.floor, key.target, key.reward, key.file) == (1250, 2550, 17, 2)


def test_a_key_cracks_only_at_its_target_and_one_to_a_turn():
    state = game()._replace(queue=(7, 7, 7, 7))
    assert not step(state._replace(score=1249), "A")[0].key.cracked

    state, events = step(state._replace(score=9000), "A")
    assert [event.key.file for event in events if isinstance(event, ev.KeyCracked)] == [1]
    assert not step(state, moves.GO_DEEPER)[0].key.cracked


def test_a_trace_comes_before_a_crack():
    state = game()._replace(board=parse_board(["=......"] * 7, 7), score=9000, queue=(7,) * 4)
    state, _ = step(state, "A")

    assert (state.status, state.key.cracked) == ("lost", False)


def test_a_cracked_key_holds_the_game_until_the_player_chooses():
    for move in ("A", moves.ARM, moves.tool("BITFLIP", own=False)):
        with pytest.raises(Refused, match="go deeper or disconnect"):
            step(cracked(game(3)), move)
    for move in (moves.GO_DEEPER, moves.DISCONNECT):
        with pytest.raises(Refused, match="not cracked"):
            step(game(), move)

    over, _ = step(cracked(game()), moves.DISCONNECT)
    assert (over.status, over.ending) == ("won", "CRACKED")


def test_going_deeper_sweeps_the_board_and_cures_but_keeps_the_rest():
    before = cracked(game(6))._replace(
        infections=(Infection("MALWARE", 2, 0),), tainted=True, meter=3, earned="RNG"
    )
    after, _ = step(before, moves.GO_DEEPER)

    assert not (any(after.board) or after.infections or after.tainted)
    assert after.drops_to_rise == 7
    assert (after.score, after.queue, after.meter, after.earned) == (
        before.score,
        before.queue,
        3,
        "RNG",
    )


def test_the_rises_keep_the_keys_pace():
    state, _ = step(deeper(deeper(game()))._replace(drops_to_rise=1), "A")

    assert state.drops_to_rise == 6


@pytest.mark.parametrize("chain", [4, 5])
def test_a_chain_of_five_gives_the_strength_away(chain):
    state, _ = step(with_a_chain(game(), chain), "A")

    assert (state.last_chain, state.key.revealed) == (chain, chain == 5)


def test_the_meter_starts_with_the_first_file_and_earns_only_what_is_introduced():
    def full_meter(files, seed):
        return step(game(files, seed)._replace(meter=4, queue=(1,) * 4), "A")[0].earned

    assert not game().mode.meter
    assert full_meter(0, "a") is None
    assert {full_meter(5, f"s{n}") for n in range(30)} == {"BITFLIP", "RNG", "BUFFER OVERFLOW"}


def test_ghosts_introduces_everything_that_fits_the_mode_once():
    assert sorted(introduced(18)) == sorted([*EXPLOITS, *BOXES, *game().mode.patches])


def test_each_key_allows_two_patches_and_two_exploits():
    state = game(16)
    for item in ("HEAD START", "LOOKAHEAD", "RNG", "BITFLIP"):
        state, _ = step(state, moves.tool(item, own=False))
        state = step(state, "A")[0] if state.armed else state
    for item in ("ANTIVIRUS", "TROJAN"):
        with pytest.raises(Refused, match="no uses left"):
            step(state, moves.tool(item, own=False))

    assert step(deeper(state), moves.tool("TROJAN", own=False))[0].armed == "TROJAN"


@pytest.mark.parametrize(
    ("files", "move", "reason"),
    [
        (3, "tool:kit:TROJAN", "not to be had"),
        (18, "tool:kit:BLACK-BOX", "not to be had"),
        (11, "tool:own:RNG", "only the kit"),
        (18, "tool:stolen:RNG", "no tool comes from"),
        (8, "stock:RNG:0.0.0.0.0.0", "not to be had"),
    ],
)
def test_a_tool_must_wait_for_its_stage(files, move, reason):
    with pytest.raises(Refused, match=reason):
        step(game(files), move)


def test_a_patch_that_would_do_nothing_is_refused():
    with pytest.raises(Refused, match="not now"):
        step(game(3)._replace(meter=4), moves.tool("HEAD START", own=False))


def test_a_box_arms_an_exploit_or_infects():
    opened = [step(game(10, f"s{n}"), "tool:kit:BLACK-BOX-I")[1] for n in range(60)]

    assert {type(events[2]) for events in opened} == {ev.Armed, ev.Infected}


def test_toll_sells_three_things_once_each_and_restocks_with_each_key():
    state = game(9)
    offers = state.key.offers
    state, _ = step(state, moves.stock(offers[0], FREE))

    assert len({*offers} & {*wares(9)}) == 3
    assert state.key.offers == offers[1:]
    assert len(deeper(state).key.offers) == 3


def test_what_is_brought_waits_in_the_button_behind_the_free_exploit():
    state, armed = game(12, brought=("RNG", "TROJAN"), free_exploit="BITFLIP"), []
    for _ in range(3):
        state, _ = step(state, moves.ARM)
        armed.append(state.armed)
        state, _ = step(state, "A")

    assert armed == ["BITFLIP", "RNG", "TROJAN"]
    assert not state.exploit_waiting


@pytest.mark.parametrize(
    "settings",
    [
        Settings(mode="story"),
        Settings(story=StoryStart()),
        Settings("hard", "story", story=StoryStart()),
        Settings(mode="story", loadout=("RNG",), story=StoryStart(18)),
        Settings(mode="story", patches=("HEAD START",), story=StoryStart(11)),
        *(
            Settings(mode="story", story=start_with)
            for start_with in (
                StoryStart(-1),
                StoryStart(LAST_FILE + 1),
                StoryStart(12, ("SWAP",)),
                StoryStart(18, ("BLACK BOX",)),
                StoryStart(18, ("RNG",) * 3),
                StoryStart(1, free_exploit="RNG"),
            )
        ),
    ],
)
def test_settings_that_the_story_could_not_have_given_are_refused(settings):
    with pytest.raises(BadInput):
        start(settings, "test")


def test_no_other_mode_takes_its_moves():
    for move in (moves.GO_DEEPER, moves.DISCONNECT, "tool:kit:RNG", "stock:RNG:0.0.0.0.0.0"):
        with pytest.raises(Refused, match="only STORY"):
            step(start(Settings(), "test"), move)
