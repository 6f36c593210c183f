"""The reviews of MERGE, DEFRAG and TRACE: what they claim holds in the engine."""

from functools import cache
from itertools import combinations
from statistics import mean

import pytest

from bench.arcade_review import LEGAL_MOVES, careless_game, with_other_luck
from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.common import cell_name
from bytefall.games.arcade.defrag import engine as defrag
from bytefall.games.arcade.defrag.events import Decrypted
from bytefall.games.arcade.defrag.sure import sure_swaps
from bytefall.games.arcade.merge import engine as merge
from bytefall.games.arcade.merge.board import slides
from bytefall.games.arcade.merge.contrasts import contrast
from bytefall.games.arcade.merge.risk import HORIZON, jam_risk
from bytefall.games.arcade.review import MOST_FINDINGS, Turn
from bytefall.games.arcade.trace import engine as trace
from bytefall.games.arcade.trace.logic import clues
from bytefall.games.arcade.trace.odds import chance_safe
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import finish
from bytefall.ui.arcade.games import GAMES


@cache
def careless(name, seed, level="hard"):
    return careless_game(GAMES[name], seed, level)


def reviewed(name, turns):
    return finish(GAMES[name].review(turns))


def played_by(name, seed, choose):
    game = GAMES[name]
    state, turns = game.rules.start(finish(game.deal("hard", seed)), seed), []
    while state.status == "playing":
        turns.append(Turn(state, choose(state)))
        state, _ = game.rules.step(*turns[-1])
    return turns, state


def overruled(name, state, move):
    """The review's better move, if it marks this one."""
    findings = reviewed(name, [Turn(state, move)]).findings
    return findings[0].pictures[0].better if findings else move


@pytest.mark.parametrize(("name", "games", "factor"), [("merge", 6, 1.3), ("defrag", 4, 1.2)])
def test_random_play_scores_clearly_more_where_the_review_overrules_it(name, games, factor):
    rng = Rng(stream("review", name))

    def at_random(state):
        return rng.choice(LEGAL_MOVES[name](state))

    def score(choose):
        return mean(played_by(name, f"s{number}", choose)[1].score for number in range(games))

    assert score(lambda state: overruled(name, state, at_random(state))) > factor * score(at_random)


@pytest.mark.parametrize("name", ["merge", "defrag"])
def test_the_tiles_to_come_change_no_verdict(name):
    turns = careless(name, "a")
    unluckier = [Turn(with_other_luck(state, "other"), move) for state, move in turns]

    def verdicts(turns):
        findings = reviewed(name, turns).findings
        return [(each.place, [picture.hint for picture in each.pictures]) for each in findings]

    assert 0 < len(verdicts(turns)) <= MOST_FINDINGS
    assert verdicts(turns) == verdicts(unluckier)


# MERGE


def board(drawn):
    return tuple("#.1234567".index(tile) - 1 for tile in drawn.replace(" ", ""))


def risk_of(state, move, horizon=HORIZON):
    slid = slides(state.board)[move].board
    return finish(jam_risk(slid, state.pressure, state.moves + 1, horizon))


def jams(state, move):
    """Whether the engine jams within the horizon, if the later slides are the safest."""
    for horizon in reversed(range(HORIZON)):
        state, _ = merge.step(state, move)
        if state.status == "lost":
            return True
        if horizon:
            move = min(slides(state.board), key=lambda move: risk_of(state, move, horizon))
    return False


def test_the_risk_of_a_jam_is_how_often_the_engine_jams():
    states = [state for seed in "ab" for state, _ in careless("merge", seed)]
    turns = [(state, move) for state in states for move in slides(state.board)]
    doubtful = [turn for turn in turns if 0.15 < risk_of(*turn) < 0.85]
    assert len(doubtful) >= 6
    for state, move in doubtful[-6:]:
        jammed = mean(jams(with_other_luck(state, f"n{number}"), move) for number in range(200))
        assert jammed == pytest.approx(risk_of(state, move), abs=0.1)


def test_a_marked_slide_shows_the_engines_board_less_the_new_tiles():
    for finding in reviewed("merge", careless("merge", "a")).findings:
        before, yours, better = finding.pictures
        assert risk_of(before.state, before.better) <= risk_of(before.state, before.played)
        for picture, move in ((yours, before.played), (better, before.better)):
            after, events = merge.step(before.state, move)
            new = [event.cell for event in events if isinstance(event, merge.Appeared)]
            tiles = [0 if (at % 4, at // 4) in new else tile for at, tile in enumerate(after.board)]
            assert list(picture.state.board) == tiles


@pytest.mark.parametrize(
    ("played", "better", "words", "squares"),
    [
        (".761 .... .... ....", "761. .... .... ....", "leaves your 7 out of the corners", (1,)),
        (
            "7163 .... .... ....",
            "7631 .... .... ....",
            "wedges the 1 between your 7 and 6",
            (0, 1, 2),
        ),
        (
            "7... #... 6... ....",
            "76.. #... .... ....",
            "wedges an encrypted block between your 7 and 6",
            (0, 4, 8),
        ),
        ("7... ...6 .... ....", "7... 6... .... ....", "leaves your 7 and 6 apart", (0, 7)),
        ("1212 2121 1212 212.", "1212 2121 1212 2...", "leaves 1 free square", (15,)),
    ],
)
def test_what_parts_two_boards_is_named_and_pointed_out(played, better, words, squares):
    played, better = board(played), board(better)

    assert contrast(played, better).played == (words, squares)
    assert contrast(better, played) is None


# DEFRAG


def test_a_swap_pays_what_it_is_sure_of_whatever_falls():
    chains = 0
    for state, _ in careless("defrag", "a") + careless("defrag", "b", "easy"):
        for swap in finish(sure_swaps(state.board)):
            chains += len(swap.links) > 2
            for luck in "xy":
                _, events = defrag.step(with_other_luck(state, luck), defrag.move_for(*swap.cells))
                links = [event for event in events if isinstance(event, Decrypted)]
                assert links[:2] == list(swap.links[:2])
                assert sum(link.points for link in links) >= swap.points
    assert chains


def test_the_surest_swaps_leave_nothing_to_mark():
    def surest(state):
        swaps = finish(sure_swaps(state.board))
        return defrag.move_for(*max(swaps, key=lambda swap: swap.worth).cells)

    review = reviewed("defrag", played_by("defrag", "a", surest)[0])

    assert not review.findings and "No swap gave up" in review.all_clear


# TRACE


def lost_games():
    games = (careless("trace", f"s{n}", level) for level in ("hard", "expert") for n in range(12))
    return [turns for turns in games if trace.step(*turns[-1])[0].status == "lost"]


def safe_chance(state, cell):
    grid, opened = state.size.grid, state.showing(trace.NUMBERS)
    numbers = clues(grid, state.infected, opened, 0)
    return finish(
        chance_safe(grid.blocks([cell]), numbers, grid.all & ~opened, state.size.infected)
    )


def test_the_chance_is_that_of_trying_every_layout():
    turns, _ = played_by("trace", "a", lambda state: finish(GAMES["trace"].hint(state)).moves[0])
    state = next(s for s, _ in turns if s.showing(trace.CLOSED).bit_count() <= 16)
    grid, unknown = state.size.grid, state.showing(trace.CLOSED)
    numbers = clues(grid, state.infected, state.showing(trace.NUMBERS), state.showing(trace.FLAG))
    for known in (numbers, numbers[::3]):
        every = (
            sum(1 << at for at in some) for some in combinations(members(unknown), state.flags_left)
        )
        fit = [
            each for each in every if all((each & c.blocks).bit_count() == c.need for c in known)
        ]
        for at in members(unknown):
            chance = finish(chance_safe(1 << at, known, unknown, state.flags_left))
            assert chance == pytest.approx(mean(not each >> at & 1 for each in fit))


def test_what_is_shown_as_proved_holds_in_every_layout_that_fits():
    verdicts = set()
    for turns in lost_games():
        (state, move), (last_tap, *proofs) = turns[-1], reviewed("trace", turns).findings
        hint = last_tap.pictures[0].hint
        assert hint.safe
        assert all(safe_chance(state, cell) == 1 for cell in hint.safe[:3])
        assert all(safe_chance(state, cell) == 0 for cell in hint.infected[:3])
        was_proved = move in map(cell_name, hint.infected)
        assert ("The numbers proved it infected" in hint.reason) == was_proved
        assert [proof.note for proof in proofs] == ["is infected"] * was_proved + ["is safe"]
        verdicts.add(was_proved)
    assert verdicts == {True, False}


def test_each_step_of_a_proof_follows_from_its_own_picture():
    for turns in lost_games():
        for proof in reviewed("trace", turns).findings[1:]:
            for _, state, hint, *_ in proof.pictures:
                grid, new = state.size.grid, state.size.grid.blocks(hint.cells)
                settled = state.showing(trace.FLAG) | grid.blocks(hint.safe) & ~new
                opened = state.showing(trace.NUMBERS)
                unknown = grid.all & ~opened & ~settled
                cited = clues(grid, state.infected, opened, settled)
                cited = [clue for clue in cited if grid.cell(clue.at) in hint.evidence]
                for cell in hint.cells:
                    chance = chance_safe(grid.blocks([cell]), cited, unknown, state.flags_left)
                    assert finish(chance) == (cell in hint.safe)
            assert proof.title.removeprefix("why ") in map(cell_name, hint.cells)


def test_a_wrong_flag_is_not_trusted_and_is_named():
    state = careless("trace", "s0")[0].state
    grid, truth = state.size.grid, state.infected
    numbers = clues(grid, truth, state.showing(trace.NUMBERS), 0)
    clue = next(clue for clue in numbers if clue.need == 1 and clue.blocks & ~truth)
    wrong, number = grid.cells(clue.blocks & ~truth)[0], trace.tap(grid.cell(clue.at))
    state, _ = trace.step(state, trace.flag(wrong))

    hint = reviewed("trace", [Turn(state, number)]).findings[0].pictures[0].hint

    assert hint.reason.startswith(
        f"With a wrong flag on {cell_name(wrong)}, tapping {number} opened"
    )
    assert not grid.blocks(hint.safe) & truth and not grid.blocks(hint.infected) & ~truth
